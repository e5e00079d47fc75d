// The rules of docs/input.md for clue files. A first pass sorts the lines by their form. The rows
// then settle the length, and a second pass checks that no line which is to be skipped holds a
// code or a score. So a row is read or refused, and never lost.

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <optional>
#include <sstream>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/text/files/list_lines.h"
#include "bullcow/text/files/table.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

using Form = ScoreNotation::Form;

constexpr std::string_view kNameColumns =
    "name the columns Guess, Bulls and Cows, or give their order with --columns, as in --columns "
    "guess,cows,bulls";

struct Line {
    enum class Kind : std::uint8_t {
        Row,
        Title,     // above the rows
        Comment,   // above the rows, where it may be a header
        Question,  // below them, such as `What is the code?`
        Hashed,    // `#2 614 0 1` is a numbered row, and `#614 0 1` a comment
    };

    Kind kind = Kind::Row;
    std::size_t number = 0;
    std::string text;  // without its comment
    std::string whole;
    ClueRow row;
    std::string problem;  // why it does not fit the columns
};

// A date would pass for codes and scores: `2031-01-02` for the guess 2031 scoring 1,2.
std::string withoutDates(std::string_view line) {
    std::string text(line);
    std::string shape(line);
    std::ranges::replace_if(shape, isDigit, '0');
    for (const std::string_view date : {"0000-00-00", "0000/00/00", "00/00/0000", "00-00-0000", "00.00.0000",
                                        "0/00/0000", "0/0/0000", "0.0.0000"}) {
        for (std::size_t at = shape.find(date); at != std::string::npos; at = shape.find(date, at + 1)) {
            text.replace(at, date.size(), date.size(), ' ');
        }
    }
    const std::string folded = fold(line);
    const std::size_t year = std::min(text.find(" 19"), text.find(" 20"));
    if (year != std::string::npos && shape.compare(year, 5, " 0000") == 0 &&
        hasRole(tokenize(folded), Role::Month)) {
        text.replace(year, 5, " year");
    }
    return text;
}

// Whether the line holds a code of the game, or a score. In a game of letters any word could be a
// code, so there it counts only at the start.
bool holdsCodeOrScore(std::string_view text, const ClueReader& reader) {
    const CodeReader& codes = reader.codes();
    std::string_view rest = text;
    for (std::size_t words = 0; words < kMaxTokens && !rest.empty(); ++words) {
        const ScoreNotation notation = reader.notationOf(rest);
        // `Puzzle 12`, `Part B` and `Work it out` end in a score only by chance.
        const bool deliberate =
            notation.form == Form::Pair || notation.form == Form::Labelled || notation.form == Form::Hint;
        if ((deliberate && reader.isScore(notation)) ||
            (!notation.meanings.empty() && codes.resemblesCode(text.substr(0, text.size() - rest.size())))) {
            return true;
        }
        const std::string_view from = rest;
        std::string_view word = codes.takeWord(rest);
        takeWhile(word, [](char byte) { return !isDigit(byte); });
        if (((words == 0 || !word.empty()) && reader.startsWithCode(from)) ||
            reader.startsWithCode(takeWhile(word, isDigit))) {
            return true;
        }
    }
    return false;
}

// Whether a line has as many cells as the first row, so that it may name its columns in unknown words.
bool hasCellsOf(std::string_view row, std::string_view line, const ClueReader& reader) {
    const char separator = separatorOf(line);
    const Cells cells = withoutEmptyTail(splitCells(row, separator));
    const Cells headings = withoutEmptyTail(splitCells(line, separator));
    if (cells.size() < 2 || headings.size() < cells.size() ||
        !(isNumber(trimmed(cells[0])) || reader.codes().tryRead(cells[0]))) {
        return false;
    }
    // Any title has spaces, so there it must be like `Guess Orange Purple`.
    const std::string folded = fold(line);
    const std::vector<Token> words = tokenize(folded);
    const auto isKnown = [](const Token& word) { return !word.roles.empty() || word.text == "my"; };
    if (separator == ' ' && (!words[0].is(Role::GuessHeading) || std::ranges::count_if(words, isKnown) > 1)) {
        return false;
    }
    const Form last = reader.notationOf(cells.back()).form;  // a score with labels needs no header
    return cells.size() > 2 || last == Form::Number || last == Form::Pair;
}

