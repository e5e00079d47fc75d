#include "bullcow/text/clue_row.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

using Form = ScoreNotation::Form;

// In `682 - 1 0`, `682- 1 0` and `682-1-0` the first dash only ends the guess; in `682 -1` it is a cow.
std::string_view withoutJoiningDash(std::string_view score) {
    const std::string_view signedScore = trimmed(score);
    if (!signedScore.starts_with('-') || signedScore.size() == 1) {
        return score;
    }
    const std::string_view rest = signedScore.substr(1);
    const bool joins = isBlank(rest.front())
                           ? std::ranges::any_of(rest, isAlphanumeric)
                           : !isBlank(score.front()) && (isAlphanumeric(rest.front()) || rest.front() == '?');
    return joins ? rest : score;
}

std::string_view withoutLeadingMarks(std::string_view text) {
    takeWhile(text, [](char byte) { return isBlank(byte) || isAmong(byte, ":,;|>\""); });
    return trimmed(text);
}

// What follows the first part of a label: a bullet, a word such as `Guess`, or a number such as
// `2.`, `(2)` or `#2`. A bare number could be a guess, so it must be the row's own or follow a word.
std::optional<std::string_view> afterLabel(std::string_view text, std::size_t rowNumber, bool afterWord) {
    std::string_view rest = withoutLeadingMarks(text);
    if (const std::string_view bullet = firstCharacter(rest).bytes;
        isOneOf(bullet, "* • ·") || rest.starts_with("- ")) {
        return rest.substr(bullet.size());
    }
    if (const std::string word = fold(takeWhile(rest, isAsciiLetter)); !word.empty()) {
        const bool isLabel =
            lookUp(word).is(Role::RowLabel) || lookUp(word).is(Role::Ordinal) ||
            (word.size() == 1 && (rest.starts_with(')') || (afterWord && rest.starts_with(':'))));
        return isLabel ? std::optional(rest.substr(rest.starts_with('.') ? 1 : 0)) : std::nullopt;
    }
    const bool hashed = isAmong('#', takeWhile(rest, [](char byte) { return isAmong(byte, "#([ "); }));
    const std::string_view digits = takeWhile(rest, isDigit);
    if (!digits.empty() && isOneOf(rest.substr(0, 2), "st nd rd th")) {
        return rest.substr(2);
    }
    const bool closed =
        rest.starts_with(')') || rest.starts_with(']') || rest.starts_with(". ") || rest.starts_with(".\t");
    const bool isCounter = hashed || (rowNumber > 0 && digits == std::to_string(rowNumber)) ||
                           (digits.size() <= 2 && (closed || afterWord)) ||
                           (digits.size() == 1 && rest.starts_with(": "));
    if (digits.empty() || !isCounter || rest.empty() ||
        (!closed && (isAlphanumeric(rest.front()) || rest.front() == '.'))) {
        return std::nullopt;
    }
    return rest.substr(closed || rest.front() == '-' ? 1 : 0);
}

// The row, and then the row without more and more of its label, as in `Clue 2: Code 4 1 3`.
std::vector<std::string_view> startsOf(std::string_view text, std::size_t rowNumber) {
    constexpr std::size_t kMostParts = 5;
    std::vector<std::string_view> starts{text};
    bool numbered = false;
    while (starts.size() <= kMostParts) {
        const std::string_view label = text.substr(0, text.size() - starts.back().size());
        const auto rest = afterLabel(starts.back(), rowNumber, std::ranges::any_of(label, isAsciiLetter));
        const bool isNumber = rest && hasDigit(starts.back().substr(0, starts.back().size() - rest->size()));
        if (!rest || (isNumber && numbered)) {
            break;
        }
        numbered = numbered || isNumber;
        starts.push_back(*rest);
    }
    return starts;
}

}  // namespace

Rules ClueReader::scoringRules(int length) const {
    return Rules(length, codes_.alphabet(), {.bullsOnly = bullsOnly_});
}

bool ClueReader::fits(const std::optional<Code>& guess) const {
    return guess && guess->length() == length_.value_or(guess->length());
}

ScoreNotation ClueReader::notationOf(std::string_view text) const {
    return parseScore(withoutJoiningDash(text), scoringRules(length_.value_or(kMaxLength)));
}

