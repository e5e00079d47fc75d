// The rules of docs/input.md for clue files. A first pass sorts the lines by their form. The rows
// then settle the length, and a second pass checks that no line which is to be skipped holds a
// code or a score. So a row is read or refused, and never lost.

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/text/files/list_lines.h"
#include "bullcow/text/files/table.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

/// The line without its dates, which would pass for clues: `2031-01-02` for 2031 scoring 1,2.
std::string withoutDates(std::string_view line) {
    std::string text(line);
    std::string shape(line);
    std::ranges::replace_if(shape, isDigit, '0');
    const bool namesMonth = hasRole(tokenize(fold(line)), Role::Month);
    for (const std::string_view date : {"0000-00-00", "0000/00/00", "00-00-0000", "0/00/0000", "0/0/0000",
                                        "0.00.0000", "0.0.0000", " 0000"}) {
        const std::size_t at = shape.find(date);
        if (at != std::string::npos &&
            (date[0] != ' ' || (namesMonth && isOneOf(text.substr(at + 1, 2), "19 20")))) {
            return text.replace(at, date.size(), " date");
        }
    }
    return text;
}

/// Whether the line is a question, or only a label such as `Hint 2:`.
bool isAside(std::string_view line) {
    std::string_view rest = trimmed(line);
    const bool labelled = lookUp(fold(takeWhile(rest, isAsciiLetter))).is(Role::RowLabel);
    return rest.ends_with('?') ||
           (labelled && rest.find_first_not_of(" #:.0123456789") == std::string_view::npos &&
            std::ranges::count_if(rest, isDigit) == 1);
}

/// Whether the line holds a code of the reader's length, or ends in a score.
bool holdsCodeOrScore(std::string_view line, const ClueReader& reader) {
    using Form = ScoreNotation::Form;
    const CodeReader& codes = reader.codes();
    const bool proseIsCode = codes.tryRead("the").has_value();  // so that a code counts only at the start
    const std::string folded = fold(line);
    std::string_view start = trimmed(line);
    start = takeWhile(start, isAsciiLetter).substr(0, reader.length().value_or(0));
    if (!proseIsCode && reader.startsWithCode(start)) {
        return true;  // the guess runs into its score, as in `RGBYxnone`
    }
    for (const Token& token : tokenize(folded)) {
        const std::string_view before(folded.data(), token.text.data());
        const std::string_view rest = std::string_view(folded).substr(before.size());
        const bool mayBeCode = before.empty() || !proseIsCode || isNumber(token.text);
        // `Puzzle 12`, `Part B` and `Work it out` end in a score only by chance.
        const ScoreNotation notation = reader.notationOf(rest);
        const bool deliberate =
            notation.form == Form::Pair || notation.form == Form::Labelled || notation.form == Form::Hint;
        if ((mayBeCode && (reader.startsWithCode(rest) || reader.startsWithCode(token.text))) ||
            (!notation.meanings.empty() && (deliberate || codes.resemblesCode(before)))) {
            return true;
        }
    }
    return false;
}

/// Whether a line has separators, and as many cells as a row whose numbers have no labels.
bool hasCellsOf(std::string_view row, std::string_view line) {
    const char separator = separatorOf(line);
    const Cells cells = withoutEmptyTail(splitCells(row, separator));
    const Cells headings = withoutEmptyTail(splitCells(line, separator));
    // Any title has spaces, so there it must be like `Guess Orange Purple`, and unlike `Guess the code`.
    const bool isTabular =
        separator != ' ' || (headings.size() > 1 && lookUp(fold(headings[0])).is(Role::GuessHeading) &&
                             !isOneOf(fold(headings[1]), "the my a it"));
    return isTabular && cells.size() > 1 && headings.size() >= cells.size() &&
           (cells.size() > 2 || std::ranges::none_of(cells.back(), isAsciiLetter));
}

/// Whether a line has a word for the guess, the bulls or the cows.
bool hasColumnWord(std::string_view line) {
    return std::ranges::any_of(tokenize(fold(line)), [](const Token& word) {
        return word.is(Role::GuessHeading) || word.is(Role::Place) || (word.text.size() > 1 && word.label());
    });
}

