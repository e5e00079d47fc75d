#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <vector>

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

/// Visits, in the table's order, each guess whose split of the secrets costs less than `limit`.
/// `visit` returns the limit from there on, which may not rise. The scan ends as soon as no split
/// could get below it.
void scanSplits(const ScoreTable& table, SecretIds ids, const PartCost& cost, Cost limit,
                const std::function<Cost(const Split&)>& visit, BlockRange blocks = {});

struct Widest {
    int parts = 0;  ///< the most losing parts that any guess makes
    int reach = 0;  ///< the most of: a guess's losing parts, plus 2 if it can win
};

/// Far quicker than scanSplits, as it counts no sizes. It may end once both figures are `enough`.
[[nodiscard]] Widest widestSplit(const ScoreTable& table, SecretIds ids, Widest enough);

/// How many of the secrets share 0, 1, ... symbols with each guess, whatever their places: entry
/// `present * table.rowBytes() + guess`. Needs table.index().countsCows().
[[nodiscard]] std::vector<std::uint32_t> countPresent(const ScoreTable& table, SecretIds ids);

}  // namespace bullcow
