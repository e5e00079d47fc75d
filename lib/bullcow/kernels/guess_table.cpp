#include "bullcow/kernels/guess_table.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace bullcow {

// With room for one guess more.
void GuessTable::reserve(std::size_t guesses) {
    const std::size_t needed = (guesses / LaneBlock::kLanes) + 1;
    if (needed > blocksPerRow_) {
        const std::size_t wider = std::max(needed, 2 * blocksPerRow_);
        std::vector<LaneBlock> rows(wider * length_);
        for (int place = 0; place < length_; ++place) {
            std::copy_n(rows_.data() + (place * blocksPerRow_), blocksPerRow_, &rows[place * wider]);
        }
        rows_ = std::move(rows);
        blocksPerRow_ = wider;
    }
}

// Spare lanes repeat a guess, so that a kernel may take a maximum over whole blocks.
void GuessTable::startBlock(const Code& guess) {
    reserve(size_);
    for (int place = 0; place < length_; ++place) {
        rows_[(place * blocksPerRow_) + blocks()].lanes.fill(guess[place]);
    }
}

int GuessTable::lowerBound(const Code& code, int first, int end) const {
    const auto isBelow = [&](int index) {
        int place = 0;
        while (place + 1 < length_ && row(place)[index] == code[place]) {
            ++place;
        }
        return row(place)[index] < code[place];
    };
    if (first == end || !isBelow(first)) {
        return first;
    }
    const auto indexes = std::views::iota(first, end);
    return first + static_cast<int>(std::ranges::partition_point(indexes, isBelow) - indexes.begin());
}

}  // namespace bullcow
