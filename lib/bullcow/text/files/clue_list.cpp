// The rules of docs/input.md for clue files. A first pass sorts the lines by their form. The rows
// then settle the length, and a second pass checks that no line which is to be skipped holds a
// code or a score. So a row is read or refused, and never lost.

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <sstream>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/text/files/list_lines.h"
#include "bullcow/text/files/table.h"
#include "bullcow/text/files/titles.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

enum class Kind : std::uint8_t {
    Row,
    Title,    // above the rows
    Aside,    // below them: a question such as `What is the code?`, or a label such as `Hint 2`
    Hashed,   // `#2 614 0 1` is a numbered row, and `#614 0 1` a comment
    Comment,  // above the rows, where it may be a header
};

struct Line {
    Kind kind = Kind::Row;
    std::size_t number = 0;
    std::string text;  // without its comment
    std::string whole;
    ClueRow row;
    std::string problem;  // why it does not fit the columns

    [[nodiscard]] std::string name() const { return fmt::format("line {}", number); }

    [[nodiscard]] bool hasScoreCells() const {
        return row.guessEnd && hasDigit(row.text.substr(*row.guessEnd));
    }

    [[nodiscard]] std::string doubtOn(std::string_view what) const {
        return fmt::format(
            "{} looks like a header, but does not show {}; name the columns Guess, Bulls and Cows, "
            "or give their order, as in --columns guess,cows,bulls",
            inQuotes(trimmed(whole)), what);
    }
};

class ClueListReader {
public:
    ClueListReader(const OpenRules& rules, const Columns& columns)
        : rules_(rules),
          open_(rules.length && rules.words ? rules.settled().alphabet() : rules.alphabet,
                rules.variant.bullsOnly, {}),
          columnsGiven_(!columns.empty()),
          table_(columnsGiven_ ? std::optional(Table{.columns = columns}) : std::nullopt) {}

    ClueList read(std::istream& in) {
        ListLines(in, open_.codes()).forEach([this](ListLines& source) {
            source.content().empty() ? takeComment(source) : take(source);
        });
        const ClueReader reader = settleLength();
        const auto firstRow = std::ranges::find(lines_, Kind::Row, &Line::kind);
        ClueList list{.length = reader.length()};
        for (const Line& line : lines_) {
            if (!table_ && firstRow != lines_.end() && mayBeHeader(line, *firstRow, reader)) {
                throw InputError(atLine(line.number, line.doubtOn("what its columns hold")));
            }
            if (isRow(line, reader)) {
                if (!line.problem.empty()) {
                    throw InputError(atLine(line.number, line.problem));
                }
                reader.addTo(list, line.row, line.name() + whyNotSkipped(line, reader));
            } else if (line.kind != Kind::Comment) {
                const std::string_view other =
                    line.kind == Kind::Hashed ? "a comment" : "a question or a label";
                notes_[line.number] =
                    noteOnSkipped(line.number, line.kind == Kind::Title ? "a title" : other, line.text);
            }
        }
        const auto title = std::ranges::find(lines_, Kind::Title, &Line::kind);
        if (list.clues.empty() && !headerSeen_ && title != lines_.end()) {
            reader.addTo(list, title->row, title->name());  // says why it is no row
        }
        for (auto& [number, note] : notes_) {
            list.notes.push_back(std::move(note));
        }
        return list;
    }

private:
    [[nodiscard]] Line lineOf(Kind kind, std::string_view text, const ListLines& source) const {
        Line line{kind, source.number(), std::string(text), std::string(source.whole()), {std::string(text)}};
        try {
            line.row = table_ && !open_.isFact(text) ? table_->rowIn(text) : line.row;
        } catch (const InputError& error) {
            line.problem = error.what();
        }
        line.row.number = rows_ + 1;
        return line;
    }

    void add(Line line) {
        if (line.kind == Kind::Row || line.kind == Kind::Hashed) {
            checkRoom(clues_++, kMaxClues, "clues");
        }
        lines_.push_back(std::move(line));
    }

