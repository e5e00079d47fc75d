#pragma once

#include <string>
#include <string_view>

#include "bullcow/game/rules.h"
#include "bullcow/text/score_notation.h"

namespace bullcow {

/// Reads `1 2`, `1A2B`, `+1 -2`, `BWW`, `1 bull and 2 cows` and their kin; under bulls only, also
/// one number. Throws InputError for a blank, an ambiguous or an impossible score.
[[nodiscard]] Score readScore(std::string_view text, const Rules& rules,
                              ScoreOrder order = ScoreOrder::BullsFirst);

/// `1,2`, or `1` under bulls only.
[[nodiscard]] std::string writeScore(Score score, const Rules& rules);

/// `1 bull and 2 cows`, or `1 bull` under bulls only.
[[nodiscard]] std::string scoreInWords(Score score, const Rules& rules);

}  // namespace bullcow
