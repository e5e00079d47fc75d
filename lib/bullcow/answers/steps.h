#pragma once

#include <cstddef>
#include <span>
#include <stop_token>
#include <string>

#include "bullcow/analysis/search_trace.h"
#include "bullcow/answers/json.h"
#include "bullcow/game/rules.h"

namespace bullcow {

/// A sentence or two, such as `Refuse 1 in place 2: P1 is used up.`
[[nodiscard]] std::string stepInWords(const Rules& rules, const MonitorTable& table, const SearchStep& step);

/// The search of the strategy `monitors` for the guess after these clues, as traceSearch gives it:
/// `requirements`, `monitors`, `steps`, `step_count` and `guess`. Clues, places and requirements
/// are indices, counted from 0.
[[nodiscard]] Json stepsAnswer(const Rules& rules, std::span<const Clue> clues, std::size_t mostSteps,
                               const std::stop_token& stop = {});

}  // namespace bullcow
