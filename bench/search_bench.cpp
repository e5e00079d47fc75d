// The exact search, on one thread unless a benchmark says otherwise.

#include <string>
#include <utility>
#include <vector>

#include "bullcow/search/proof/scheduler.h"
#include "bullcow/work/parallel.h"
#include "games.h"

namespace bullcow::bench {
namespace {

void proof(benchmark::State& state, const Rules& rules) {
    const auto oneThread = limitThreads(1);
    for ([[maybe_unused]] auto iteration : state) {
        state.counters["total"] = static_cast<double>(optimize(rules).status.total.value());
    }
}

BENCHMARK_CAPTURE(proof, 4x6, game(4, 6))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(proof, 6x4, game(6, 4))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(proof, 5x5, game(5, 5))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(proof, 3x6_bulls, game(3, 6, kBullsOnly))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(proof, 4x10_distinct, game(4, 10, kDistinct))->Unit(benchmark::kMillisecond);

// The total that one pass reaches, and its time.
void pass(benchmark::State& state, const Rules& rules) {
    const auto oneThread = limitThreads(1);
    for ([[maybe_unused]] auto iteration : state) {
        state.counters["total"] = static_cast<double>(
            optimize(rules, {.width = static_cast<int>(state.range(0))}).status.total.value());
    }
}

BENCHMARK_CAPTURE(pass, 4x9, game(4, 9))->ArgName("width")->Arg(1)->Arg(8)->Arg(64)->Apply(kOnce);

// Three proofs on all threads, with one threshold at another value. Compare with `defaults`.
void searchTuning(benchmark::State& state, int SearchTuning::* threshold) {
    SearchTuning tuning;
    if (threshold != nullptr) {
        tuning.*threshold = static_cast<int>(state.range(0));
    }
    for ([[maybe_unused]] auto iteration : state) {
        for (const Rules& rules : {game(4, 8), game(4, 10, kDistinct), game(5, 5)}) {
            const ListedGame listed(rules);
            benchmark::DoNotOptimize(runSchedule(listed, listed.candidates({}), {}, tuning));
        }
    }
}

constexpr int kNever = 1'000'000;

BENCHMARK_CAPTURE(searchTuning, defaults, nullptr)->Apply(kOnce);
BENCHMARK_CAPTURE(searchTuning, memoFrom, &SearchTuning::memoFrom)->Arg(3)->Arg(16)->Apply(kOnce);
BENCHMARK_CAPTURE(searchTuning, relabelFrom, &SearchTuning::relabelFrom)->Arg(6)->Arg(kNever)->Apply(kOnce);
BENCHMARK_CAPTURE(searchTuning, symmetryFrom, &SearchTuning::symmetryFrom)->Arg(0)->Arg(32)->Apply(kOnce);
BENCHMARK_CAPTURE(searchTuning, lowLimitsUpTo, &SearchTuning::lowLimitsUpTo)->Arg(0)->Arg(128)->Apply(kOnce);
BENCHMARK_CAPTURE(searchTuning, narrowingFrom, &SearchTuning::narrowingFrom)
    ->Arg(8)
    ->Arg(kNever)
    ->Apply(kOnce);
BENCHMARK_CAPTURE(searchTuning, leastJobSteps, &SearchTuning::leastJobSteps)
    ->Arg(50'000)
    ->Arg(5'000'000)
    ->Apply(kOnce);
BENCHMARK_CAPTURE(searchTuning, mostStoredScores, &SearchTuning::mostStoredScores)
    ->Arg(1'000'000)
    ->Apply(kOnce);

}  // namespace
}  // namespace bullcow::bench
