#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bullcow/game/rules.h"
#include "bullcow/text/open_rules.h"

// A clue row is a guess and then its score: `682:1,0`, `5678 1 2`, `3. 206 -> 2 cows`. The guess
// may break the game's variant, since a clue reports what was played.

namespace bullcow {

/// Throws InputError.
[[nodiscard]] Clue readClue(std::string_view row, const Rules& rules);

/// Rows of a command line. They share one length: rules.length, or else the only one at which all
/// can be read. Throws InputError, naming the row.
[[nodiscard]] std::vector<Clue> readClues(std::span<const std::string> rows, const OpenRules& rules);

/// A line of a dialogue: a score, perhaps after a guess that was played in place of the one shown.
struct ScoreLine {
    std::optional<Code> guess;
    Score score;
};

/// A line that is a score by itself has no guess, even in a game of one place. Throws InputError.
[[nodiscard]] ScoreLine readScoreLine(std::string_view line, const Rules& rules);

/// `682:1,0`, which readClue reads back.
[[nodiscard]] std::string writeClue(const Clue& clue, const Rules& rules);

}  // namespace bullcow
