#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

#include "bullcow/game/score.h"

// Setting rows aside in groups: one search that still finds no code clears a whole group, so a
// thousand rows take dozens of searches, not a thousand.

namespace bullcow {

/// Indices into a list of clues, ascending.
using Rows = std::vector<std::size_t>;

[[nodiscard]] inline Rows allRows(std::span<const Clue> clues) {
    Rows rows(clues.size());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

[[nodiscard]] inline Rows without(Rows rows, std::span<const std::size_t> group) {
    std::erase_if(rows, [&](std::size_t row) { return std::ranges::binary_search(group, row); });
    return rows;
}

[[nodiscard]] inline std::vector<Clue> cluesIn(const Rows& rows, std::span<const Clue> clues) {
    std::vector<Clue> chosen;
    chosen.reserve(rows.size());
    for (const std::size_t row : rows) {
        chosen.push_back(clues[row]);
    }
    return chosen;
}

/// Calls `clears(group)`, and where that is false, does the same for each half of the group.
template <typename Clears>
void bisect(std::span<const std::size_t> group, const Clears& clears) {
    if (!group.empty() && !clears(group) && group.size() > 1) {
        bisect(group.subspan(group.size() / 2), clears);
        bisect(group.first(group.size() / 2), clears);
    }
}

}  // namespace bullcow
