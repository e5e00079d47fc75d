#pragma once

#include <vector>

#include "bullcow/game/random.h"
#include "bullcow/monitors/budget.h"
#include "bullcow/monitors/domain.h"
#include "bullcow/monitors/monitors.h"

namespace bullcow {

struct Sample {
    std::vector<Code> codes;    ///< different candidates, each about as likely as any other
    double estimatedCount = 0;  ///< of all the candidates; rough where the codes are few
};

/// Up to `size` candidates in the domain. Where they are hard to hit there may be none, which
/// proves nothing.
[[nodiscard]] Sample sampleCandidates(const Monitors& monitors, const Domain& domain, int size,
                                      Random& random, Budget& budget);

}  // namespace bullcow
