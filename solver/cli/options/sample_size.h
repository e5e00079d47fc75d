#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "bullcow/game/rules.h"

namespace bullcow::cli {

/// How many games of a built-in strategy make a benchmark of about a second, judged by the game's
/// size and not by the clock. Empty where all secrets can be played in that time.
[[nodiscard]] std::optional<std::uint64_t> quickSampleSize(const Rules& rules, std::string_view strategy);

}  // namespace bullcow::cli
