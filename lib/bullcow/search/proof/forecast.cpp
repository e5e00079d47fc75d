#include "bullcow/search/proof/forecast.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace bullcow {
namespace {

bool hasWorkLeft(const Line& line, Cost aim, const Goal& goal) {
    const bool hasItsShare = aim <= line.target && goal.asked && !goal.attempt;
    return line.lower() < aim && !goal.solved && !hasItsShare;
}

/// Whether the end of a path that starts with this line is still to be searched.
bool isAhead(const Line& line, Cost aim, std::span<const Clue> path) {
    const auto goal =
        line.guess ? std::ranges::find(line.goals, path.front().score, &Goal::score) : line.goals.begin();
    if (goal == line.goals.end()) {
        return true;
    }
    if (!hasWorkLeft(line, aim, *goal)) {
        return false;
    }
    path = path.subspan(line.guess ? 1 : 0);
    if (path.empty() || aim > line.target || !goal->attempt || !goal->attempt->split) {
        return true;
    }
    const Attempt& attempt = *goal->attempt;
    const std::vector<Code>& guesses = attempt.split->guesses;
    const auto rank = static_cast<int>(std::ranges::find(guesses, path.front().guess) - guesses.begin());
    const auto next = attempt.lines.find(rank);
    return next != attempt.lines.end() ? isAhead(next->second, next->second.target, path)
                                       : rank < std::ssize(guesses) && attempt.totals[rank] == 0;
}

}  // namespace

std::optional<DrawnGoal> drawGoal(std::span<const Line> lines, std::span<const Cost> aims, Random& random) {
    std::optional<DrawnGoal> drawn;
    double sum = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const Line& line = lines[index];
        const Cost aim = aims[index];
        for (const Goal& goal : line.goals) {
            const double size = goal.secrets;
            const double weight = hasWorkLeft(line, aim, goal) ? size * size * size : 0;
            sum += weight;
            if (random.fraction() * sum < weight) {
                const bool started = goal.attempt && aim <= line.target;
                drawn = {&line, &goal, started ? goal.attempt->limit : line.limitOf(goal, aim, {}), weight};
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
std::optional<double> Forecast::stepsLeft(std::span<const Line> openings, std::span<const Cost> aims,
                                          std::int64_t stepsDone) const {
    constexpr std::size_t kLeastSamples = 8;
    constexpr double kDoubt = 0.125;
    if (samples_.size() < kLeastSamples) {
        return std::nullopt;
    }
    double ahead = 0;
    double passed = 0;
    double truth = 0;
    for (const auto& [probe, stepsThen] : samples_) {
        std::size_t index = 0;
        while (openings[index].guess && openings[index].guess != probe.path.front().guess) {
            ++index;
        }
        (isAhead(openings[index], aims[index], probe.path) ? ahead : passed) += probe.steps;
        truth += static_cast<double>(stepsDone - stepsThen);
    }
    const double prior = 1 + (kDoubt * (ahead + passed));
    return ahead / static_cast<double>(samples_.size()) * (truth + prior) / (passed + prior);
}

}  // namespace bullcow
