#include "bullcow/text/files/titles.h"

#include <algorithm>

#include "bullcow/text/files/table.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/unicode.h"

namespace bullcow {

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

bool isAside(std::string_view line) {
    std::string_view rest = trimmed(line);
    const bool labelled = lookUp(fold(takeWhile(rest, isAsciiLetter))).is(Role::RowLabel);
    return rest.ends_with('?') ||
           (labelled && rest.find_first_not_of(" #:.0123456789") == std::string_view::npos &&
            std::ranges::count_if(rest, isDigit) == 1);
}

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

bool hasColumnWord(std::string_view line) {
    return std::ranges::any_of(tokenize(fold(line)), [](const Token& word) {
        return word.is(Role::GuessHeading) || word.is(Role::Place) || (word.text.size() > 1 && word.label());
    });
}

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

}  // namespace bullcow
