#pragma once

#include <string>
#include <string_view>

#include "bullcow/game/rules.h"

namespace bullcow {

/// Reads `1 2`, `1A2B`, `+1 -2`, `BWW`, `1 bull and 2 cows` and the like; under bulls only, also
/// one number. Throws InputError for a blank, ambiguous, impossible or partial score.
[[nodiscard]] Score readScore(std::string_view text, const Rules& rules);

/// The same for a guess, and the score may be partial: `1,?`, `total=2`, `Two digits are correct`.
[[nodiscard]] Clue readScoreOf(const Code& guess, std::string_view text, const Rules& rules);

/// `1,2`, or `1` under bulls only.
[[nodiscard]] std::string writeScore(Score score, const Rules& rules);

/// The same for a clue that is no fact: also `1,?`, `?,2` and `total=2`.
[[nodiscard]] std::string writeScore(const Clue& clue, const Rules& rules);

/// `1 bull and 2 cows`, or `1 bull` under bulls only.
[[nodiscard]] std::string scoreInWords(Score score, const Rules& rules);

/// One sentence that says what a bull and a cow are.
[[nodiscard]] std::string_view explainScores(const Rules& rules);

}  // namespace bullcow
