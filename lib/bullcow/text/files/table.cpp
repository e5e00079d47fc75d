#include "bullcow/text/files/table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "bullcow/game/errors.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

// In the order of Column.
constexpr auto kColumnNames =
    std::to_array<std::string_view>({"guess", "bulls", "cows", "total", "score", "cows/bulls", "-"});

std::string_view nameOf(Column column) { return kColumnNames[static_cast<std::size_t>(column)]; }

bool isEmptyCell(std::string_view cell) { return cell.find_first_not_of(" \t\"") == std::string_view::npos; }

// `1` for `"1.0"`, as a table of decimal numbers has it. Any other cell stays as it is.
std::string_view plainNumber(std::string_view cell) {
    std::string_view rest = cell;
    takeWhile(rest, [](char byte) { return isBlank(byte) || byte == '"'; });
    const std::string_view digits = takeWhile(rest, [](char byte) { return isDigit(byte) || byte == '?'; });
    if (rest.starts_with(".0") || rest.starts_with(",0")) {
        rest.remove_prefix(1);
        takeWhile(rest, [](char byte) { return byte == '0'; });
    }
    return !digits.empty() && isEmptyCell(rest) ? digits : cell;
}

std::size_t cellsNeeded(const Columns& columns) {
    return columns.rend() -
           std::find_if(columns.rbegin(), columns.rend(), [](Column one) { return one != Column::Ignored; });
}

bool has(const Columns& columns, Column column) { return std::ranges::count(columns, column) > 0; }

// The guess and the score as a row that says what each number counts.
ClueRow joinCells(const Cells& cells, const Columns& columns) {
    std::string guess;
    std::string score;
    for (std::size_t at = 0; at < cellsNeeded(columns); ++at) {
        const Column column = columns[at];
        const bool mayBeEmpty = column == Column::Ignored || (at > 0 && column == columns[at - 1]);
        if (isEmptyCell(cells[at]) && !mayBeEmpty) {
            throw InputError(fmt::format("column {} is empty; fill it in", at + 1));
        }
        const std::string_view number = plainNumber(cells[at]);
        if (column == Column::Guess) {
            guess.append(guess.empty() ? "" : " ").append(isAmong(',', cells[at]) ? cells[at] : number);
        } else if (column <= Column::Total && (number == "?" || isNumber(number))) {
            score.append(number).append(" ").append(nameOf(column)).append(" ");
        } else if (column != Column::Ignored) {
            score.append(cells[at]).append(" ");
        }
    }
    if (has(columns, Column::Bulls) != has(columns, Column::Cows) && !has(columns, Column::Total)) {
        score += has(columns, Column::Bulls) ? "? cows" : "? bulls";
    }
    return {.text = guess + score, .guessEnd = guess.size()};
}

}  // namespace

Cells splitCells(std::string_view line, char separator) {
    if (separator == '|' && trimmed(line).starts_with('|')) {
        line = trimmed(line).substr(1);
    }
    Cells cells;
    cells.reserve(kMaxLength);
    bool quoted = false;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= line.size(); ++at) {
        if (at == line.size() ||
            (!quoted && (separator == ' ' ? isBlank(line[at]) : line[at] == separator))) {
            if (separator != ' ' || at > start) {
                cells.push_back(line.substr(start, at - start));
            }
            start = at + 1;
        } else if (line[at] == '"') {
            quoted = !quoted;
        }
    }
    return cells;
}

Cells withoutEmptyTail(Cells cells) {
    while (!cells.empty() && isEmptyCell(cells.back())) {
        cells.pop_back();
    }
    return cells;
}

char separatorOf(std::string_view line, std::size_t cells) {
    for (const char separator : {'|', ';', '\t', ','}) {
        const Cells all = splitCells(line, separator);
        if (all.size() >= cells && withoutEmptyTail(all).size() > 1) {
            return separator;
        }
    }
    return ' ';
}

bool Table::isUnused(std::string_view line) const {
    const Cells cells = splitCells(line, separator.value_or(isAmong(';', line) ? ';' : ','));
    bool unused = cells.size() >= cellsNeeded(columns);
    for (std::size_t at = 0; unused && at < cellsNeeded(columns); ++at) {
        unused = columns[at] == Column::Ignored || isEmptyCell(cells[at]);
    }
    return unused && withoutEmptyTail(cells).size() <= columns.size();
}

ClueRow Table::rowIn(std::string_view line) const {
    const std::size_t needed = cellsNeeded(columns);
    // A guess and then a whole score can be read like any row, however it is cut into cells.
    const bool plain = columns[0] == Column::Guess && needed == columns.size() &&
                       (needed == 3 ? has(columns, Column::Bulls) && has(columns, Column::Cows)
                                    : needed == 1 || (needed == 2 && columns[1] >= Column::Score));
    const char mark = separator.value_or(plain && needed == 2 ? ' ' : separatorOf(line, needed));
    const Cells cells = splitCells(line, mark);
    const bool endsInNote =
        needed < columns.size() && cells.size() > needed && mark == ' ' && !isNumber(cells[needed]);
    const bool fits =
        cells.size() >= needed &&
        (cells.size() <= columns.size() || withoutEmptyTail(cells).size() <= columns.size() || endsInNote);

    if (!plain && !fits) {
        throw InputError(fmt::format(
            "{} has {}, but there are {}; {}", inQuotes(line),
            counted(std::ssize(withoutEmptyTail(cells)), "cell"), counted(std::ssize(columns), "column"),
            std::ranges::count(line, '"') % 2 == 0 ? "give one cell for each column"
                                                   : "keep a cell in quotes on one line"));
    }
    ClueRow row =
        fits && (!plain || mark != ' ') ? joinCells(cells, columns) : ClueRow{.text = std::string(line)};
    row.cowsFirst = has(columns, Column::ScoreCowsFirst) ||
                    std::ranges::find(columns, Column::Cows) < std::ranges::find(columns, Column::Bulls);

    return row;
}

Columns readColumns(std::string_view text) {
    const std::string folded = fold(text);
    Columns columns;
    for (const std::string_view cell : splitCells(folded, isAmong(',', folded) ? ',' : ' ')) {
        const auto index = std::ranges::find(kColumnNames, trimmed(cell)) - kColumnNames.begin();
        if (index == std::ssize(kColumnNames)) {
            throw InputError(
                fmt::format("{} is not a kind of column; write guess, bulls, cows, total or score, "
                            "or - for a column to ignore",
                            inQuotes(trimmed(cell))));
        }
        columns.push_back(static_cast<Column>(index));
    }
    const auto count = [&](Column column) { return std::ranges::count(columns, column); };
    const auto numbers = count(Column::Bulls) + count(Column::Cows) + count(Column::Total);
    const auto scores = count(Column::Score) + count(Column::ScoreCowsFirst);
    const bool repeats = std::max({count(Column::Bulls), count(Column::Cows), count(Column::Total)}) > 1;
    if (count(Column::Guess) == 0 || (numbers == 0) == (scores == 0) || numbers > 2 || repeats) {
        throw InputError(
            fmt::format("the columns {} do not make a clue; name the guess, and then either the score "
                        "or one or two of bulls, cows and total",
                        inQuotes(text)));
    }
    return columns;
}

std::string writeColumns(const Columns& columns) {
    return fmt::to_string(fmt::join(listOf(columns, nameOf), ","));
}

}  // namespace bullcow