// The game's name, `Cows and Bulls`, says nothing of an order.
bool putsCowsFirst(const std::vector<Token>& words) {
    const auto firstOf = [&](std::string_view stem, Role label, Role verdict) {
        return std::ranges::find_if(words, [&](const Token& word) {
            return word.text.starts_with(stem) || (word.text.size() > 1 && word.is(label)) ||
                   word.is(verdict);
        });
    };
    const auto cow = firstOf("cow", Role::Cow, Role::Bad);
    const auto bull = firstOf("bull", Role::Bull, Role::Correct);
    return cow < bull && bull != words.end() && !(bull - cow == 2 && (cow + 1)->is(Role::Padding));
}

// Whether a line above a row could change what the numbers of the row mean.
bool mayBeHeader(const Line& line, std::string_view row, const ClueReader& reader) {
    const std::string folded = fold(line.whole);
    const std::vector<Token> words = tokenize(folded);
    if (line.kind == Line::Kind::Comment) {
        const auto namesColumn = [](const Token& word) {
            return word.is(Role::GuessHeading) || word.is(Role::Place) ||
                   (word.text.size() > 1 && word.label());
        };
        return std::ranges::any_of(words, namesColumn) && hasCellsOf(row, line.whole, reader) &&
               !reader.isClue(line.row);
    }
    const bool isRow = hasDigit(line.text) && holdsCodeOrScore(line.text, reader);
    return line.kind == Line::Kind::Title && !isRow &&
           (hasCellsOf(row, line.whole, reader) ||
            (putsCowsFirst(words) && std::ranges::none_of(row, isAsciiLetter)));
}

class ClueListReader {
public:
    ClueListReader(const OpenRules& rules, const Columns& columns)
        : rules_(rules),
          open_(rules.length && rules.words ? rules.settled().alphabet() : rules.alphabet,
                rules.variant.bullsOnly, {}),
          columnsGiven_(!columns.empty()) {
        if (columnsGiven_) {
            table_ = Table{.columns = columns};
        }
    }

    ClueList read(std::istream& in) {
        ListLines(in, open_.codes()).forEach([this](ListLines& line) { take(line); });
        const ClueReader reader = settleLength();
        // `#1 6 8 2 0` could be a comment on 168 scoring 2,0, but not where all lines count on like this.
        const auto jumps = [](int one, int next) { return std::abs(one - next) != 1; };
        isNumberedThroughout_ = rows_ == 0 && hashNumbers_.size() > 1 &&
                                std::ranges::adjacent_find(hashNumbers_, jumps) == hashNumbers_.end();
        const auto firstRow = std::ranges::find(lines_, Line::Kind::Row, &Line::kind);
        ClueList list{.length = reader.length()};
        for (const Line& line : lines_) {
            if (!table_ && firstRow != lines_.end() && mayBeHeader(line, firstRow->text, reader)) {
                throw InputError(
                    atLine(line.number, fmt::format("{} looks like a header, but its columns are unknown; {}",
                                                    inQuotes(trimmed(line.whole)), kNameColumns)));
            }
            if (line.kind == Line::Kind::Comment) {
                continue;
            }
            if (const std::optional<std::string_view> skippedAs = whySkipped(line, reader)) {
                notes_[line.number] = noteOnSkipped(line.number, *skippedAs, line.text);
            } else if (!line.problem.empty()) {
                throw InputError(atLine(line.number, line.problem));
            } else {
                reader.addTo(list, line.row, [&] { return fmt::format("line {}", line.number); });
            }
        }
        const auto title = std::ranges::find(lines_, Line::Kind::Title, &Line::kind);
        if (list.clues.empty() && !headerSeen_ && title != lines_.end()) {
            reader.addTo(list, title->row,
                         [&] { return fmt::format("line {}", title->number); });  // says why not
        }
        for (auto& [number, note] : notes_) {
            list.notes.push_back(std::move(note));
        }
        return list;
    }

private:
    [[nodiscard]] Line lineOf(std::string_view text, std::size_t number) const {
        Line line{.number = number, .text = std::string(text), .row = {.text = std::string(text)}};
        try {
            line.row = table_ && !open_.isFact(text) ? table_->rowIn(text) : line.row;
        } catch (const InputError& error) {
            line.problem = error.what();
        }
        line.row.number = rows_ + 1;
        return line;
    }

