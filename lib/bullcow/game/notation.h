#pragma once

#include <string>

#include "bullcow/game/rules.h"

namespace bullcow {

/// What was told of a guess: `1,0`, `1,?`, `?,2` or `total=2`; the bulls alone under bulls only.
[[nodiscard]] std::string spellScore(const Clue& clue, const Rules& rules);

/// `682:1,0`, `without 7,9`, `with 1,1` or `pattern 3???`.
[[nodiscard]] std::string spellClue(const Clue& clue, const Rules& rules);

}  // namespace bullcow
