#include "bullcow/text/clue_row.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/score_text.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

std::string withoutSpaces(std::string_view text) {
    std::string kept(text);
    std::erase(kept, ' ');
    return kept;
}

// In `682 - 1 0` and `682-1-0` the first dash only ends the guess; in `682 -1` it is a cow.
std::string_view withoutJoiningDash(std::string_view score) {
    const std::string_view signedScore = trimmed(score);
    if (!signedScore.starts_with('-') || signedScore.size() == 1) {
        return score;
    }
    const std::string_view rest = signedScore.substr(1);
    const bool spaced = isBlank(rest.front());
    const bool joins = spaced == isBlank(score.front()) &&
                       (spaced ? std::ranges::any_of(rest, isAlphanumeric) : isAlphanumeric(rest.front()));
    return joins ? rest : score;
}

std::string_view takeWhile(std::string_view& text, bool (*belongs)(char)) {
    const std::string_view taken = text.substr(0, std::ranges::find_if_not(text, belongs) - text.begin());
    text.remove_prefix(taken.size());
    return taken;
}

// What follows `2.`, `2)`, `#2`, `Guess 2:`, `Guess:` or a bullet. A number with no dot or bracket
// could be a guess, so it counts only if it is the row's own.
std::string_view withoutLabel(std::string_view text, std::size_t rowNumber) {
    std::string_view rest = trimmed(text);
    if (const std::string_view bullet = firstCharacter(rest).bytes; isOneOf(bullet, "* •")) {
        return rest.substr(bullet.size());
    }
    std::string_view afterWord = rest;
    if (isOneOf(fold(takeWhile(afterWord, isAsciiLetter)), "guess clue row turn try attempt round move")) {
        rest = text = afterWord;
    }
    takeWhile(rest, [](char byte) { return isBlank(byte) || byte == '#' || byte == '"' || byte == '|'; });
    const std::string_view digits = takeWhile(rest, isDigit);
    const bool own = rowNumber > 0 && digits == std::to_string(rowNumber);
    if ((rest.starts_with(". ") || rest.starts_with(".\t") || rest.starts_with(')')) &&
        (own || digits.size() <= 2)) {
        return rest.substr(1);
    }
    return own && !rest.empty() && !isAlphanumeric(rest.front()) && rest.front() != '.' ? rest : text;
}

}  // namespace

ClueReader::ClueReader(OpenRules rules) : rules_(std::move(rules)), codes_(rules_.alphabet) {}

Rules ClueReader::scoringRules(int length) const {
    return Rules(length, rules_.alphabet, {.bullsOnly = rules_.variant.bullsOnly});
}

// A cut after each word, for as long as the words are separated alike.
std::vector<ClueReader::Cut> ClueReader::cutsOf(std::string_view text) const {
    std::vector<Cut> cuts;
    std::optional<std::string> innerGap;
    std::string_view rest = text;
    const bool runTogether = codes_.tryRead(codes_.takeWord(rest)).value_or(Code()).length() > 1;
    while (cuts.size() <= kMaxLength) {
        const std::string_view score = rest;
        const std::string_view word = codes_.takeWord(rest);
        const std::string gap = withoutSpaces(score.substr(0, word.data() - score.data()));
        cuts.push_back({.guess = text.substr(0, text.size() - score.size()),
                        .score = withoutJoiningDash(score),
                        .marked = gap != innerGap && gap.find_first_of(":;=>|\t\"([") != std::string::npos});
        if (runTogether || word.empty() || gap != innerGap.value_or(gap)) {
            break;
        }
        innerGap = gap;
    }
    return cuts;
}

std::vector<ClueReader::Cut> ClueReader::cutsOf(const ClueRow& row) const {
    const std::string_view text = row.text;
    if (row.guessEnd) {
        return {
            {.guess = text.substr(0, *row.guessEnd), .score = text.substr(*row.guessEnd), .marked = true}};
    }
    std::vector<Cut> cuts = cutsOf(text);
    const std::string_view unlabelled = withoutLabel(text, row.number);
    if (unlabelled.size() == text.size() || !readingsOf(cuts, row.order).empty()) {
        return cuts;
    }
    std::vector<Cut> others = cutsOf(unlabelled);
    const bool labelIsCode = codes_.tryRead(cuts.front().guess).has_value();
    return labelIsCode && readingsOf(others, row.order).empty() ? cuts : others;
}

