#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "bullcow/game/rules.h"
#include "bullcow/kernels/lane_block.h"
#include "bullcow/monitors/requirement.h"

namespace bullcow {

/// A small number for each Requirement, side by side: Requirement i has byte lane i. A row starts
/// on a LaneBlock, and is zero from the last Requirement to the end of its last block.
using Row = const std::int8_t*;

/// The Requirements of a list of clues, and the rows from which each Monitor is made. What a pick
/// draws is the sum of two rows. Here are the clues 012:0,2 and 103:1,1 of a distinct game:
///
///                            P1  M1  A1  P2  M2  A2
///     counts()                0   2   1   1   1   1
///     byPlace(1, place 0)     0   0   0   1  -1   0      a bull for 103
///     byCopy(1, first copy)   0   1   0   0   1   0      both guesses have a 1
///     left after that pick    0   1   1   0   1   1
class Monitors {
public:
    /// Throws InputError as Rules::check does.
    explicit Monitors(Rules rules, std::span<const Clue> clues = {});

    /// The clue has passed Rules::check.
    void add(const Clue& clue);
    void removeLast();

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const std::vector<Clue>& clues() const { return clues_; }
    [[nodiscard]] const std::vector<Requirement>& requirements() const { return requirements_; }
    [[nodiscard]] int laneCount() const { return laneCount_; }
    [[nodiscard]] std::size_t blocksInUse() const {
        return std::max(1, (laneCount_ + LaneBlock::kLanes - 1) / LaneBlock::kLanes);
    }
    [[nodiscard]] const Code& guessOf(int lane) const { return clues_[requirements_[lane].clue].guess; }

    /// The count of each Requirement.
    [[nodiscard]] Row counts() const { return row(layout_.single(kCounts)); }

    /// What a pick draws because of its place.
    [[nodiscard]] Row byPlace(int symbol, int place) const { return row(layout_.byPlace(symbol, place)); }

    /// What a pick draws when the code has so many copies of its symbol already.
    [[nodiscard]] Row byCopy(int symbol, int copies) const { return row(layout_.byCopy(symbol, copies)); }

    /// Each place after this one can usually draw 1 from a count. This row corrects their sum. With
    /// repeats, a pick can be both placed and absent. A pattern's open places give no bull, and
    /// the bulls of distinct symbols are counted by laterBulls() instead.
    [[nodiscard]] Row extraReach(int place) const { return row(layout_.extraReach(place)); }

    /// The bulls that the symbol could be after this place. For distinct secrets only.
    [[nodiscard]] Row laterBulls(int symbol, int place) const {
        return row(layout_.laterBulls(symbol, place));
    }

    /// Masks, with all bits set in the lanes of the Requirements that a bull draws on, that depend
    /// on the copies alone, and that add up bulls and copies.
    [[nodiscard]] Row bullLanes() const { return row(layout_.single(kBullLanes)); }
    [[nodiscard]] Row copyLanes() const { return row(layout_.single(kCopyLanes)); }
    [[nodiscard]] Row mixedLanes() const { return row(layout_.single(kMixedLanes)); }

private:
    enum SingleRow : std::uint8_t { kCounts, kBullLanes, kCopyLanes, kMixedLanes, kSingleRows };

    /// Where each row starts, in bytes. The rows of a symbol lie together, and the others follow.
    struct Layout {
        Layout(const CodeSpace& space, std::size_t lanes)
            : length(space.length),
              rowBytes(lanes),
              symbolBytes(((2 * length) + 1) * rowBytes),
              singles(space.symbolCount * symbolBytes) {}

        [[nodiscard]] std::size_t byPlace(int symbol, std::size_t place) const {
            return (symbol * symbolBytes) + (place * rowBytes);
        }
        [[nodiscard]] std::size_t byCopy(int symbol, std::size_t copies) const {
            return byPlace(symbol, length + copies);
        }
        // Distinct secrets have first copies only, so these rows take the room of the later ones.
        [[nodiscard]] std::size_t laterBulls(int symbol, std::size_t place) const {
            return byCopy(symbol, place + 1);
        }
        [[nodiscard]] std::size_t single(std::size_t row) const { return singles + (row * rowBytes); }
        [[nodiscard]] std::size_t extraReach(std::size_t place) const { return single(kSingleRows + place); }
        [[nodiscard]] std::size_t blocks() const { return extraReach(length) / sizeof(LaneBlock); }

        std::size_t length;
        std::size_t rowBytes;
        std::size_t symbolBytes;
        std::size_t singles;
    };

    struct Column;

    [[nodiscard]] Row row(std::size_t start) const {
        return lanesOf<const std::int8_t>(blocks_.data()) + start;
    }
    void writeNewLanes();
    void write(int lane, int on);

    Rules rules_;
    std::vector<Clue> clues_;
    std::vector<Requirement> requirements_;
    int laneCount_ = 0;  // the Requirements that are written into the rows
    Layout layout_;
    std::vector<LaneBlock> blocks_;
};

}  // namespace bullcow
