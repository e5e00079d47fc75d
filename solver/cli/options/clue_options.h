#pragma once

#include <vector>

#include "bullcow/game/rules.h"
#include "bullcow/text/clue_text.h"
#include "bullcow/text/open_rules.h"
#include "solver/cli/options/session.h"

namespace bullcow::cli {

inline constexpr Option kFile{"file", "F", "read clues from a file; - is standard input"};
inline constexpr Option kColumns{
    "columns", "LIST",
    "the columns of that file, such as guess,cows,bulls; there is also score, and - for a column to skip"};

/// A game, and how far it has come.
struct Position {
    Rules rules;
    std::vector<Clue> clues;
    std::vector<Hint> hints;  ///< the clues that were given in words
};

/// The facts of the options, the clues in --file and the clues among the operands, in that order.
/// They settle the length if it is open. If no guess is among them, `usual` comes first.
[[nodiscard]] Position readGivenClues(const Session& session, OpenRules open, std::vector<Clue> usual = {});

/// The same, and it shows on standard error how each hint was read.
[[nodiscard]] Position readPosition(const Session& session, OpenRules open, std::vector<Clue> usual = {});

/// The paths of the files that the options ask to read.
[[nodiscard]] std::vector<std::string> inputFiles(const Session& session);

}  // namespace bullcow::cli