    void take(ListLines& source) {
        Line line = lineOf(Kind::Row, source.content(), source);
        if (open_.isFact(line.text)) {
            add(std::move(line));
            return;
        }
        const bool above = rows_ == 0 && !headerSeen_;
        const bool isDate = above && !table_ && withoutDates(line.text) != line.text;
        const bool isClue = line.problem.empty() && !isDate && open_.isClue(line.row);
        if (((rows_ == 0 || !isClue) && takeHeader(line, isClue)) ||
            (table_ ? table_->isUnused(line.text) : continuesRow(line, isClue))) {
            source.skip();
            return;
        }
        if (!isClue && (above ? !line.hasScoreCells() : isAside(line.text))) {
            line.kind = above ? Kind::Title : Kind::Aside;
            source.countTitle();
        }
        rows_ += line.kind == Kind::Row ? 1 : 0;
        add(std::move(line));
    }

    void takeComment(ListLines& source) {
        std::string_view rest = source.comment();
        const std::string_view number = takeWhile(rest, isDigit);
        if (trimmed(source.whole()).starts_with('#') && !number.empty() && !trimmed(rest).empty() &&
            (number.size() == 1 || !open_.isClue(lineOf(Kind::Comment, source.comment(), source).row))) {
            add(lineOf(Kind::Hashed, trimmed(source.whole()), source));
            return;
        }
        source.skip();
        if (rows_ == 0 && !table_ && source.number() <= kMaxTitles) {
            const std::optional<Table> table =
                Table::ofClueHeader(source.comment(), rules_.variant.bullsOnly);
            table && table->doubt.empty() ? useHeader(*table, source.number())
                                          : add(lineOf(Kind::Comment, source.comment(), source));
        }
    }

    // A guess that stands alone takes a score in words from the next line. `Entry denied` may be between.
    bool continuesRow(const Line& line, bool isClue) {
        if (lines_.empty() || lines_.back().kind > Kind::Title || !open_.isCodeAlone(lines_.back().row)) {
            return false;
        }
        const ScoreNotation notation = open_.notationOf(line.text);
        const bool isSentence =
            notation.form == ScoreNotation::Form::Hint && (!isClue || notation.problem.empty());
        if (notation.form != ScoreNotation::Form::Labelled && !isSentence) {
            return fold(line.text).find("entry denied") != std::string::npos && !hasDigit(line.text);
        }
        Line& before = lines_.back();
        if (before.kind == Kind::Title && notation.meanings.empty() && !hasDigit(before.text)) {
            return false;  // in a game of letters, `Hints` and `Here they are` are two titles
        }
        before.text = before.row.text += '\t' + line.text;
        rows_ += std::exchange(before.kind, Kind::Row) == Kind::Row ? 0 : 1;
        return true;
    }

    bool takeHeader(const Line& line, bool isClue) {
        // Where letters are symbols, `guess,black,white` is also a clue.
        if (isClue && (hasDigit(line.text) || !hasRole(tokenize(fold(line.text)), Role::GuessHeading))) {
            return false;
        }
        std::optional<Table> table = Table::ofClueHeader(line.text, rules_.variant.bullsOnly);
        if ((!table || !table->doubt.empty()) && line.whole != line.text) {  // `Guess, # Cows, # Bulls`
            const std::optional<Table> withHashes = Table::ofClueHeader(line.whole, rules_.variant.bullsOnly);
            table = withHashes ? withHashes : table;
        }
        const bool namesCells =
            rows_ == 0 && !headerSeen_ && line.row.guessEnd && !line.hasScoreCells() &&
            !(hasDigit(line.text) && open_.codes().tryRead(line.row.text.substr(0, *line.row.guessEnd)));
        if (columnsGiven_ && (table || namesCells)) {
            notes_[line.number] =
                noteOnSkipped(line.number, "a header, because the columns were given", line.whole);
        } else if (!table) {
            return false;
        } else if (!table->doubt.empty()) {
            throw InputError(line.doubtOn(table->doubt));
        } else {
            useHeader(*table, line.number);
        }
        checkRoom(notes_.size() - 1, kMaxClues, "headers");
        headerSeen_ = true;
        return true;
    }

