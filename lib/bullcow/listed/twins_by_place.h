#pragma once

#include <array>
#include <span>

#include "bullcow/game/code_space.h"
#include "bullcow/kernels/score_table.h"

namespace bullcow {

/// The symmetries of a set that swap two symbols in just one place. They keep the bulls but not the
/// cows. So they serve only games without cows, whose guesses may repeat a symbol and are not words.
class TwinsByPlace {
public:
    TwinsByPlace(const CodeSpace& guesses, std::span<const Code> secrets, SecretIds candidates);

    /// Whether no such swap makes the guess lower. As with Symmetry, the lowest of all its images is kept.
    [[nodiscard]] bool keeps(const Code& guess) const;

private:
    std::array<SymbolSet, kMaxLength> lowestTwins_;
};

}  // namespace bullcow