    void take(ListLines& source) {
        if (source.content().empty()) {
            takeComment(source);
            return;
        }
        Line line = lineOf(source.content(), source.number());
        line.whole = source.whole();
        const bool above = rows_ == 0 && !headerSeen_;
        const bool isFact = open_.isFact(line.text);
        const bool isClue = line.problem.empty() && open_.isClue(line.row) &&
                            !(above && !table_ && withoutDates(line.text) != line.text);
        if ((!isFact && (rows_ == 0 || !isClue) && takeHeader(source, line, isClue)) ||
            (table_ && table_->isUnused(line.text)) || (!isFact && continuesRow(line, isClue))) {
            source.skip();
            return;
        }
        if (!isClue && !isFact && (above ? !hasScoreCells(line) : trimmed(line.text).ends_with('?'))) {
            line.kind = above ? Line::Kind::Title : Line::Kind::Question;
            source.countTitle();
        }
        rows_ += line.kind == Line::Kind::Row && !isFact ? 1 : 0;
        add(std::move(line));
    }

    void takeComment(ListLines& source) {
        std::string_view rest = source.comment();
        const std::string_view number = takeWhile(rest, isDigit);
        if (trimmed(source.whole()).starts_with('#') && !number.empty() && !trimmed(rest).empty() &&
            (number.size() == 1 || !open_.isClue(lineOf(source.comment(), 0).row))) {
            hashNumbers_.push_back(numberOf(number));
            Line line = lineOf(trimmed(source.whole()), source.number());
            line.kind = Line::Kind::Hashed;
            add(std::move(line));
            return;
        }
        if (rows_ == 0 && !table_ && source.number() <= kMaxTitles) {
            if (const std::optional<Table> table = headerIn(source.comment());
                table && table->doubt.empty()) {
                useHeader(*table, source.number());
            } else {
                Line line = lineOf(source.comment(), source.number());
                line.kind = Line::Kind::Comment;
                line.whole = source.whole();
                add(std::move(line));
            }
        }
        source.skip();
    }

    void add(Line line) {
        checkRoom(lines_.size() - std::min(lines_.size(), skippable_), kMaxClues, "clues");
        skippable_ += line.kind == Line::Kind::Row || line.kind == Line::Kind::Hashed ? 0 : 1;
        lines_.push_back(std::move(line));
    }

    static bool hasScoreCells(const Line& line) {
        return line.row.guessEnd && hasDigit(std::string_view(line.row.text).substr(*line.row.guessEnd));
    }

    // A guess that stands alone takes a score in words from the next line. `Entry denied` may be between.
    bool continuesRow(const Line& line, bool isClue) {
        if (lines_.empty() || table_ || lines_.back().kind == Line::Kind::Comment ||
            !open_.isCodeAlone(lines_.back().row)) {
            return false;
        }
        const std::string folded = fold(line.text);
        if (std::ranges::all_of(tokenize(folded), [](const Token& word) {
                return word.is(Role::Padding) || isOneOf(word.text, "> .");
            })) {
            return true;
        }
        const ScoreNotation notation = open_.notationOf(line.text);
        Line& before = lines_.back();
        const bool isSentence = notation.form == Form::Hint &&
                                (open_.isScore(notation) || (before.kind == Line::Kind::Row && !isClue));
        if (notation.form != Form::Labelled && !isSentence) {
            return false;
        }
        before.text = before.row.text += '\t' + line.text;
        rows_ += std::exchange(before.kind, Line::Kind::Row) == Line::Kind::Row ? 0 : 1;
        return true;
    }

    [[nodiscard]] std::optional<Table> headerIn(std::string_view text) const {
        return Table::ofClueHeader(text, rules_.variant.bullsOnly);
    }

    bool takeHeader(const ListLines& source, const Line& line, bool isClue) {
        std::optional<Table> table = headerIn(line.text);
        if ((!table || !table->doubt.empty()) && source.whole() != line.text) {
            const std::optional<Table> withHashes = headerIn(source.whole());  // `Guess, # Cows, # Bulls`
            table = withHashes ? withHashes : table;
        }
        // Where letters are symbols, `guess,black,white` is also a clue.
        const std::string folded = fold(line.text);
        if (isClue && (hasDigit(line.text) || !hasRole(tokenize(folded), Role::GuessHeading))) {
            return false;
        }
        const bool namesCells =
            rows_ == 0 && !headerSeen_ && line.row.guessEnd && !hasScoreCells(line) &&
            !(hasDigit(line.text) && open_.codes().tryRead(line.row.text.substr(0, *line.row.guessEnd)));
        if (columnsGiven_ && (table || namesCells)) {
            notes_[line.number] =
                noteOnSkipped(line.number, "a header, because the columns were given", source.whole());
        } else if (table && !table->doubt.empty()) {
            throw InputError(fmt::format("the header {} does not show {}; {}",
                                         inQuotes(trimmed(source.whole())), table->doubt, kNameColumns));
        } else if (table) {
            useHeader(*table, line.number);
        } else {
            return false;
        }
        headerSeen_ = true;
        return true;
    }

