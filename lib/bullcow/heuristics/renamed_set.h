#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory_resource>
#include <optional>
#include <vector>

#include "bullcow/heuristics/bulls_screen.h"
#include "bullcow/kernels/copy_table.h"
#include "bullcow/kernels/part_cost.h"
#include "bullcow/listed/listed_game.h"
#include "bullcow/listed/symmetry.h"

namespace bullcow {

/// A set of candidates, ready for the search by multisets. The symbols that a guess may need are
/// renamed to the highest ones, in the same order. That keeps the order of codes, and the multisets
/// of those symbols are one run of the game's. All other symbols get a name that no guess has.
struct RenamedSet {
    /// Up to this size, a count of candidates fits a byte lane.
    static constexpr std::size_t kMostSmall = 255;

    RenamedSet(const ListedGame& game, SecretIds candidates, const PartCost& partCost,
               const Symmetry& symmetry, std::pmr::memory_resource* memory);

    [[nodiscard]] bool isSmall() const { return size <= kMostSmall; }

    /// The least that a class can cost, whose `members` have this many bulls + cows. With all symbols
    /// present, one of them may be the guess itself.
    [[nodiscard]] Cost leastOf(int present, std::size_t members) const {
        return isSmall()
                   ? leastCosts[(present * (size + 1)) + members]
                   : cost.ofEvenSplit(static_cast<int>(members) - (present == length && members > 0 ? 1 : 0),
                                      partsOf(present));
    }

    /// A class has a part for each number of bulls, and only places that vary can tell its members apart.
    /// With all symbols present, no secret gives just one cow.
    [[nodiscard]] int partsOf(int present) const {
        return std::clamp(present < length ? present + 1 : length - 1, 1, varyingPlaces + 1);
    }

    const Multisets& multisets;
    const PartCost& cost;
    int length;
    std::size_t size;
    int varyingPlaces = 0;
    int firstMultiset = 0;
    int barredFirst = kMaxSymbols;
    std::array<Symbol, kMaxSymbols> original{};
    std::pmr::vector<std::uint32_t> symbols;  ///< of each candidate in turn, in all four bytes of a word
    SymbolSet needed;                         ///< by their original names
    CopyTable copies;  ///< it starts at the lowest new name, and so lacks the first rows of the game's table
    std::ptrdiff_t skippedBytes = 0;
    std::pmr::vector<Cost> leastCosts;  ///< of a small set
    std::optional<BullsScreen> screen;  ///< where it saves time

    /// A guess needs the second of a pair of twins only if it has the first. As offsets in a CopyTable.
    std::array<std::array<std::size_t, 2>, kMaxSymbols> twins;
    int twinCount = 0;
};

}  // namespace bullcow
