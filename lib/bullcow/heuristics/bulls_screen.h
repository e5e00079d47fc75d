#pragma once

#include <array>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "bullcow/kernels/lane_block.h"
#include "bullcow/kernels/part_cost.h"

namespace bullcow {

/// Few candidates give a guess many bulls, so a split by bulls is far from even. A guess gets a cheap
/// split only if all candidates together give it enough bulls, and that is a sum of one count for each place.
///
/// To find how many are enough, each bull gets a price. No split of a class costs less, with its bulls
/// paid for, than pricedLeastOf(). So no guess costs less than the sum of those, less the price of its own
/// bulls.
class BullsScreen {
public:
    static constexpr int kMostSymbols = 16;

    /// For a cost that sums. `symbols` has each candidate's in turn, in the lowest byte of a word.
    BullsScreen(const PartCost& cost, int length, std::span<const std::uint32_t> symbols,
                std::pmr::memory_resource* memory);

    /// For a class of candidates that give from 0 to `mostBulls` bulls, which is less than the length.
    [[nodiscard]] Cost pricedLeastOf(int mostBulls, std::size_t members) const {
        return pricedLeast_[(mostBulls * (size_ + 1)) + members];
    }

    /// By symbol: the candidates that have it in a place, in units and rounded up. A guess's sum fits a byte.
    [[nodiscard]] const std::uint8_t* weightsAt(int place) const { return weights_[place].lanes.data(); }

    /// The least sum of weights with which a guess may cost less than the limit.
    [[nodiscard]] int weightNeeded(Cost pricedLeast, Cost limit) const;

private:
    std::size_t size_;
    Cost price_;
    Cost unit_ = 1;
    std::pmr::vector<Cost> pricedLeast_;
    std::pmr::vector<LaneBlock> weights_;
};

}  // namespace bullcow
