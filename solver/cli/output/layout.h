#pragma once

#include <cstdint>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solver/cli/system/clock.h"

// Text for people: columns, lists and figures.

namespace bullcow::cli {

/// The columns that the text takes on a terminal. Colours take none, and an emoji two.
[[nodiscard]] int displayWidth(std::string_view text);

using Row = std::vector<std::string>;

/// Prints indented rows in columns. `alignment` has a '<' or a '>' for each column.
void printTable(std::ostream& out, std::string_view alignment, std::span<const Row> rows);

/// Prints indented items side by side, as many to a line as fit.
void printGrid(std::ostream& out, std::span<const std::string> items);

/// `a, b and c`, or `a, b or c`.
[[nodiscard]] std::string listInWords(std::span<const std::string> items, std::string_view conjunction);

/// `26,274`.
[[nodiscard]] std::string grouped(std::uint64_t number);

/// `1 guess`, `26,274 guesses`.
[[nodiscard]] std::string guessCount(std::uint64_t guesses);

/// `1 secret`, `5,040 secrets`.
[[nodiscard]] std::string secretCount(std::uint64_t secrets);

/// `0.004 s`, `12.3 s`.
[[nodiscard]] std::string duration(Seconds time);

[[nodiscard]] std::string repeated(std::string_view text, int times);

}  // namespace bullcow::cli
