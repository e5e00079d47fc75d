#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "bullcow/listed/listed_game.h"

namespace bullcow {

/// Remembers the one-step guesses for small sets of candidates. With many symbols, most small sets
/// are an earlier one under other names. If the new names are in the same order as the old ones,
/// ties go the same way, and the guess is the earlier one renamed. For one thread.
class GuessMemo {
public:
    /// `choose` is always the same strategy, and is called unless the guess is known.
    [[nodiscard]] Code guessFor(const ListedGame& game, SecretIds candidates,
                                const std::function<Code()>& choose);

private:
    struct Entry {
        std::uint64_t key = 0;          // different sets agree by a chance of 2^-64
        std::array<Symbol, 8> ranks{};  // of the guess's symbols. No listed game with many symbols is longer.
    };

    std::size_t asked_ = 0;
    std::vector<Entry> known_;  // a new entry takes the place of an old one
};

}  // namespace bullcow
