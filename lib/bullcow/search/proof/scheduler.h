#pragma once

#include "bullcow/listed/listed_game.h"
#include "bullcow/search/optimize.h"
#include "bullcow/search/tuning.h"

namespace bullcow {

/// The work of optimize(), on input that is known to be valid. There is at least one secret.
[[nodiscard]] OptimizeResult runSchedule(const ListedGame& game, const Candidates& secrets,
                                         const OptimizeOptions& options, const SearchTuning& tuning = {});

}  // namespace bullcow
