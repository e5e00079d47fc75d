// The slowest whole answers, with their ranking and costs: this tunes the work limits of advice.cpp.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <vector>

#include "bullcow/answers/position.h"
#include "bullcow/answers/review.h"

namespace bullcow {
namespace {

/// A careless player's game: random guesses, so that many rows have many candidates.
std::vector<Clue> carelessTurns(const Rules& rules, const Code& secret, int count, Random& random) {
    std::vector<Clue> turns;
    while (std::ssize(turns) < count) {
        const Code guess = rules.guesses().draw(random);
        turns.push_back({.guess = guess, .score = rules.score(secret, guess)});
    }
    return turns;
}

template <typename Answer>
void reportSlowest(benchmark::State& state, Answer answer) {
    const Rules rules(static_cast<int>(state.range(0)), Alphabet(static_cast<int>(state.range(1))));
    Random random(1);
    double slowest = 0;
    while (state.KeepRunning()) {
        for (const int count : {1, 2, 8}) {
            const Code secret = rules.secrets().draw(random);
            const std::vector<Clue> turns = carelessTurns(rules, secret, count, random);
            const auto start = std::chrono::steady_clock::now();
            answer(rules, turns, secret);
            slowest = std::max(
                slowest, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        }
    }
    state.counters["slowest_s"] = slowest;
}

void wholeAnalysis(benchmark::State& state) {
    reportSlowest(state, [](const Rules& rules, const std::vector<Clue>& turns, const Code& /*secret*/) {
        Findings findings = examine(rules, turns, {});
        addExtras(findings, {});
    });
}

void wholeReview(benchmark::State& state) {
    reportSlowest(state, [](const Rules& rules, std::vector<Clue> turns, const Code& secret) {
        turns.push_back({.guess = secret, .score = rules.winningScore()});
        benchmark::DoNotOptimize(reviewPlay(rules, turns));
    });
}

/// For each length, the most symbols that still get costs, and that still get a ranking.
void borders(benchmark::internal::Benchmark* benchmark) {
    const std::vector<std::vector<std::int64_t>> games{
        {2, 36}, {3, 36}, {4, 10}, {4, 16}, {4, 36}, {5, 9},  {5, 10}, {5, 18}, {6, 6},  {6, 11}, {7, 4},
        {7, 8},  {8, 4},  {8, 6},  {8, 10}, {10, 3}, {10, 4}, {12, 2}, {12, 3}, {15, 2}, {16, 2}};
    for (const std::vector<std::int64_t>& game : games) {
        benchmark->Args(game);
    }
    benchmark->Iterations(1)->Unit(benchmark::kMillisecond);
}

BENCHMARK(wholeAnalysis)->Apply(borders);
BENCHMARK(wholeReview)->Apply(borders);

}  // namespace
}  // namespace bullcow
