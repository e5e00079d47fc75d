#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>
#include <string_view>
#include <vector>

#include "bullcow/game/rules.h"

namespace bullcow {

/// How a guess splits the candidates.
struct RankedGuess {
    Code guess;
    bool candidate = false;
    std::uint64_t worstCase = 0;  ///< the largest part
    int parts = 0;
    double expectedSize = 0;
    double bits = 0;
};

/// The best few guesses by a one-step strategy, best first, with no two that split the candidates
/// into parts of the same sizes. Any other strategy name ranks by entropy. Empty if no code fits,
/// or if the game is too large for the one-step strategies.
[[nodiscard]] std::vector<RankedGuess> rankGuesses(const Rules& rules, std::span<const Clue> clues,
                                                   std::string_view strategy, bool consistent, int count,
                                                   const std::stop_token& stop = {});

/// The average number of guesses still to come, this one included, after a guess and after the best.
struct GuessCost {
    Code best;
    double averageWithBest = 0;
    double averageWithGuess = 0;  ///< never below averageWithBest
    bool exact = false;           ///< otherwise both are what a short look-ahead achieves
};

/// What playing `guess` after `clues` costs. Empty if no code fits, or the game is too large to
/// look ahead in. Takes a few tenths of a second at most.
[[nodiscard]] std::optional<GuessCost> costOfGuess(const Rules& rules, std::span<const Clue> clues,
                                                   const Code& guess, const std::stop_token& stop = {});

}  // namespace bullcow
