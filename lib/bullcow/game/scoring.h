#pragma once

#include <array>
#include <cstdint>

#include "bullcow/game/code.h"
#include "bullcow/game/score.h"

// The definition of a score: a symbol with k matches, m occurrences in the secret and n in the
// guess gives k bulls and min(m, n) - k cows. Both codes have the same length.

namespace bullcow {

/// The places where both codes have the symbol.
[[nodiscard]] int countMatches(const Code& secret, const Code& guess, Symbol symbol);
[[nodiscard]] int countOccurrences(const Code& code, Symbol symbol);
[[nodiscard]] int countBulls(const Code& secret, const Code& guess);
[[nodiscard]] int countCows(const Code& secret, const Code& guess);

/// countBulls and countCows at once, in two passes over the places.
[[nodiscard]] inline Score scoreOf(const Code& secret, const Code& guess) {
    std::array<std::int8_t, kMaxSymbols> unclaimed{};
    for (const Symbol symbol : secret) {
        ++unclaimed[symbol];
    }
    int bulls = 0;
    int present = 0;
    for (int place = 0; place < guess.length(); ++place) {
        bulls += static_cast<int>(secret[place] == guess[place]);
        present += static_cast<int>(unclaimed[guess[place]]-- > 0);
    }
    return {.bulls = bulls, .cows = present - bulls};
}

}  // namespace bullcow
