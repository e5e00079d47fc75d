// The built-in strategies, through the library.

#include <benchmark/benchmark.h>
#include <hwy/targets.h>

#include <algorithm>
#include <chrono>
#include <string_view>
#include <utility>

#include "bullcow/generators/strategies.h"
#include "bullcow/referee/referee.h"
#include "bullcow/referee/tournament.h"
#include "bullcow/work/parallel.h"
#include "games.h"

namespace bullcow::bench {
namespace {

// With the argument 1, as on a CPU whose best is AVX2.
void allSecrets(benchmark::State& state, std::string_view strategy, const Rules& rules) {
    const auto oneThread = limitThreads(1);
    hwy::DisableTargets(state.range(0) == 1 ? HWY_AVX3 | HWY_AVX3_DL : 0);
    for ([[maybe_unused]] auto iteration : state) {
        state.counters["guesses"] = playAll(rules, makeFactory(strategy, rules)).tally.average();
    }
    hwy::DisableTargets(0);
}

constexpr auto kBothTargets = [](auto* benchmark) {
    benchmark->ArgName("avx2")->DenseRange(0, 1)->Unit(benchmark::kMillisecond);
};

BENCHMARK_CAPTURE(allSecrets, knuth_5x8, "knuth", game(5, 8))->Apply(kBothTargets);
BENCHMARK_CAPTURE(allSecrets, parts_5x8, "parts", game(5, 8))->Apply(kBothTargets);
BENCHMARK_CAPTURE(allSecrets, expected_5x8, "expected", game(5, 8))->Apply(kBothTargets);
BENCHMARK_CAPTURE(allSecrets, entropy_5x8, "entropy", game(5, 8))->Apply(kBothTargets);
BENCHMARK_CAPTURE(allSecrets, parts_4x15, "parts", game(4, 15))->Apply(kBothTargets);
BENCHMARK_CAPTURE(allSecrets, expected_6x8_distinct, "expected", game(6, 8, kDistinct))->Apply(kBothTargets);
BENCHMARK_CAPTURE(allSecrets, expected_7x4, "expected", game(7, 4))->Apply(kBothTargets);
BENCHMARK_CAPTURE(allSecrets, knuth_14x2, "knuth", game(14, 2))->Apply(kBothTargets);
BENCHMARK_CAPTURE(allSecrets, entropy_5x8_bulls, "entropy", game(5, 8, kBullsOnly))->Apply(kBothTargets);

// Seeded games one by one, sharing nothing, so that every move is worked out and timed.
void moves(benchmark::State& state, std::string_view strategy, const Rules& rules, int games) {
    using Clock = std::chrono::steady_clock;
    const GeneratorFactory factory = makeFactory(strategy, rules);
    TournamentResult result;
    std::chrono::duration<double, std::milli> spent{};
    std::chrono::duration<double, std::milli> longest{};
    for ([[maybe_unused]] auto iteration : state) {
        Random random(1);
        for (int played = 0; played < games; ++played) {
            const Code secret = rules.secrets().draw(random);
            const auto generator = factory(played);
            auto asked = Clock::now();
            playGame(*generator, [&](const std::optional<Code>& guess) {
                const decltype(spent) took = Clock::now() - std::exchange(asked, Clock::now());
                spent += took;
                longest = std::max(longest, took);
                return rules.score(secret, guess.value());
            });
            result.tally.add(static_cast<int>(generator->clues().size()));
        }
    }
    state.counters["guesses"] = result.tally.average();
    state.counters["ci95"] = result.margin95().value_or(0);
    state.counters["move_ms"] = spent.count() / static_cast<double>(result.tally.total());
    state.counters["longest_ms"] = longest.count();
}

// Targets for the longest move: 2 s for the one-step strategies at six digits, 0.1 s for `best`
// where it is optimal, and about a second for `best` anywhere. Its mean move: 50 ms up to 10 x 6.
BENCHMARK_CAPTURE(moves, entropy_4x10, "entropy", game(4, 10), 500)->Apply(kOnce);
BENCHMARK_CAPTURE(moves, entropy_6x10, "entropy", game(6, 10), 30)->Apply(kOnce);
BENCHMARK_CAPTURE(moves, knuth_6x10, "knuth", game(6, 10), 30)->Apply(kOnce);
BENCHMARK_CAPTURE(moves, monitors_10x10, "monitors", game(10, 10), 1000)->Apply(kOnce);
BENCHMARK_CAPTURE(moves, random_20x10, "random", game(20, 10), 50)->Apply(kOnce);
BENCHMARK_CAPTURE(moves, best_4x10, "best", game(4, 10), 3000)->Apply(kOnce);
BENCHMARK_CAPTURE(moves, best_4x10_distinct, "best", game(4, 10, kDistinct), 3000)->Apply(kOnce);
BENCHMARK_CAPTURE(moves, best_5x8, "best", game(5, 8), 50)->Apply(kOnce);
BENCHMARK_CAPTURE(moves, best_6x9, "best", game(6, 9), 30)->Apply(kOnce);
BENCHMARK_CAPTURE(moves, best_7x10, "best", game(7, 10), 30)->Apply(kOnce);
BENCHMARK_CAPTURE(moves, best_8x12, "best", game(8, 12), 30)->Apply(kOnce);
BENCHMARK_CAPTURE(moves, best_10x6, "best", game(10, 6), 30)->Apply(kOnce);
BENCHMARK_CAPTURE(moves, best_16x16_distinct, "best", game(16, 16, kDistinct), 10)->Apply(kOnce);
BENCHMARK_CAPTURE(moves, best_16x10_bulls, "best", game(16, 10, kBullsOnly), 10)->Apply(kOnce);
BENCHMARK_CAPTURE(moves, best_20x10, "best", game(20, 10), 10)->Apply(kOnce);
BENCHMARK_CAPTURE(moves, best_32x2, "best", game(32, 2), 10)->Apply(kOnce);
BENCHMARK_CAPTURE(moves, best_32x36_distinct, "best", game(32, 36, kDistinct), 5)->Apply(kOnce);
BENCHMARK_CAPTURE(moves, best_32x36, "best", game(32, 36), 5)->Apply(kOnce);

}  // namespace
}  // namespace bullcow::bench
