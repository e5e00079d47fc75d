#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "bullcow/answers/json.h"
#include "bullcow/game/rules.h"

// The games that the page offers, as the page needs them.

namespace bullcow::web {

/// The words of a game are kept in the page's address, which has a limit.
inline constexpr int kMaxWordsInPage = 100'000;

/// The games by name, and the strategies.
[[nodiscard]] Json catalogue();

/// What the page needs to draw a game.
[[nodiscard]] Json describeGame(const Rules& rules);

/// `game` and `clues`.
[[nodiscard]] Json describeBoard(const Rules& rules, std::span<const Clue> clues);

/// Both give a board, and say how they read the text.
[[nodiscard]] Json pasteClues(std::string_view text, const Rules& current);
[[nodiscard]] Json pasteWords(std::string_view text, const Rules& current, std::optional<int> length);

}  // namespace bullcow::web
