#pragma once

#include <compare>

namespace bullcow {

/// Symbols placed (bulls) and misplaced (cows). Where cows are not told, they are 0.
struct Score {
    int bulls = 0;
    int cows = 0;

    friend auto operator<=>(const Score&, const Score&) = default;
};

}  // namespace bullcow
