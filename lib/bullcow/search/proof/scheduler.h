#pragma once

#include <functional>

#include "bullcow/listed/listed_game.h"
#include "bullcow/search/optimize.h"
#include "bullcow/search/proof/job.h"
#include "bullcow/search/tuning.h"

namespace bullcow {

/// Does all the work of a source. A search calls it once for each of its phases.
using JobRunner = std::function<void(JobSource& jobs)>;

/// The work of optimize(), on input that is known to be valid. There is at least one secret.
/// A simulation gives a runner of its own, in place of the threads and ranks.
[[nodiscard]] OptimizeResult runSchedule(const ListedGame& game, const Candidates& secrets,
                                         const OptimizeOptions& options, const SearchTuning& tuning = {},
                                         const JobRunner& runner = {});

}  // namespace bullcow
