#include "bullcow/text/score_text.h"

#include <fmt/format.h>

#include "bullcow/game/errors.h"
#include "bullcow/game/notation.h"
#include "bullcow/text/clue_text.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/score_notation.h"

namespace bullcow {
namespace {

using Form = ScoreNotation::Form;

std::string howToWrite(const Rules& rules) {
    return fmt::format("{}. {}",
                       rules.variant().bullsOnly
                           ? "this game has no cows, so give the bulls as one number, such as 1"
                           : "give the bulls and then the cows, such as 1 0 or 1A0B",
                       explainScores(rules));
}

std::string describeAmbiguous(const ScoreNotation& notation, const Rules& rules) {
    std::vector<std::string> choices;
    for (const Clue& meaning : notation.meaningsUnder(rules)) {
        const auto [bulls, cows] = meaning.score;
        choices.push_back(fmt::format(
            "{} for {}",
            meaning.isPartial() ? writeScore(meaning, rules) : fmt::format("{0} {1} ({0}A{1}B)", bulls, cows),
            clueInWords(meaning, rules)));
    }
    const bool mayLackCows = notation.form == Form::Number || notation.meanings.back().isPartial();
    return fmt::format("is ambiguous; write {}{}. {}", joined(choices, ", or "),
                       mayLackCows ? " (a game without cows needs --bulls-only)" : "", explainScores(rules));
}

std::string describeImpossible(const ScoreNotation& notation, const Rules& rules) {
    const Clue& meaning = notation.meanings.front();
    const auto [bulls, cows] = meaning.score;
    if (rules.variant().bullsOnly && (notation.form == Form::Pair || bulls <= rules.length())) {
        return "does not fit the rules; " + howToWrite(rules);
    }
    std::string message =
        bulls + cows > rules.length()
            ? fmt::format("counts more than the {} of a code", counted(rules.length(), "place"))
            : fmt::format("is impossible: with {}, the last symbol has no other place to go",
                          counted(bulls, "bull"));
    const bool bare = notation.form != Form::Hint && !meaning.isPartial();
    if (bare && rules.isPossible({cows, bulls})) {
        message += fmt::format("; if bulls and cows are swapped, write {} {}", cows, bulls);
    } else if (bare && rules.isPossible({bulls, cows - bulls})) {
        message += fmt::format("; if {} is the total of both, write {} {}", cows, bulls, cows - bulls);
    }
    return fmt::format("{}. {}", message, explainScores(rules));
}

}  // namespace

Clue soleMeaning(const ScoreNotation& notation, std::string_view text, const Rules& rules) {
    const std::vector<Clue> meanings = notation.meaningsUnder(rules);
    if (meanings.size() == 1) {
        return meanings.front();
    }
    text = trimmed(text);
    if (notation.form == Form::None) {
        throw InputError(
            fmt::format("{}; {}", text.empty() ? "the score is missing" : inQuotes(text) + " is not a score",
                        howToWrite(rules)));
    }
    if (notation.meanings.empty()) {
        throw InputError(
            fmt::format("in the hint '{}', {}; use other words, or {}", printable(text, 80), notation.problem,
                        rules.variant().bullsOnly ? "note that " + howToWrite(rules) : howToWrite(rules)));
    }
    throw InputError(fmt::format(
        "the score {} {}", inQuotes(text),
        meanings.empty() ? describeImpossible(notation, rules) : describeAmbiguous(notation, rules)));
}

Clue readScoreOf(const Code& guess, std::string_view text, const Rules& rules) {
    Clue clue = soleMeaning(parseScore(text, rules), text, rules);
    clue.guess = guess;
    return clue;
}

Score readScore(std::string_view text, const Rules& rules) {
    const Clue clue = readScoreOf({}, text, rules);
    if (clue.isPartial()) {
        throw InputError(
            fmt::format("{} is only a part of a score; {}", inQuotes(trimmed(text)), howToWrite(rules)));
    }
    return clue.score;
}

std::string writeScore(Score score, const Rules& rules) { return spellScore({{}, score}, rules); }
std::string writeScore(const Clue& clue, const Rules& rules) { return spellScore(clue, rules); }

std::string scoreInWords(Score score, const Rules& rules) {
    const std::string bulls = counted(score.bulls, "bull");
    return rules.variant().bullsOnly ? bulls : fmt::format("{} and {}", bulls, counted(score.cows, "cow"));
}

std::string_view explainScores(const Rules& rules) {
    return rules.variant().bullsOnly
               ? "A bull is a right symbol in the right place."
               : "A bull is a right symbol in the right place, and a cow is a right symbol in a wrong place.";
}

}  // namespace bullcow
