#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "bullcow/game/code.h"
#include "bullcow/game/code_space.h"
#include "bullcow/kernels/lane_block.h"

namespace bullcow {

/// Guesses laid out for the kernels: one in each byte lane, and a row for each place.
///
///     lane      0  1  2 ... 63     0  1 ...
///     place 0   0  0  0      0     0  0
///     place 1   0  0  0      6     6  6
///     place 2   0  1  2      3     4  5
///               '-- block 0 --'    '-- block 1 ...
class GuessTable {
public:
    explicit GuessTable(const CodeSpace& space, std::size_t expected = 0) : length_(space.length) {
        rows_.reserve(((expected / LaneBlock::kLanes) + 1) * length_);
    }

    void add(const Code& guess) {
        const int length = length_;
        const int lane = size_++ % LaneBlock::kLanes;
        if (lane == 0) {
            rows_.resize(rows_.size() + length);
        }
        LaneBlock* const rows = &rows_[rows_.size() - length];
        for (int place = 0; place < length; ++place) {
            // Spare lanes repeat a guess, so that a kernel may take a maximum over whole blocks.
            if (lane == 0) {
                rows[place].lanes.fill(guess[place]);
            }
            rows[place].lanes[lane] = guess[place];
        }
    }

    [[nodiscard]] Code operator[](int index) const {
        Code guess;
        for (int place = 0; place < length_; ++place) {
            guess.append(row(index / LaneBlock::kLanes, place)[index % LaneBlock::kLanes]);
        }
        return guess;
    }

    [[nodiscard]] int length() const { return length_; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] int blocks() const { return (size_ + LaneBlock::kLanes - 1) / LaneBlock::kLanes; }
    [[nodiscard]] const std::uint8_t* row(int block, int place) const {
        return rows_[(static_cast<std::size_t>(block) * length_) + place].lanes.data();
    }

private:
    int length_;
    int size_ = 0;
    std::vector<LaneBlock> rows_;
};

}  // namespace bullcow
