// How far off the estimate of the time left is, in proofs that run to their end.

#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

#include "bullcow/search/optimize.h"
#include "games.h"

namespace bullcow::bench {
namespace {

// The counter `at_25%` is the estimate that was shown after a quarter of the time, divided by the
// time that was really left. It is 0 if there was none yet.
void forecast(benchmark::State& state, const Rules& rules) {
    using Clock = std::chrono::steady_clock;
    struct Shown {
        Clock::time_point time;
        double secondsLeft = 0;
    };
    for ([[maybe_unused]] auto iteration : state) {
        std::vector<Shown> shown{{Clock::now()}};
        const auto note = [&](const OptimizeStatus& status) {
            shown.push_back({Clock::now(), status.forecast ? status.forecast->secondsLeft : 0});
        };
        benchmark::DoNotOptimize(optimize(rules, {.progress = note}));
        const Clock::time_point end = Clock::now();
        for (const int percent : {10, 25, 50, 75}) {
            const Clock::time_point then = shown.front().time + ((end - shown.front().time) * percent / 100);
            const Shown& latest = *std::prev(std::ranges::upper_bound(shown, then, {}, &Shown::time));
            state.counters["at_" + std::to_string(percent) + "%"] =
                latest.secondsLeft / std::chrono::duration<double>(end - then).count();
        }
    }
}

BENCHMARK_CAPTURE(forecast, 5x6, game(5, 6))->Apply(kOnce);
BENCHMARK_CAPTURE(forecast, 4x10, game(4, 10))->Apply(kOnce);
BENCHMARK_CAPTURE(forecast, 4x12_distinct, game(4, 12, kDistinct))->Apply(kOnce);
BENCHMARK_CAPTURE(forecast, 5x7, game(5, 7))->Apply(kOnce);

}  // namespace
}  // namespace bullcow::bench
