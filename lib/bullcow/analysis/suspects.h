#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <stop_token>
#include <vector>

#include "bullcow/analysis/rows.h"

namespace bullcow {

/// The scores with which one row would let some code fit. A fact has the one score 0,0.
struct Corrections {
    std::map<Score, std::uint64_t> codesWith;  ///< at least so many
    std::vector<Score> untried;
};

struct SuspectRows {
    std::map<std::size_t, Corrections> found;
    Rows unsettled;
};

/// Which of the `open` rows are such that some code fits all other clues. No code fits them all.
[[nodiscard]] SuspectRows findSuspects(const Rules& rules, std::span<const Clue> clues, Rows open,
                                       const std::stop_token& stop);

}  // namespace bullcow
