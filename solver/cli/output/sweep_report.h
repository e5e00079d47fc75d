#pragma once

#include <map>
#include <ostream>
#include <span>
#include <string>
#include <utility>

#include "bullcow/answers/json.h"
#include "bullcow/game/rules.h"

// What `bench` and `optimize` print about games that differ in length and in symbols.

namespace bullcow::cli {

/// `2 to 4 places, 6 symbols (1-6), repeats allowed`.
[[nodiscard]] std::string describeGames(std::span<const Rules> games);

/// `without 7; 0123:1,0`.
[[nodiscard]] std::string describeClues(std::span<const Clue> clues, const Rules& rules);

/// The lines that start a report.
void printRules(std::ostream& out, std::span<const Rules> games, std::span<const Clue> clues);

/// A figure for each length and number of symbols.
using Figures = std::map<std::pair<int, int>, std::string>;

/// A row for each length, and a column for each number of symbols.
void printFigures(std::ostream& out, const std::string& title, const Figures& figures);

/// The answer with `length` and `symbols` in front.
[[nodiscard]] Json withSize(const Rules& rules, const Json& answer);

}  // namespace bullcow::cli
