#pragma once

#include <functional>
#include <optional>

#include "bullcow/candidates/domain.h"
#include "bullcow/game/code.h"
#include "bullcow/game/random.h"
#include "bullcow/monitors/monitors.h"
#include "bullcow/work/budget.h"

// Questions about the codes that fit the Monitors' clues. None of them lists the game's codes,
// unless the game is a list of words.

namespace bullcow {

/// What a budget is charged for scoring two codes, or for work of that size.
[[nodiscard]] constexpr int stepsToScore(int length) { return 1 + (length / 6); }

/// Whether a search does well to choose the copies of each symbol before their places. Where the
/// clues tell mostly bulls, it would meet the same conflict among them again for each choice.
[[nodiscard]] bool choosesCopiesFirst(const Monitors& monitors);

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
