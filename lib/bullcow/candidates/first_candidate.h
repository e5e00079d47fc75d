#pragma once

#include <optional>
#include <stop_token>

#include "bullcow/monitors/backtracking.h"

namespace bullcow {

/// What backtrack() gives, with the search in free order as its look ahead. Throws Stopped.
[[nodiscard]] std::optional<Code> firstCandidate(const Monitors& monitors, const Code* from,
                                                 const std::stop_token& stop, Observer* observer = nullptr);

}  // namespace bullcow
