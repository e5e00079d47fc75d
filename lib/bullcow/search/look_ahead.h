#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "bullcow/listed/listed_game.h"

namespace bullcow {

/// The most legal guesses that a game may have for a look ahead to pay within a move's time.
inline constexpr int kMaxLookAheadCodes = 66'000;

struct Outlook {
    Code guess;
    Cost total = 0;  ///< that a tree starting with the guess achieves
    bool optimal = false;
};

/// The widest search of the candidates that ends within so many steps of a Budget, on one thread.
/// Empty if none as wide as `leastWidth` does.
[[nodiscard]] std::optional<Outlook> lookAhead(const ListedGame& game, SecretIds candidates, bool consistent,
                                               int leastWidth, std::int64_t steps,
                                               const std::stop_token& stop);

}  // namespace bullcow
