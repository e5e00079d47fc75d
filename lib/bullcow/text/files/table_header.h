#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bullcow/text/clue_row.h"
#include "bullcow/text/code_reader.h"
#include "bullcow/text/score_notation.h"

namespace bullcow {

/// A line that names the columns of a list, and so says where a row has its code and its score.
/// All text given to it has been through normalize().
class TableHeader {
public:
    /// Empty unless the line names the columns of clues. Throws InputError if it does, but leaves
    /// open which holds the bulls and which the cows.
    [[nodiscard]] static std::optional<TableHeader> ofClues(std::string_view line, const CodeReader& codes,
                                                            bool bullsOnly);

    /// Empty unless the line names a column of secrets.
    [[nodiscard]] static std::optional<TableHeader> ofSecrets(std::string_view line);

    /// Whether the row has only a number or a note, as the unused rows of a sheet do.
    [[nodiscard]] bool isUnused(std::string_view row) const;

    /// Both throw InputError if the row lacks a cell, or has too many.
    [[nodiscard]] ClueRow clueIn(std::string_view row) const;
    [[nodiscard]] std::string secretIn(std::string_view row) const;

private:
    using Cells = std::vector<std::string_view>;
    using Columns = std::vector<std::size_t>;

    [[nodiscard]] static std::optional<TableHeader> ofClueCells(const Cells& cells, char delimiter,
                                                                bool codeMayBeUnnamed, bool bullsOnly);
    [[nodiscard]] std::optional<Cells> cellsOf(std::string_view row) const;
    [[nodiscard]] static std::string join(const Cells& cells, const Columns& columns);

    char delimiter_ = ' ';  // a space stands for any run of blanks
    std::size_t width_ = 0;
    Columns code_;
    Columns score_;
    ScoreOrder order_ = ScoreOrder::BullsFirst;
};

}  // namespace bullcow
