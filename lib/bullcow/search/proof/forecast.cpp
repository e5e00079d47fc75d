#include "bullcow/search/proof/forecast.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace bullcow {
namespace {

bool hasWorkLeft(const Line& line, const Goal& goal) {
    return !line.isDone() && !goal.solved && (goal.attempt || !goal.asked);
}

/// The work grows steeply with how far the bound must rise for each secret. So a poor first guess
/// takes little, though its parts are the largest. The benchmark `forecast` tunes the power.
double hardnessOf(const Line& line) {
    constexpr int kPower = 8;
    int secrets = 1;
    for (const Goal& goal : line.goals) {
        secrets += hasWorkLeft(line, goal) ? goal.secrets : 0;
    }
    return std::pow(std::min(1.0, static_cast<double>(line.target - line.lower()) / secrets), kPower);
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
        const double hardness = hardnessOf(line);
        for (const Goal& goal : line.goals) {
            const double weight = hasWorkLeft(line, goal) ? hardness * goal.secrets * goal.secrets : 0;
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
void Forecast::add(Probe probe) {
    constexpr std::size_t kMostProbes = 1024;
    probes_.push_back(std::move(probe));
    if (probes_.size() > kMostProbes) {
        probes_.pop_front();
    }
}

// A probe whose path the search has passed since counts as nothing. One rare path can outweigh all
// others, so none counts for more than the mean times the root of their number.
std::optional<double> Forecast::stepsLeft(std::span<const Line> openings) const {
    if (std::ssize(probes_) < kLeastProbes) {
        return std::nullopt;
    }
    const auto count = static_cast<double>(probes_.size());
    double most = 0;
    for (const Probe& probe : probes_) {
        most += probe.steps / std::sqrt(count);
    }
    double ahead = 0;
    for (const Probe& probe : probes_) {
        const auto opening = std::ranges::find_if(openings, [&](const Line& line) {
            return !line.guess || line.guess == probe.path.front().guess;
        });
        ahead += isAhead(*opening, probe.path) ? std::min(probe.steps, most) : 0;
    }
    return ahead / count;
}

}  // namespace bullcow
