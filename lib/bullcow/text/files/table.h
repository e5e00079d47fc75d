#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bullcow/text/clue_row.h"
#include "bullcow/text/lists.h"

// Lines that are cut into cells. All text here has been through normalize().

namespace bullcow {

using Cells = std::vector<std::string_view>;

/// Cuts at each separator outside double quotes. A space stands for any run of blanks.
[[nodiscard]] Cells splitCells(std::string_view line, char separator);
[[nodiscard]] Cells withoutEmptyTail(Cells cells);

/// The first of bar, semicolon, tab and comma that makes so many cells, or else a space.
[[nodiscard]] char separatorOf(std::string_view line, std::size_t cells = 2);

/// Where the rows of a list have their code and their score.
struct Table {
    Columns columns;
    std::optional<char> separator;  ///< if empty, each row shows its own
    std::string doubt;              ///< why the header that gave the columns cannot be trusted

    /// Empty unless the line names the columns of clues, or a column of secrets.
    [[nodiscard]] static std::optional<Table> ofClueHeader(std::string_view line, bool bullsOnly);
    [[nodiscard]] static std::optional<Table> ofSecretHeader(std::string_view line);

    /// Whether the row has only a number or a note, as the unused rows of a sheet do.
    [[nodiscard]] bool isUnused(std::string_view line) const;

    /// Throws InputError if the row lacks a cell, or has too many.
    [[nodiscard]] ClueRow rowIn(std::string_view line) const;
};

/// The columns as readColumns takes them.
[[nodiscard]] std::string writeColumns(const Columns& columns);

}  // namespace bullcow
