#include "bullcow/search/proof/forecast.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>
#include <vector>

namespace bullcow {
namespace {

bool hasWorkLeft(const Line& line, const Goal& goal) {
    return !line.isDone() && !goal.solved && (goal.attempt || !goal.asked);
}

/// Whether the end of a path that starts with this line is still to be searched.
bool isAhead(const Line& line, std::span<const Clue> path) {
    const auto goal =
        line.guess ? std::ranges::find(line.goals, path.front().score, &Goal::score) : line.goals.begin();
    if (goal == line.goals.end()) {
        return true;
    }
    if (!hasWorkLeft(line, *goal)) {
        return false;
    }
    path = path.subspan(line.guess ? 1 : 0);
    if (path.empty() || !goal->attempt || !goal->attempt->split) {
        return true;
    }
    const Attempt& attempt = *goal->attempt;
    const std::vector<Code>& guesses = attempt.split->guesses;
    const auto rank = static_cast<int>(std::ranges::find(guesses, path.front().guess) - guesses.begin());
    const auto next = attempt.lines.find(rank);
    return next != attempt.lines.end() ? isAhead(next->second, path)
                                       : rank < std::ssize(guesses) && attempt.totals[rank] == 0;
}

}  // namespace

std::optional<DrawnGoal> drawGoal(std::span<const Line> lines, Random& random) {
    std::optional<DrawnGoal> drawn;
    double sum = 0;
    for (const Line& line : lines) {
        for (const Goal& goal : line.goals) {
            const double size = goal.secrets;
            const double weight = hasWorkLeft(line, goal) ? size * size * size : 0;
            sum += weight;
            if (random.fraction() * sum < weight) {
                drawn = {&line, &goal, weight};
            }
        }
    }
    if (drawn) {
        drawn->chance /= sum;
    }
    return drawn;
}

// Old probes go, because they were made with a worse tree to beat and with less in the memo.
void Forecast::add(Probe probe, std::int64_t stepsDone) {
    constexpr std::size_t kMostSamples = 1024;
    samples_.push_back({std::move(probe), stepsDone});
    if (samples_.size() > kMostSamples) {
        samples_.pop_front();
    }
}

// The probes that end ahead of the search estimate what is left. Those that it has passed estimate
// work whose true amount is known by now. That shows by what factor probes are off, mostly because
// they get less help from the memo. The factor counts for more as more of them are passed.
std::optional<double> Forecast::stepsLeft(std::span<const Line> openings, std::int64_t stepsDone) const {
    constexpr double kDoubt = 0.125;
    if (std::ssize(samples_) < kLeastProbes) {
        return std::nullopt;
    }
    // One rare path can outweigh all others, so each is cut down (truncated importance sampling).
    const auto count = static_cast<double>(samples_.size());
    const double most = std::transform_reduce(samples_.begin(), samples_.end(), 0.0, std::plus(),
                                              [](const Sample& sample) { return sample.probe.steps; }) /
                        std::sqrt(count);
    double ahead = 0;
    double passed = 0;
    double truth = 0;
    for (const auto& [probe, stepsThen] : samples_) {
        const Line* opening = openings.data();
        while (opening->guess && opening->guess != probe.path.front().guess) {
            ++opening;
        }
        (isAhead(*opening, probe.path) ? ahead : passed) += std::min(probe.steps, most);
        truth += static_cast<double>(stepsDone - stepsThen);
    }
    const double prior = 1 + (kDoubt * (ahead + passed));
    return ahead / count * (truth + prior) / (passed + prior);
}

}  // namespace bullcow
