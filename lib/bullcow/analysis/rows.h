#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "bullcow/game/rules.h"

namespace bullcow {

/// Indices into a list of clues, ascending.
using Rows = std::vector<std::size_t>;

[[nodiscard]] Rows allRows(std::span<const Clue> clues);
[[nodiscard]] Rows without(Rows rows, std::span<const std::size_t> group);
[[nodiscard]] std::vector<Clue> cluesIn(const Rows& rows, std::span<const Clue> clues);

/// The rows that do not repeat an earlier one. Throws InputError as Rules::check does.
[[nodiscard]] Rows distinctRows(const Rules& rules, std::span<const Clue> clues);

/// As much of the code's score as the clue tells; nothing for a fact.
[[nodiscard]] Score toldBy(const Rules& rules, const Code& code, const Clue& clue);

/// Every score that a clue of this kind could tell, ascending.
[[nodiscard]] std::vector<Score> scoresLike(const Rules& rules, const Clue& clue);

/// Calls `clears(group)`, and where that is false, does the same for each half of the group. One
/// search that still finds no code clears a whole group, so a thousand rows take dozens of searches.
template <typename Clears>
void bisect(std::span<const std::size_t> group, const Clears& clears) {
    if (!group.empty() && !clears(group) && group.size() > 1) {
        bisect(group.subspan(group.size() / 2), clears);
        bisect(group.first(group.size() / 2), clears);
    }
}

}  // namespace bullcow
