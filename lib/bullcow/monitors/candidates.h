#pragma once

#include <functional>
#include <optional>

#include "bullcow/game/code.h"
#include "bullcow/game/random.h"
#include "bullcow/monitors/domain.h"
#include "bullcow/monitors/monitors.h"
#include "bullcow/work/budget.h"

// Questions about the codes that fit the Monitors' clues. None of them lists the game's codes.

namespace bullcow {

struct Finding {
    std::optional<Code> code;
    bool settled = true;  ///< false: the budget ran out, so an empty `code` proves nothing
};

/// Some candidate in the domain, found in a random order with restarts.
[[nodiscard]] Finding findCandidate(const Monitors& monitors, const Domain& domain, Random& random,
                                    Budget& budget);

/// Visits each candidate in the domain once, in no useful order, while `visit` returns true.
/// Returns whether it saw them all.
bool forEachCandidate(const Monitors& monitors, const Domain& domain, Budget& budget,
                      const std::function<bool(const Code&)>& visit);

}  // namespace bullcow