    void useHeader(const Table& table, std::size_t number) {
        table_ = table;
        notes_[number] = fmt::format("line {} is a header, and its columns are read as {}", number,
                                     writeColumns(table.columns));
    }

    [[nodiscard]] ClueReader settleLength() const {
        std::vector<ClueRow> rows;
        std::vector<const Line*> sources;
        for (const Line& line : lines_) {
            if (line.kind == Kind::Row || (line.kind == Kind::Hashed && rows_ == 0)) {
                rows.push_back(line.row);
                sources.push_back(&line);
            }
        }
        return ClueReader::of(rows, rules_, [&](std::size_t index) { return sources[index]->name(); });
    }

    // For a line of prose that is about to be refused as a row.
    static std::string whyNotSkipped(const Line& line, const ClueReader& reader) {
        std::string_view rest = line.text;
        const std::string_view word = reader.codes().takeWord(rest);
        if (line.kind == Kind::Hashed || line.row.guessEnd || !isAsciiLetter(word.empty() ? ' ' : word[0]) ||
            reader.codes().resemblesCode(word) || lookUp(fold(word)).is(Role::RowLabel) ||
            reader.isFact(line.text)) {
            return "";
        }
        return line.kind == Kind::Title ? " holds a code or a score, so it must be a clue"
                                        : " is among the rows, so it must be a clue or a fact";
    }

    // Whether a line that names no known columns could change what the numbers of the rows mean.
    static bool mayBeHeader(const Line& line, const Line& firstRow, const ClueReader& reader) {
        if ((line.kind != Kind::Title && line.kind != Kind::Comment) ||
            (hasDigit(line.text) && holdsCodeOrScore(line.text, reader))) {
            return false;
        }
        if (line.kind == Kind::Comment) {
            return hasCellsOf(firstRow.text, line.whole) && hasColumnWord(line.text) &&
                   !reader.isClue(line.row);
        }
        return hasCellsOf(firstRow.text, line.whole) ||
               (putsCowsFirst(line.whole) && std::ranges::none_of(firstRow.text, isAsciiLetter));
    }

    [[nodiscard]] bool isRow(const Line& line, const ClueReader& reader) const {
        if (line.kind == Kind::Title || line.kind == Kind::Aside) {
            return trimmed(line.text) != std::to_string(rows_) &&
                   holdsCodeOrScore(withoutDates(line.text), reader);
        }
        return line.kind == Kind::Row || (line.kind == Kind::Hashed && isNumberedRow(line, reader));
    }

    // After `#2` comes a code, or something like one. Among rows without a `#`, it must not be one
    // of them that was commented out, such as `#2. 614 0 1` or `#6 8 2 1 0`.
    [[nodiscard]] bool isNumberedRow(const Line& line, const ClueReader& reader) const {
        std::string_view rest = std::string_view(line.text).substr(1);
        const ClueRow uncommented{.text = std::string(rest), .order = line.row.order};
        takeWhile(rest, isDigit);
        if (rows_ > 0 && (isAmong(rest.front(), ".),;") || reader.isClue(uncommented))) {
            return false;
        }
        const bool startsWithCode = reader.length() && reader.startsWithCode(rest.substr(1));
        const std::string_view word = reader.codes().takeWord(rest);
        const bool likeCode = word.size() > 2 && reader.codes().resemblesCode(word);
        return reader.isClue(line.row) ||
               ((startsWithCode || likeCode) && (hasDigit(word) || hasDigit(rest)));
    }

    OpenRules rules_;
    ClueReader open_;  // of any length
    bool columnsGiven_;
    std::optional<Table> table_;
    bool headerSeen_ = false;  // unlike one in a comment, no title may follow it
    std::vector<Line> lines_;
    std::size_t rows_ = 0;                      // with a guess, so far
    std::size_t clues_ = 0;                     // with facts too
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
