#pragma once

#include <vector>

#include "bullcow/kernels/guess_table.h"

namespace bullcow {

/// Guesses in an order that keeps those of one multiset of symbols together. All of them share as
/// many symbols with a secret, so that one bound lets a scan skip whole blocks.
class GroupedGuesses {
public:
    /// The guesses stay ascending if `group` is false, or if the groups are very small.
    GroupedGuesses(const CodeSpace& space, GuessTable ascending, bool group);

    [[nodiscard]] bool isGrouped() const { return !starts_.empty(); }
    [[nodiscard]] const GuessTable& table() const { return isGrouped() ? grouped_ : ascending_; }

    /// One guess of each group.
    [[nodiscard]] const GuessTable& multisets() const { return multisets_; }

    /// The blocks of table() that hold a group.
    [[nodiscard]] int firstBlock(int multiset) const { return starts_[multiset] / LaneBlock::kLanes; }
    [[nodiscard]] int lastBlock(int multiset) const {
        return (starts_[multiset + 1] - 1) / LaneBlock::kLanes;
    }

    /// The groups in one block of table().
    struct Block {
        LaneBlock multisets;  ///< of each lane, counted from the first
        int first = 0;
        int count = 0;
    };
    [[nodiscard]] const Block& block(int block) const { return blocks_[block]; }

    /// A guess's rank is its place in ascending order, and its index is its place in table().
    [[nodiscard]] int rankOf(int index) const { return isGrouped() ? ranks_[index] : index; }
    [[nodiscard]] int indexOf(int rank) const { return isGrouped() ? indexes_[rank] : rank; }
    [[nodiscard]] int indexOf(const Code& guess) const {
        return indexOf(ascending_.lowerBound(guess, 0, ascending_.size()));
    }

private:
    static constexpr int kMostInBlock = 32;  // two look-up tables tell so many apart

    GuessTable ascending_;
    GuessTable grouped_;
    GuessTable multisets_;
    std::vector<int> starts_;  // of each group, and the end; empty if not grouped
    std::vector<Block> blocks_;
    std::vector<int> ranks_;
    std::vector<int> indexes_;
};

}  // namespace bullcow
