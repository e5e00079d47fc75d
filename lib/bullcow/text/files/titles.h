#pragma once

#include <string>
#include <string_view>

#include "bullcow/text/clue_row.h"

// When a line of a clue file that is no clue can be skipped without harm.

namespace bullcow {

/// The line without its dates, which would pass for clues: `2031-01-02` for 2031 scoring 1,2.
[[nodiscard]] std::string withoutDates(std::string_view line);

/// Whether the line is a question, or only a label such as `Hint 2:`.
[[nodiscard]] bool isAside(std::string_view line);

/// Whether the line holds a code of the reader's length, or ends in a score.
[[nodiscard]] bool holdsCodeOrScore(std::string_view line, const ClueReader& reader);

/// Whether a line has separators, and as many cells as a row whose numbers have no labels.
[[nodiscard]] bool hasCellsOf(std::string_view row, std::string_view line);

/// Whether a line has a word for the guess, the bulls or the cows.
[[nodiscard]] bool hasColumnWord(std::string_view line);

/// Whether a line speaks of cows before bulls. The game's name, `Cows and Bulls`, does not count.
[[nodiscard]] bool putsCowsFirst(std::string_view line);

}  // namespace bullcow
