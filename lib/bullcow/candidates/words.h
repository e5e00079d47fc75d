#pragma once

#include <functional>
#include <vector>

#include "bullcow/candidates/domain.h"
#include "bullcow/work/budget.h"

// A word list is short enough to read through, and has no pattern that a search could use. These
// calls charge the budget, but they finish even if it runs out, so their answers are always exact.

namespace bullcow {

/// Visits the candidates in the domain, ascending, while `visit` returns true. Returns whether it
/// saw them all.
bool forEachWord(const Monitors& monitors, const Domain& domain, Budget& budget,
                 const std::function<bool(const Code&)>& visit);

/// So many of the candidates, or all if they are fewer: ascending, and each as likely as any other.
[[nodiscard]] std::vector<Code> sampleWords(const Monitors& monitors, const Domain& domain, int size,
                                            Random& random, Budget& budget);

}  // namespace bullcow
