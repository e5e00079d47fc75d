// Looks for the slowest move of `best` and the slowest analysis, in games of every shape. The
// targets are about a second for a move, and 2 s for an analysis of up to 12 places.

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "bullcow/answers/position.h"
#include "bullcow/generators/strategies.h"
#include "bullcow/search/look_ahead.h"
#include "games.h"

namespace bullcow::bench {
namespace {

/// The fewest and the most symbols, and the counts on both sides of each border between methods:
/// where `best` stops looking ahead, and where a game is no longer listed.
std::set<int> symbolCounts(int length, Variant variant) {
    const int fewest = variant.distinct ? std::max(2, length) : 2;
    std::set counts{fewest, std::max(fewest, 10), kMaxSymbols};
    for (const int border : {kMaxLookAheadCodes, kMaxListedCodes}) {
        for (int symbols = fewest; symbols < kMaxSymbols; ++symbols) {
            if (game(length, symbols, variant).guesses().size() <= border &&
                game(length, symbols + 1, variant).guesses().size() > border) {
                counts.insert({symbols, symbols + 1});
            }
        }
    }
    return counts;
}

struct Slowest {
    double milliseconds = 0;
    std::string where;

    template <class Work>
    void time(const Rules& rules, std::size_t clues, const Work& work) {
        if (const double took = millisecondsOf(work); took > milliseconds) {
            *this = {took, fmt::format("{} symbols after {} clues", rules.symbolCount(), clues)};
        }
    }
};

void timeMoves(const Rules& rules, const Code& secret, Slowest& slowest) {
    const auto generator = makeFactory("best", rules)(0);
    for (Code guess; guess != secret; generator->tellScore(rules.score(secret, guess))) {
        slowest.time(rules, generator->clues().size(), [&] { guess = generator->nextGuess().value(); });
    }
}

// After one, two, four and more random guesses, and then with a false score among them.
void timeAnalyses(const Rules& rules, const Code& secret, Random& random, Slowest& slowest) {
    std::vector<Clue> clues;
    const auto analyse = [&] {
        slowest.time(rules, clues.size(),
                     [&] { benchmark::DoNotOptimize(positionAnswer(rules, clues, {})); });
    };
    for (const std::size_t count : {1, 2, 4, 12}) {
        while (clues.size() < count) {
            const Code guess = rules.guesses().draw(random);
            clues.push_back({guess, rules.score(secret, guess)});
        }
        analyse();
    }
    clues.front().score = {.bulls = clues.front().score.bulls == 0 ? 1 : 0, .cows = 0};
    analyse();
}

void stalls(benchmark::State& state, Variant variant) {
    constexpr int kMostAnalysedPlaces = 12;
    const int length = static_cast<int>(state.range(0));
    Slowest move;
    Slowest analysis;
    for ([[maybe_unused]] auto iteration : state) {
        Random random(length);
        for (const int symbols : symbolCounts(length, variant)) {
            const Rules rules = game(length, symbols, variant);
            const Code secret = rules.secrets().draw(random);
            timeMoves(rules, secret, move);
            if (length <= kMostAnalysedPlaces) {
                timeAnalyses(rules, secret, random, analysis);
            }
        }
    }
    state.counters["move_ms"] = move.milliseconds;
    state.counters["analysis_ms"] = analysis.milliseconds;
    state.SetLabel(fmt::format("move: {}; analysis: {}", move.where, analysis.where));
}

// Every length up to past the kernel's border at 16, and a few beyond.
constexpr auto kLengths = [](auto* benchmark) {
    kOnce(benchmark->ArgName("places")->DenseRange(2, 18)->Arg(21)->Arg(26)->Arg(32));
};

BENCHMARK_CAPTURE(stalls, repeats, Variant{})->Apply(kLengths);
BENCHMARK_CAPTURE(stalls, distinct, kDistinct)->Apply(kLengths);
BENCHMARK_CAPTURE(stalls, bulls_only, kBullsOnly)->Apply(kLengths);
BENCHMARK_CAPTURE(stalls, free_guesses,
                  (Variant{.distinct = true, .noLeadingZero = true, .freeGuesses = true}))
    ->Apply(kLengths);

}  // namespace
}  // namespace bullcow::bench
