#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "bullcow/game/code.h"
#include "bullcow/kernels/lane_block.h"

namespace bullcow {

/// The symbols of some codes, whatever their order, with one code in each byte lane. A block has a
/// 0/1 row for each "more than j copies of a symbol". A code has 1 in as many rows as it has places,
/// and the sum of those rows in any block is the bulls + cows that it gets against the block's codes.
class CopyTable {
public:
    CopyTable(int length, int symbols, std::size_t codes,
              std::pmr::memory_resource* memory = std::pmr::get_default_resource())
        : length_(length),
          rowsInBlock_(static_cast<std::size_t>(symbols) * length),
          rows_(rowsInBlock_ * ((codes + LaneBlock::kLanes - 1) / LaneBlock::kLanes), memory),
          offsets_(codes * length, memory) {}

    void set(std::size_t index, std::span<const Symbol> code) {
        std::array<std::uint8_t, kMaxSymbols + 1> copies{};
        std::uint8_t* const lane = lanesOf<std::uint8_t>(&rows_[index / LaneBlock::kLanes * rowsInBlock_]) +
                                   (index % LaneBlock::kLanes);
        std::uint16_t* offset = &offsets_[index * length_];
        for (const int length = length_; const Symbol symbol : code) {
            *offset = static_cast<std::uint16_t>(((symbol * length) + copies[symbol]++) * sizeof(LaneBlock));
            lane[*offset++] = 1;
        }
    }

    [[nodiscard]] const std::uint8_t* block(std::size_t block) const {
        return lanesOf<const std::uint8_t>(&rows_[block * rowsInBlock_]);
    }

    /// Where a code's rows are in a block, one for each place.
    [[nodiscard]] const std::uint16_t* offsetsOf(std::size_t index) const {
        return &offsets_[index * length_];
    }
    [[nodiscard]] std::size_t offsetOfFirstCopy(int symbol) const {
        return sizeof(LaneBlock) * symbol * length_;
    }

private:
    int length_;
    std::size_t rowsInBlock_;
    std::pmr::vector<LaneBlock> rows_;
    std::pmr::vector<std::uint16_t> offsets_;
};

}  // namespace bullcow
