#pragma once

#include <benchmark/benchmark.h>

#include <chrono>

#include "bullcow/game/rules.h"

namespace bullcow::bench {

inline constexpr Variant kDistinct{.distinct = true};
inline constexpr Variant kBullsOnly{.bullsOnly = true};

inline Rules game(int length, int symbols, Variant variant = {}) {
    return Rules(length, Alphabet(symbols), variant);
}

/// For a benchmark that is long enough to be timed once.
inline constexpr auto kOnce = [](auto* benchmark) {
    benchmark->Iterations(1)->Unit(benchmark::kMillisecond);
};

template <class Work>
double millisecondsOf(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace bullcow::bench