ClueReader::Readings ClueReader::readingsOf(std::span<const Cut> cuts, ScoreOrder order) const {
    Readings readings;
    for (const Cut& cut : cuts) {
        const std::optional<ScoreNotation> notation = parseScore(cut.score, order);
        const std::optional<Code> guess = notation ? codes_.tryRead(cut.guess) : std::nullopt;
        if (!guess) {
            continue;
        }
        const std::vector<Score> meanings = notation->meaningsUnder(scoringRules(guess->length()));
        if (meanings.size() == 1) {
            readings.push_back({.clue = {*guess, meanings.front()}, .marked = cut.marked});
        }
    }
    return readings;
}

Clue ClueReader::read(const ClueRow& row, std::optional<int> length) const {
    const std::vector<Cut> cuts = cutsOf(row);
    for (const Reading& reading : readingsOf(cuts, row.order)) {
        if (!length || reading.clue.guess.length() == *length) {
            return reading.clue;
        }
    }
    // The readers of codes and scores say what is wrong with the cut that comes nearest to a clue.
    const Cut& nearest = *std::ranges::max_element(cuts, {}, [&](const Cut& cut) {
        const bool hasScore = parseScore(cut.score, row.order).has_value();
        const std::optional<Code> guess = codes_.tryRead(cut.guess);
        return std::array{hasScore && cut.marked, guess && guess->length() == length, hasScore};
    });
    const Code guess = codes_.read(nearest.guess, length);
    std::string_view score = nearest.score;
    takeWhile(score, [](char byte) { return isBlank(byte) || byte == ':' || byte == ',' || byte == ';'; });
    return {.guess = guess, .score = readScore(score, scoringRules(guess.length()), row.order)};
}

// The lengths at which the most rows can be read, and of those the most with a marked cut.
std::vector<int> ClueReader::likeliestLengths(std::span<const Readings> rows) {
    std::array<std::pair<int, int>, kMaxLength + 1> votes{};
    for (const Readings& readings : rows) {
        for (const Reading& reading : readings) {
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

std::vector<Clue> ClueReader::readAll(std::span<const ClueRow> rows,
                                      const std::function<std::string(std::size_t)>& nameOf) const {
    std::vector<int> lengths;
    if (rules_.length) {
        lengths = {*rules_.length};
    } else {
        std::vector<Readings> readings;
        readings.reserve(rows.size());
        for (const ClueRow& row : rows) {
            readings.push_back(readingsOf(row));
        }
        lengths = likeliestLengths(readings);
    }
    // Where rows disagree, blame the shorter: symbols get lost more often than gained.
    const std::optional<int> length = lengths.empty() ? std::nullopt : std::optional(lengths.back());
    std::vector<Clue> clues;
    for (const ClueRow& row : rows) {
        try {
            clues.push_back(read(row, length));
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}: {}", nameOf(clues.size()), error.what()));
        }
    }
    if (lengths.size() > 1) {
        const auto spell = [&](const Clue& clue) {
            return fmt::format("{} with {}", inQuotes(rules_.alphabet.spell(clue.guess)),
                               scoreInWords(clue.score, scoringRules(clue.guess.length())));
        };
        throw InputError(fmt::format("{}: this can be read as {}, or as {}; give --length", nameOf(0),
                                     spell(read(rows[0], lengths.front())), spell(clues[0])));
    }
    return clues;
}

bool ClueReader::startsWithCode(std::string_view text, int length) const {
    return std::ranges::any_of(cutsOf(text), [&](const Cut& cut) {
        const std::optional<Code> code = codes_.tryRead(cut.guess);
        return code && code->length() == length;
    });
}

bool ClueReader::resemblesClue(std::string_view text, int length) const {
    const Rules rules = scoringRules(length);
    text = withoutLabel(text, 1);
    if (startsWithCode(text, length)) {
        return true;
    }
    std::string_view rest = text;
    for (int words = 0; words <= kMaxLength && !codes_.takeWord(rest).empty(); ++words) {
        const std::optional<ScoreNotation> notation = parseScore(withoutJoiningDash(rest));
        if (!notation) {
            continue;
        }
        // `Puzzle 12` and `Part B` end in a score only by chance.
        const bool deliberate = notation->form != ScoreNotation::Form::Pegs &&
                                (notation->form != ScoreNotation::Form::Number || rules.variant().bullsOnly);
        if ((deliberate && !notation->meaningsUnder(rules).empty()) ||
            codes_.resemblesCode(text.substr(0, text.size() - rest.size()))) {
            return true;
        }
    }
    return false;
}

}  // namespace bullcow
