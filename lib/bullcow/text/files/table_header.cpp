#include "bullcow/text/files/table_header.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

using Cells = std::vector<std::string_view>;

constexpr std::string_view kGuessWords = "guess guesses";
constexpr std::string_view kCodeWords = "code codes combination number numbers digits try attempt clue";
constexpr std::string_view kSecretWords = "secret secrets";
constexpr std::string_view kScoreWords = "score scores result feedback response reply answer hint pegs";
constexpr std::string_view kAsideWords =
    "# no nr id index row turn round move step date time note notes comment comments";
constexpr std::string_view kPlaceWords = "place placed position spot";
constexpr std::string_view kFillerWords = "my your our";

bool isEmptyCell(std::string_view cell) { return cell.find_first_not_of(" \t\"") == std::string_view::npos; }

// Cuts at each delimiter outside double quotes.
Cells split(std::string_view row, char delimiter) {
    Cells cells;
    bool quoted = false;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= row.size(); ++at) {
        if (at == row.size() || (!quoted && (delimiter == ' ' ? isBlank(row[at]) : row[at] == delimiter))) {
            if (delimiter != ' ' || at > start) {
                cells.push_back(row.substr(start, at - start));
            }
            start = at + 1;
        } else if (row[at] == '"') {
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

char delimiterOf(std::string_view line) {
    for (const char delimiter : {'|', ';', '\t', ','}) {
        if (withoutEmptyTail(split(line, delimiter)).size() > 1) {
            return delimiter;
        }
    }
    return ' ';
}

Cells wordsOf(std::string_view text) {
    Cells words;
    const auto inWord = [](char byte) { return isAlphanumeric(byte) || byte == '#' || !isAscii(byte); };
    for (std::size_t start = 0; start < text.size(); ++start) {
        const std::string_view rest = text.substr(start);
        const std::string_view word = rest.substr(0, std::ranges::find_if_not(rest, inWord) - rest.begin());
        if (!word.empty() && !isOneOf(word, kFillerWords)) {
            words.push_back(word);
        }
        start += word.size();
    }
    return words;
}

// What the title of one column says that it holds.
struct Heading {
    enum class Kind : std::uint8_t { Unknown, Aside, Guess, Secret, Code, Score, Letter, Labelled };
    Kind kind = Kind::Unknown;
    Cells labels;  // `cows`, or `bulls` and `cows`
};

using Kind = Heading::Kind;

Heading headingOf(std::string_view cell) {
    const Cells words = wordsOf(cell);
    const auto has = [&](std::string_view list) {
        return std::ranges::any_of(words, [&](std::string_view word) { return isOneOf(word, list); });
    };
    if (std::ranges::any_of(cell, isDigit)) {
        return {};  // `Bulls: 1` belongs to a row
    }
    if (has(kPlaceWords) && has("right correct wrong wrongly")) {
        return {.kind = Kind::Labelled, .labels = {has("wrong wrongly") ? "cows" : "bulls"}};
    }
    Cells labels = words;
    std::erase_if(labels, [](std::string_view word) { return !labelOf(word); });
    const auto isLetterOnly = [](std::string_view word) { return word.size() == 1; };
    if (!std::ranges::all_of(labels, isLetterOnly)) {
        std::erase_if(labels, isLetterOnly);
        labels.erase(std::ranges::unique(labels, {}, labelOf).begin(), labels.end());  // `Bulls (black)`
        return {.kind = Kind::Labelled, .labels = labels};
    }
    if (!labels.empty() && labels.size() + (has(kScoreWords) ? 1 : 0) == words.size()) {
        return {.kind = Kind::Letter, .labels = labels};
    }
    if (words.empty() || has(kAsideWords) || (has(kGuessWords) && has("number"))) {
        return {.kind = Kind::Aside};
    }
    for (const auto& [list, kind] : {std::pair{kGuessWords, Kind::Guess},
                                     {kSecretWords, Kind::Secret},
                                     {kCodeWords, Kind::Code},
                                     {kScoreWords, Kind::Score}}) {
        if (has(list) && words.size() <= 2) {
            return {.kind = kind};
        }
    }
    return {};
}

std::vector<Heading> headingsOf(const Cells& cells) {
    std::vector<Heading> headings(cells.size());
    std::ranges::transform(cells, headings.begin(), headingOf);
    return headings;
}

// The columns of the first of these kinds that has any.
std::vector<std::size_t> columnsOf(const std::vector<Heading>& headings, std::initializer_list<Kind> kinds) {
    std::vector<std::size_t> columns;
    for (const Kind kind : kinds) {
        for (std::size_t column = 0; column < headings.size(); ++column) {
            if (headings[column].kind == kind) {
                columns.push_back(column);
            }
        }
        if (!columns.empty()) {
            break;
        }
    }
    return columns;
}

// The reader of scores knows what `B` means beside each other label, so give it a sample.
std::optional<ScoreOrder> orderOf(const Cells& labels, bool bullsOnly) {
    if (labels.empty() || (labels.size() == 1 && bullsOnly && labelOf(labels[0]) != Label::Cow)) {
        return ScoreOrder::BullsFirst;
    }
    const auto sample =
        labels.size() == 2 ? parseScore(fmt::format("1 {} 0 {}", labels[0], labels[1])) : std::nullopt;
    if (!sample) {
        return std::nullopt;
    }
    return sample->meanings.front().bulls == 1 ? ScoreOrder::BullsFirst : ScoreOrder::CowsFirst;
}

}  // namespace

std::optional<TableHeader> TableHeader::ofClueCells(const Cells& cells, char delimiter, bool codeMayBeUnnamed,
                                                    bool bullsOnly) {
    const std::vector<Heading> headings = headingsOf(cells);
    if (delimiter == ' ' && !columnsOf(headings, {Kind::Unknown}).empty()) {
        return std::nullopt;  // words of a sentence
    }
    TableHeader header;
    header.delimiter_ = delimiter;
    header.width_ = cells.size();
    header.code_ = columnsOf(headings, {Kind::Guess, Kind::Code});
    header.score_ = columnsOf(headings, {Kind::Labelled, Kind::Letter, Kind::Score});
    if (header.code_.empty() && codeMayBeUnnamed && header.score_.size() == 2) {
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (headings[column].kind != Kind::Aside && std::ranges::count(header.score_, column) == 0) {
                header.code_.push_back(column);
            }
        }
    }
    if (header.code_.empty() || header.score_.empty()) {
        return std::nullopt;
    }
    Cells labels;
    for (const std::size_t column : header.score_) {
        labels.insert(labels.end(), headings[column].labels.begin(), headings[column].labels.end());
    }
    const std::optional<ScoreOrder> order = orderOf(labels, bullsOnly);
    if (!order) {
        throw InputError(
            "the header does not say which column has the bulls and which the cows; name them Bulls and "
            "Cows, or give --bulls-only if cows are not told");
    }
    header.order_ = *order;
    return header;
}

