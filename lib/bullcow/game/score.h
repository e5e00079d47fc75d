#pragma once

#include <compare>

#include "bullcow/game/code.h"

namespace bullcow {

/// Symbols placed (bulls) and misplaced (cows). Where cows are not told, they are 0.
struct Score {
    int bulls = 0;
    int cows = 0;

    friend auto operator<=>(const Score&, const Score&) = default;
};

/// A guess with its score.
struct Clue {
    Code guess;
    Score score;

    friend auto operator<=>(const Clue&, const Clue&) = default;
};

}  // namespace bullcow
