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
        reserve(expected);
    }

    void add(const Code& guess) {
        if (size_ % LaneBlock::kLanes == 0) {
            startBlock(guess);
        }
        std::uint8_t* lane = lanesOf<std::uint8_t>(rows_.data()) + size_++;
        for (const std::size_t stride = rowBytes(); const Symbol symbol : guess) {
            *lane = symbol;
            lane += stride;
        }
    }

    [[nodiscard]] Code operator[](int index) const {
        Code guess = Code::filled(length_);
        for (int place = 0; place < length_; ++place) {
            guess.set(place, row(place)[index]);
        }
        return guess;
    }

    /// The first of the ascending guesses from `first` to `end` that is not below the code.
    [[nodiscard]] int lowerBound(const Code& code, int first, int end) const;

    [[nodiscard]] int length() const { return length_; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] int blocks() const { return (size_ + LaneBlock::kLanes - 1) / LaneBlock::kLanes; }

    /// The lanes of a block that hold a guess.
    [[nodiscard]] SmallSet filledLanes(int block) const {
        const int filled = size_ - (block * LaneBlock::kLanes);
        return filled >= LaneBlock::kLanes ? SmallSet(~std::uint64_t{0}) : SmallSet::below(filled);
    }

    [[nodiscard]] std::size_t rowBytes() const { return blocksPerRow_ * sizeof(LaneBlock); }
    [[nodiscard]] const std::uint8_t* row(int place) const {
        return lanesOf<const std::uint8_t>(rows_.data()) + (place * rowBytes());
    }

private:
    void reserve(std::size_t guesses);
    void startBlock(const Code& guess);

    int length_;
    int size_ = 0;
    std::size_t blocksPerRow_ = 0;
    std::vector<LaneBlock> rows_;
};

}  // namespace bullcow
