#pragma once

#include <span>
#include <stop_token>
#include <vector>

#include "bullcow/analysis/diagnosis.h"
#include "bullcow/analysis/row_groups.h"

namespace bullcow {

struct Lineup {
    std::vector<Suspect> suspects;  ///< the likeliest slip first
    Rows unsettled;
};

/// The rows without which some code fits, for clues that no code fits.
[[nodiscard]] Lineup findSuspects(const Rules& rules, std::span<const Clue> clues,
                                  const std::stop_token& stop);

}  // namespace bullcow
