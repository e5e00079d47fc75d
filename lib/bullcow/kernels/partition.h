#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>

#include "bullcow/kernels/part_cost.h"
#include "bullcow/kernels/score_table.h"

// How each guess splits a set of secrets: the question behind every strategy that looks ahead.

namespace bullcow {

/// One guess's parts. Valid during the call that it is passed to.
struct Split {
    int guess = 0;
    Cost cost = 0;
    const std::uint32_t* sizes = nullptr;

    /// The size of the part for a losing score.
    [[nodiscard]] std::uint32_t sizeOf(int score) const {
        return sizes[static_cast<std::size_t>(score) * LaneBlock::kLanes];
    }
};

struct BlockRange {
    int begin = 0;
    int end = std::numeric_limits<int>::max();
};

/// Visits each guess whose split of the secrets costs less than `limit`, in the table's order.
/// `visit` returns the limit from there on, which may not rise. The scan ends as soon as no split
/// could get below it. A table with groups takes only costs that are sums, ignores `blocks`, and
/// starts with its most promising blocks.
void scanSplits(const ScoreTable& table, SecretIds ids, const PartCost& cost, Cost limit,
                const std::function<Cost(const Split&)>& visit, BlockRange blocks = {});

/// The most that any guess has of: its losing parts, plus `worthOfWin` (0 or 2) if it can win. It may
/// end once that is `enough`. Far quicker than scanSplits, as it counts no sizes.
[[nodiscard]] int widestSplit(const ScoreTable& table, SecretIds ids, int worthOfWin, int enough);

}  // namespace bullcow