std::optional<TableHeader> TableHeader::ofClues(std::string_view line, const CodeReader& codes,
                                                bool bullsOnly) {
    const std::string folded = fold(line);
    if (const char delimiter = delimiterOf(folded); delimiter != ' ') {
        // `red,gren,blue,white,1,0` is a mistyped row, although `red` and `white` can name columns.
        const Cells cells = withoutEmptyTail(split(folded, delimiter));
        const bool codeMayBeUnnamed =
            !codes.resemblesCode(folded) && std::ranges::none_of(cells.back(), isDigit);
        if (std::optional<TableHeader> header = ofClueCells(cells, delimiter, codeMayBeUnnamed, bullsOnly)) {
            return header;
        }
    }
    return ofClueCells(wordsOf(folded), ' ', false, bullsOnly);
}

std::optional<TableHeader> TableHeader::ofSecrets(std::string_view line) {
    const std::string folded = fold(line);
    TableHeader header;
    header.delimiter_ = delimiterOf(folded);
    const Cells cells =
        header.delimiter_ == ' ' ? Cells{folded} : withoutEmptyTail(split(folded, header.delimiter_));
    header.width_ = cells.size();
    header.code_ = columnsOf(headingsOf(cells), {Kind::Secret, Kind::Code});
    return header.code_.size() == 1 ? std::optional(header) : std::nullopt;
}

// Empty where the row need not be cut into cells, since it can hold only a code and then a score.
std::optional<TableHeader::Cells> TableHeader::cellsOf(std::string_view row) const {
    const bool plain = code_.size() + score_.size() == width_ && code_.back() + 1 == code_.size();
    if (plain && delimiter_ == ' ') {
        return std::nullopt;
    }
    Cells cells = split(row, delimiter_);
    const std::size_t needed = std::max(code_.back(), score_.empty() ? 0 : score_.back()) + 1;
    const bool endsInNotes = needed < width_ && delimiter_ == ' ';
    if (cells.size() >= needed && (withoutEmptyTail(cells).size() <= width_ || endsInNotes)) {
        return cells;
    }
    if (plain) {
        return std::nullopt;
    }
    throw InputError(fmt::format("{} has {}, but the header has {}; give one for each column", inQuotes(row),
                                 counted(std::ssize(cells), "cell"), width_));
}

std::string TableHeader::join(const Cells& cells, const Columns& columns) {
    std::string text;
    for (const std::size_t column : columns) {
        if (isEmptyCell(cells[column])) {
            throw InputError(fmt::format("column {} is empty; fill it in", column + 1));
        }
        text += cells[column];
        text += ' ';
    }
    return text;
}

bool TableHeader::isUnused(std::string_view row) const {
    const Cells cells = split(row, delimiter_);
    const auto empty = [&](std::size_t column) {
        return column < cells.size() && isEmptyCell(cells[column]);
    };
    return withoutEmptyTail(cells).size() <= width_ && std::ranges::all_of(code_, empty) &&
           std::ranges::all_of(score_, empty);
}

ClueRow TableHeader::clueIn(std::string_view row) const {
    const std::optional<Cells> cells = cellsOf(row);
    if (!cells) {
        return {.text = std::string(row), .order = order_};
    }
    const std::string guess = join(*cells, code_);
    return {.text = guess + join(*cells, score_), .guessEnd = guess.size(), .order = order_};
}

std::string TableHeader::secretIn(std::string_view row) const {
    const std::optional<Cells> cells = cellsOf(row);
    return cells ? join(*cells, code_) : std::string(row);
}

}  // namespace bullcow
