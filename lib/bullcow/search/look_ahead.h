#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "bullcow/listed/listed_game.h"

namespace bullcow {

/// The most legal guesses that a game may have for a look ahead to pay within a move's time.
inline constexpr int kMaxLookAheadCodes = 66'000;

/// From 16 places with cows, the kernel counts one score at a time. That is too slow as well.
[[nodiscard]] inline bool canLookAhead(const Rules& rules) {
    return rules.guesses().size() <= kMaxLookAheadCodes && ScoreIndex(rules).fitsInLane();
}

struct Outlook {
    Code guess;
    Cost total = 0;  ///< that a tree starting with the guess achieves
    bool optimal = false;
    std::int64_t steps = 0;  ///< that the look ahead spent
};

/// The widest search of the candidates that ends within so many steps of a Budget, on one thread.
/// Empty if none as wide as `leastWidth` does, and in games that fail canLookAhead.
[[nodiscard]] std::optional<Outlook> lookAhead(const ListedGame& game, SecretIds candidates, bool consistent,
                                               int leastWidth, std::int64_t steps,
                                               const std::stop_token& stop);

}  // namespace bullcow
