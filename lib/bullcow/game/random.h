#pragma once

#include <cstdint>
#include <utility>

#include "bullcow/game/symbol_set.h"

namespace bullcow {

/// A bijection in which every input bit sways every output bit (the SplitMix64 finaliser).
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

/// Seeded numbers that are the same everywhere, which the standard distributions are not.
class Random {
public:
    /// Each `stream` of one seed is a sequence of its own.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
        : state_(scramble(scramble(seed + kStep) + stream)) {}

    std::uint64_t next() { return scramble(state_ += kStep); }

    /// In [0, 1).
    double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    /// In [0, limit).
    int below(int limit) { return static_cast<int>(fraction() * limit); }

    int memberOf(SmallSet set) {
        auto member = set.begin();
        for (int skip = below(set.size()); skip > 0; --skip) {
            ++member;
        }
        return *member;
    }

    /// A member drawn in proportion to `weights[member]`, and the chance that it had.
    template <class Weights>
    std::pair<int, double> weighted(SmallSet set, const Weights& weights) {
        double sum = 0;
        for (const int member : set) {
            sum += weights[member];
        }
        double rest = fraction() * sum;
        int drawn = 0;
        for (const int member : set) {
            drawn = rest >= 0 ? member : drawn;
            rest -= weights[member];
        }
        return {drawn, weights[drawn] / sum};
    }

private:
    static constexpr std::uint64_t kStep = 0x9E3779B97F4A7C15U;
    std::uint64_t state_;
};

}  // namespace bullcow
