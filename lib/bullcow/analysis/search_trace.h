#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "bullcow/game/rules.h"
#include "bullcow/monitors/steps.h"

namespace bullcow {

/// How the strategy `monitors` finds its next guess.
struct SearchTrace {
    MonitorTable table;
    std::vector<SearchStep> steps;  ///< the first steps of the search
    std::uint64_t stepCount = 0;    ///< all of its steps, listed or not
    std::optional<Code> guess;      ///< empty if no code fits
};

/// Watches the search for the guess after these clues, and lists at most `mostSteps` of its steps.
/// It starts from the first code, whereas in a game it skips the codes before its last guess.
/// Throws InputError as Rules::check does, and Stopped.
[[nodiscard]] SearchTrace traceSearch(const Rules& rules, std::span<const Clue> clues, std::size_t mostSteps,
                                      const std::stop_token& stop = {});

}  // namespace bullcow
