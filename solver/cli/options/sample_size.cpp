// Rough models of what games cost. They decide how long a default benchmark takes, and never
// what it finds.

#include "solver/cli/options/sample_size.h"

#include <algorithm>
#include <cmath>

namespace bullcow::cli {
namespace {

struct Model {
    double mostPlayedInFull = 0;
    double microsecondsAGame = 0;
};

Model modelOf(const Rules& rules, std::string_view strategy) {
    const double codes = rules.guesses().size();
    const double length = rules.length();
    if (strategy == "monitors") {
        return {.mostPlayedInFull = 1e6, .microsecondsAGame = 40 * std::pow(codes / 1e7, 0.35)};
    }
    if (strategy == "random") {
        return {.mostPlayedInFull = 0,
                .microsecondsAGame = 15 * length * std::max(1.0, std::pow(codes / 1e12, 0.2))};
    }
    if (strategy == "best") {
        const bool looksAhead = codes <= 66'000;
        return {.mostPlayedInFull = 10'000,
                .microsecondsAGame =
                    looksAhead ? 30'000 : 300 * length * length * std::max(1.0, std::pow(codes / 1e12, 0.1))};
    }
    return {.mostPlayedInFull = 100'000, .microsecondsAGame = codes / 8};
}

}  // namespace

std::optional<std::uint64_t> quickSampleSize(const Rules& rules, std::string_view strategy) {
    constexpr double kMicroseconds = 1.3e6;
    constexpr double kFewestGames = 5;
    const auto [mostPlayedInFull, microsecondsAGame] = modelOf(rules, strategy);
    if (rules.guesses().size() <= mostPlayedInFull) {
        return std::nullopt;
    }
    const double slowdown = rules.variant().bullsOnly ? 3 : 1;
    const double games = std::max(kFewestGames, kMicroseconds / microsecondsAGame / slowdown);
    const double unit = std::pow(10, std::floor(std::log10(games)));
    return static_cast<std::uint64_t>(std::round(games / unit) * unit);
}

}  // namespace bullcow::cli