std::optional<ClueReader::FactText> ClueReader::factIn(std::string_view text) const {
    const std::string_view whole = text;
    takeWhile(text, [](char byte) { return isBlank(byte) || isAmong(byte, "\"-*|>"); });
    const std::string name = fold(takeWhile(text, isAsciiLetter));
    for (const Clue::Kind kind : kFactKinds) {
        if (name != factName(kind) ||
            (!text.empty() && !isBlank(text.front()) && !isAmong(text.front(), ":=,;"))) {
            continue;
        }
        // In a game of letters, `with 1 2` and `with: one bull` are guesses, and `with b` is a fact.
        const bool spaced = !text.empty() && isBlank(text.front());
        const Form form = fits(codes_.tryRead(name)) ? notationOf(text).form : Form::None;
        std::string_view rest = text;
        const bool symbolFollows = codes_.symbolNamed(codes_.takeWord(rest)).has_value();
        rest = whole;
        const bool isSymbolOfGuess =
            codes_.symbolNamed(codes_.takeWord(rest)) && isClue({.text = std::string(whole)});
        if (!isSymbolOfGuess && (form == Form::None || (spaced && (form == Form::Pegs || symbolFollows)))) {
            return FactText{kind, text.substr(text.empty() ? 0 : 1)};
        }
    }
    return std::nullopt;
}

// A cut after each word of the text, which is the end of the row, for as long as the words are
// separated alike. Columns leave only one cut.
std::vector<ClueReader::Cut> ClueReader::cutsOf(const ClueRow& row, std::string_view text) const {
    if (const std::string_view whole = row.text; row.guessEnd) {
        return {{whole.substr(0, *row.guessEnd), whole.substr(*row.guessEnd), true}};
    }
    std::vector<Cut> cuts;
    std::optional<std::string> innerGap;
    std::string_view rest = text;
    const bool runTogether = codes_.tryRead(codes_.takeWord(rest)).value_or(Code()).length() > 1;
    while (cuts.size() <= kMaxLength) {
        const std::string_view score = rest;
        const std::string_view word = codes_.takeWord(rest);
        std::string gap(score.substr(0, word.data() - score.data()));
        std::erase(gap, ' ');
        cuts.push_back({.guess = text.substr(0, text.size() - score.size()),
                        .score = withoutJoiningDash(score),
                        .marked = gap != innerGap && gap.find_first_of(":;=>|\t\"([") != std::string::npos});
        const bool endsLabel = score.starts_with(": ") || score.starts_with(')');
        if (runTogether || word.empty() || endsLabel || gap != innerGap.value_or(gap)) {
            break;
        }
        innerGap = gap;
    }
    return cuts;
}

std::optional<RowReading> ClueReader::readingOf(const Cut& cut, bool cowsFirst) const {
    const std::optional<Code> guess = codes_.tryRead(cut.guess);
    if (!guess) {
        return std::nullopt;
    }
    const Rules rules = scoringRules(guess->length());
    const ScoreNotation notation = parseScore(cut.score, rules, cowsFirst);
    const std::vector<Clue> meanings = notation.meaningsUnder(rules);
    if (meanings.size() != 1) {
        return std::nullopt;
    }
    std::string_view words = notation.form == Form::Hint ? cut.score : "";
    takeWhile(words, [](char byte) { return isAscii(byte) && !isAlphanumeric(byte); });
    words = words.substr(0, words.find_last_not_of(" \t\"|,;") + 1);
    return RowReading{.clue = {*guess, meanings[0].score, meanings[0].kind},
                      .marked = cut.marked,
                      .hint = printable(words)};
}

// Of any length, the longest first. A label is taken off only as far as is needed.
std::vector<RowReading> ClueReader::readingsOf(const ClueRow& row, bool untilOneFits) const {
    std::vector<RowReading> readings;
    for (const std::string_view start : startsOf(row.text, row.number)) {
        // `Guess 68: 3 0` has an impossible score, and is not guess number 68 of a game of one place.
        const bool numbered = hasDigit(std::string_view(row.text).substr(0, row.text.size() - start.size()));
        for (std::vector<Cut> cuts = cutsOf(row, start); !cuts.empty(); cuts.pop_back()) {
            std::optional<RowReading> reading = readingOf(cuts.back(), row.cowsFirst);
            if (reading && (!numbered || length_ == 1 || reading->clue.guess.length() > 1)) {
                if (fits(readings.emplace_back(std::move(*reading)).clue.guess) && untilOneFits) {
                    break;
                }
            }
        }
        if (!readings.empty()) {
            break;
        }
    }
    return readings;
}

bool ClueReader::isClue(const ClueRow& row) const {
    return std::ranges::any_of(readingsOf(row, true),
                               [&](const RowReading& reading) { return fits(reading.clue.guess); });
}

bool ClueReader::startsWithCode(std::string_view text) const {
    return std::ranges::any_of(startsOf(text, 1), [&](std::string_view start) {
        return std::ranges::any_of(cutsOf({}, start),
                                   [&](const Cut& cut) { return fits(codes_.tryRead(cut.guess)); });
    });
}

bool ClueReader::isCodeAlone(const ClueRow& row) const {
    return std::ranges::any_of(startsOf(row.text, row.number),
                               [&](std::string_view start) { return fits(codes_.tryRead(start)); });
}

