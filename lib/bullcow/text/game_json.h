#pragma once

#include <nlohmann/json_fwd.hpp>

#include "bullcow/game/rules.h"

// Rules and clues as strategy files have them: see docs/strategy-files.md.

namespace bullcow {

[[nodiscard]] nlohmann::ordered_json rulesToJson(const Rules& rules);
[[nodiscard]] nlohmann::ordered_json clueToJson(const Clue& clue, const Rules& rules);

/// Both throw InputError for a key that is unknown or missing, and for a wrong value.
[[nodiscard]] Rules rulesFromJson(const nlohmann::ordered_json& json);
[[nodiscard]] Clue clueFromJson(const nlohmann::ordered_json& json, const Rules& rules);

}  // namespace bullcow
