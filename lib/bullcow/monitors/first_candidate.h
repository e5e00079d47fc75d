#pragma once

#include <optional>
#include <stop_token>

#include "bullcow/game/code.h"
#include "bullcow/monitors/monitors.h"

namespace bullcow {

/// The first candidate in the Monitors' order: at each place the symbols not yet used in the
/// code, ascending, then the used ones, ascending. The caller may name a code that no candidate
/// precedes, and the search resumes from there.
[[nodiscard]] std::optional<Code> firstCandidate(const Monitors& monitors, const std::optional<Code>& from,
                                                 const std::stop_token& stop = {});

}  // namespace bullcow