RowReading ClueReader::read(const ClueRow& row) const {
    if (const std::optional<FactText> fact = row.guessEnd ? std::nullopt : factIn(row.text)) {
        return {.clue = readFact(fact->kind, fact->value, codes_, length_)};
    }
    for (RowReading& reading : readingsOf(row, true)) {
        if (fits(reading.clue.guess)) {
            return std::move(reading);
        }
    }
    refuse(row);
}

// The readers of codes and scores say what is wrong with the cut that comes nearest to a clue.
void ClueReader::refuse(const ClueRow& row) const {
    const std::string_view text = row.text;
    std::vector<Cut> cuts;
    for (const std::string_view start : startsOf(text, row.number)) {
        const std::vector<Cut> more = cutsOf(row, start);
        cuts.insert(cuts.begin(), more.begin(), more.end());
    }
    const Cut& nearest = *std::ranges::max_element(cuts, {}, [&](const Cut& cut) {
        const ScoreNotation notation = notationOf(cut.score);
        const bool hasScore = !notation.meanings.empty();
        const std::optional<Code> guess = codes_.tryRead(cut.guess);
        return std::tuple(hasScore && cut.marked, length_ && fits(guess), hasScore,
                          notation.form == Form::Hint && guess ? guess->length() : 0);
    });
    const Rules rules = scoringRules(codes_.read(nearest.guess, length_).length());
    std::ignore = soleMeaning(parseScore(nearest.score, rules, row.cowsFirst),
                              withoutLeadingMarks(nearest.score), rules);
    throw InputError(
        fmt::format("it is not clear where the guess in {} starts; write it as GUESS:SCORE", inQuotes(text)));
}

void ClueReader::addTo(ClueList& list, const ClueRow& row, std::string_view name) const {
    RowReading reading = naming(name, [&] { return read(row); });
    if (!reading.hint.empty()) {
        list.hints.push_back({.clue = list.clues.size(), .words = std::move(reading.hint)});
    }
    list.clues.push_back(reading.clue);
}

// The lengths at which the most rows can be read, and of those the most with a marked cut.
std::vector<int> ClueReader::likeliestLengths(std::span<const ClueRow> rows) const {
    std::array<std::pair<int, int>, kMaxLength + 1> votes{};
    for (const ClueRow& row : rows) {
        const std::optional<FactText> fact = factIn(row.text);
        if (fact && fact->kind == Clue::Kind::Pattern) {
            const std::optional<Code> pattern =
                CodeReader::ofPatterns(codes_.alphabet()).tryRead(fact->value);
            votes[pattern.value_or(Code()).length()].first += pattern ? 1 : 0;
        }
        for (const RowReading& reading : fact ? std::vector<RowReading>() : readingsOf(row, false)) {
            auto& [readable, marked] = votes[reading.clue.guess.length()];
            ++readable;
            marked += static_cast<int>(reading.marked);
        }
    }
    const std::pair<int, int> most = std::ranges::max(votes);
    std::vector<int> lengths;
    for (int length = 1; length <= kMaxLength && most.first > 0; ++length) {
        if (votes[length] == most) {
            lengths.push_back(length);
        }
    }
    return lengths;
}

ClueReader ClueReader::of(std::span<const ClueRow> rows, const OpenRules& rules, const NameOfRow& nameOf) {
    const bool bullsOnly = rules.variant.bullsOnly;
    const std::vector<int> lengths = rules.length
                                         ? std::vector{*rules.length}
                                         : ClueReader(rules.alphabet, bullsOnly, {}).likeliestLengths(rows);
    // Where rows disagree, blame the shorter: symbols get lost more often than gained.
    const auto longest = lengths.empty() ? std::nullopt : std::optional(lengths.back());
    ClueReader reader(rules.alphabetFor(longest), bullsOnly, longest);
    const auto readsRow = [&](const ClueRow& row) { return reader.isClue(row); };
    const auto first = std::ranges::find_if(rows, readsRow);
    const ClueReader shorter(reader.codes_.alphabet(), bullsOnly, lengths.empty() ? 1 : lengths.front());
    if (lengths.size() > 1 && first != rows.end() && shorter.isClue(*first)) {
        const auto spell = [&](const ClueReader& one) {
            const Clue clue = one.read(*first).clue;
            return fmt::format("{} with {}", inQuotes(one.codes_.alphabet().spell(clue.guess)),
                               clueInWords(clue, one.scoringRules(clue.guess.length())));
        };
        throw InputError(fmt::format(
            "{}: {} can be read as {}, or as {}; put a colon after the guess, or give --length",
            nameOf(first - rows.begin()), inQuotes(trimmed(first->text)), spell(shorter), spell(reader)));
    }
    return reader;
}

}  // namespace bullcow