/// Whether a line speaks of cows before bulls. The game's name, `Cows and Bulls`, does not count.
bool putsCowsFirst(std::string_view line) {
    const std::string folded = fold(line);
    const std::vector<Token> words = tokenize(folded);
    const auto firstOf = [&](std::string_view stem, Role label, Role verdict) {
        return std::ranges::find_if(words, [&](const Token& word) {
            return word.text.starts_with(stem) || (word.text.size() > 1 && word.is(label)) ||
                   word.is(verdict);
        });
    };
    const auto cow = firstOf("cow", Role::Cow, Role::Bad);
    const auto bull = firstOf("bull", Role::Bull, Role::Correct);
    return cow < bull && bull != words.end() && (bull - cow != 2 || !(cow + 1)->is(Role::Padding));
}

enum class Kind : std::uint8_t {
    Row,
    Title,    // above the rows
    Aside,    // below them: a question such as `What is the code?`, or a label such as `Hint 2`
    Hashed,   // `#2 614 0 1` is a numbered row, and `#614 0 1` a comment
    Comment,  // above the rows, with a word that could make it a header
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
          open_(rules.length ? rules.alphabetFor(rules.length) : rules.alphabet, rules.variant.bullsOnly, {}),
          columnsGiven_(!columns.empty()),
          table_(columnsGiven_ ? std::optional(Table{.columns = columns}) : std::nullopt) {}

    ClueList read(std::istream& in) {
        forEachLine(in, open_.codes(), [this](const ListLine& line) {
            return line.content.empty() ? takeComment(line) : take(line);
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
        list.notes = listOf(notes_, [](const auto& note) { return note.second; });
        return list;
    }

private:
    [[nodiscard]] Line lineOf(Kind kind, std::string_view text, const ListLine& source) const {
        Line line{kind, source.number, std::string(text), std::string(source.whole), {std::string(text)}};
        try {
            line.row = table_ && !open_.isFact(text) ? table_->rowIn(text) : line.row;
        } catch (const InputError& error) {
            line.problem = error.what();
        }
        line.row.number = rows_ + 1;
        return line;
    }

    LineUse add(Line line) {
        const Kind kind = lines_.emplace_back(std::move(line)).kind;
        if (kind == Kind::Row || kind == Kind::Hashed) {
            checkLimit(++clues_, kMaxClues, "a list", "clues");
            return LineUse::Row;
        }
        return kind == Kind::Comment ? LineUse::Skipped : LineUse::Title;
    }

    LineUse take(const ListLine& source) {
        Line line = lineOf(Kind::Row, source.content, source);
        if (open_.isFact(line.text)) {
            return add(std::move(line));
        }
        const bool above = rows_ == 0 && !headerSeen_;
        const bool isDate = above && !table_ && withoutDates(line.text) != line.text;
        const bool isClue = line.problem.empty() && !isDate && open_.isClue(line.row);
        if (((rows_ == 0 || !isClue) && takeHeader(line, isClue)) ||
            (table_ ? table_->isUnused(line.text) : continuesRow(line, isClue))) {
            return LineUse::Skipped;
        }
        if (!isClue && (above ? !line.hasScoreCells() : isAside(line.text))) {
            line.kind = above ? Kind::Title : Kind::Aside;
        }
        rows_ += line.kind == Kind::Row ? 1 : 0;
        return add(std::move(line));
    }

    LineUse takeComment(const ListLine& source) {
        std::string_view rest = source.comment;
        const std::string_view number = takeWhile(rest, isDigit);
        if (trimmed(source.whole).starts_with('#') && !number.empty() && !trimmed(rest).empty() &&
            (number.size() == 1 || !open_.isClue(lineOf(Kind::Comment, source.comment, source).row))) {
            return add(lineOf(Kind::Hashed, trimmed(source.whole), source));
        }
        constexpr std::size_t kMostBytesChecked = 500'000;  // so that endless comments are refused soon
        if (rows_ == 0 && !table_ && (commentBytes_ += source.whole.size()) <= kMostBytesChecked) {
            const std::optional<Table> table = Table::ofClueHeader(source.comment, rules_.variant.bullsOnly);
            if (!table || !table->doubt.empty()) {
                return hasColumnWord(source.comment) ? add(lineOf(Kind::Comment, source.comment, source))
                                                     : LineUse::Skipped;
            }
            useHeader(*table, source.number);
        }
        return LineUse::Skipped;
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
        checkLimit(notes_.size(), kMaxClues, "a list", "headers");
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
            (hasDigit(line.text) && holdsCodeOrScore(line.text, reader)) ||
            (line.kind == Kind::Comment && reader.isClue(line.row))) {
            return false;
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
        const ClueRow uncommented{.text = std::string(rest), .cowsFirst = line.row.cowsFirst};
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
    std::size_t commentBytes_ = 0;              // above the rows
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
