#pragma once

#include <span>
#include <vector>

#include "bullcow/game/rules.h"
#include "bullcow/text/files/list_files.h"
#include "bullcow/text/open_rules.h"
#include "solver/cli/options/session.h"

namespace bullcow::cli {

inline constexpr Option kFile{"file", "F", "read clues from a file; - is standard input"};

/// The most codes that one can ask to see.
inline constexpr std::size_t kMaxListed = 10'000'000;

/// A game, and how far it has come.
struct Position {
    Rules rules;
    std::vector<Clue> clues;
};

/// The clues in --file and then those among the operands. They settle the length if it is open.
/// If none are given, the clues are `usual`.
[[nodiscard]] Position readPosition(const Session& session, OpenRules rules, std::vector<Clue> usual = {});

/// Says which lines of a list were passed over, so that no row is lost unseen.
void reportTitles(const Session& session, std::span<const Title> titles);

}  // namespace bullcow::cli