    void useHeader(const Table& table, std::size_t number) {
        checkRoom(notes_.size(), kMaxClues, "headers");
        table_ = table;
        notes_[number] = fmt::format("line {} is a header, and its columns are read as {}", number,
                                     writeColumns(table.columns));
    }

    [[nodiscard]] ClueReader settleLength() const {
        const bool allHashed = rows_ == 0;
        std::vector<ClueRow> rows;
        std::vector<std::size_t> numbers;
        for (const Line& line : lines_) {
            if (line.kind == Line::Kind::Row || (line.kind == Line::Kind::Hashed && allHashed)) {
                rows.push_back(line.row);
                numbers.push_back(line.number);
            }
        }
        return ClueReader::of(rows, rules_,
                              [&](std::size_t index) { return fmt::format("line {}", numbers[index]); });
    }

    // Empty for a line that must be read as a row.
    [[nodiscard]] std::optional<std::string_view> whySkipped(const Line& line,
                                                             const ClueReader& reader) const {
        if (line.kind == Line::Kind::Row) {
            return std::nullopt;
        }
        if (line.kind == Line::Kind::Hashed) {
            return isNumberedRow(line, reader) ? std::nullopt : std::optional<std::string_view>("a comment");
        }
        const bool countsRows = trimmed(line.text) == std::to_string(rows_);
        if (!countsRows && holdsCodeOrScore(withoutDates(line.text), reader)) {
            return std::nullopt;
        }
        return line.kind == Line::Kind::Title ? "a title" : "a question";
    }

    // After `#2` comes a code or something like one, and the line is no row with a `#` put before it.
    [[nodiscard]] bool isNumberedRow(const Line& line, const ClueReader& reader) const {
        const std::string_view comment = std::string_view(line.text).substr(1);
        std::string_view rest = comment;
        takeWhile(rest, isDigit);
        const char mark = rest.front();
        const auto isNumberedAlike = [&](const Line& other) {
            std::string_view text = trimmed(other.text);
            return other.kind == Line::Kind::Row && takeWhile(text, isDigit).size() == 1 &&
                   text.starts_with(mark);
        };
        const auto first = std::ranges::find(lines_, Line::Kind::Row, &Line::kind);
        if ((!isBlank(mark) && first != lines_.end() && isNumberedAlike(*first)) ||
            (!isNumberedThroughout_ && !line.row.guessEnd &&
             reader.isClue({.text = std::string(comment), .order = line.row.order}))) {
            return false;
        }
        std::string_view afterWord = rest.substr(1);
        const std::string_view word = reader.codes().takeWord(afterWord);
        const bool likeCode = word.size() > 2 && reader.codes().resemblesCode(word) &&
                              (hasDigit(word) || !reader.notationOf(afterWord).meanings.empty());
        return reader.isClue(line.row) || likeCode ||
               (hasDigit(word) && reader.length() && reader.startsWithCode(rest.substr(1)));
    }

    OpenRules rules_;
    ClueReader open_;  // of any length
    bool columnsGiven_;
    std::optional<Table> table_;
    bool headerSeen_ = false;  // unlike one in a comment, no title may follow it
    std::vector<Line> lines_;
    std::size_t rows_ = 0;  // with a guess, so far
    std::size_t skippable_ = 0;
    std::vector<int> hashNumbers_;
    bool isNumberedThroughout_ = false;
    std::map<std::size_t, std::string> notes_;  // by line
};

}  // namespace

ClueList readClueList(std::istream& in, const OpenRules& rules, const Columns& columns) {
    return ClueListReader(rules, columns).read(in);
}

ClueList readClueList(std::string_view text, const OpenRules& rules, const Columns& columns) {
    std::istringstream in{std::string(text)};
    return readClueList(in, rules, columns);
}

}  // namespace bullcow
