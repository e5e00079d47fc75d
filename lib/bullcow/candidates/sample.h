#pragma once

#include <vector>

#include "bullcow/candidates/domain.h"
#include "bullcow/game/random.h"
#include "bullcow/monitors/monitors.h"
#include "bullcow/work/budget.h"

namespace bullcow {

/// Up to `size` different candidates in the domain, ascending, each about as likely as any other.
/// Where they are hard to hit there may be none, which proves nothing.
[[nodiscard]] std::vector<Code> sampleCandidates(const Monitors& monitors, const Domain& domain, int size,
                                                 Random& random, Budget& budget);

}  // namespace bullcow
