#include "bullcow/text/score_text.h"

#include <fmt/format.h>

#include <vector>

#include "bullcow/game/errors.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

std::string_view howToWrite(const Rules& rules) {
    return rules.variant().bullsOnly ? "cows are not told here, so give the bulls as one number, such as 1"
                                     : "give bulls and then cows, such as 1 0 or 1A0B";
}

std::string asLabelled(Score score) { return fmt::format("{}A{}B", score.bulls, score.cows); }

std::string describeAmbiguous(const ScoreNotation& notation, const Rules& rules) {
    const std::vector<Score> meanings = notation.meaningsUnder(rules);
    std::vector<std::string> choices;
    choices.reserve(meanings.size());
    for (const Score score : meanings) {
        choices.push_back(fmt::format("{} {} ({}) for {}", score.bulls, score.cows, asLabelled(score),
                                      scoreInWords(score, rules)));
    }
    const bool bare = notation.form == ScoreNotation::Form::Number;
    return fmt::format("is ambiguous; write {}{}", fmt::join(choices, ", or "),
                       bare ? " (a game without cows needs --bulls-only)" : "");
}

std::string describeImpossible(const ScoreNotation& notation, const Rules& rules) {
    const std::string places = counted(rules.length(), "place");
    const auto [bulls, cows] = notation.meanings.front();
    if (rules.variant().bullsOnly) {
        const bool tellsCows = notation.form == ScoreNotation::Form::Pair ||
                               (notation.form != ScoreNotation::Form::Number && cows > 0);
        return tellsCows ? fmt::format("is not a score; {}", howToWrite(rules))
                         : fmt::format("is more bulls than the {} of a code", places);
    }
    std::string message =
        bulls + cows > rules.length()
            ? fmt::format("counts more than the {} of a code", places)
            : fmt::format("is impossible: beside {}, the last place cannot be a cow", counted(bulls, "bull"));
    if (rules.isPossible({cows, bulls})) {
        message += fmt::format("; if bulls and cows are swapped, write {} {}", cows, bulls);
    } else if (rules.isPossible({bulls, cows - bulls})) {
        message += fmt::format("; if {} is the total of both, write {} {}", cows, bulls, cows - bulls);
    }
    return message;
}

}  // namespace

Score readScore(std::string_view text, const Rules& rules, ScoreOrder order) {
    text = trimmed(text);
    if (text.empty()) {
        throw InputError(fmt::format("the score is missing; {}", howToWrite(rules)));
    }
    const std::optional<ScoreNotation> notation = parseScore(text, order);
    if (!notation) {
        throw InputError(fmt::format("{} is not a score; {}", inQuotes(text), howToWrite(rules)));
    }
    const std::vector<Score> meanings = notation->meaningsUnder(rules);
    if (meanings.size() != 1) {
        throw InputError(fmt::format(
            "the score {} {}", inQuotes(text),
            meanings.empty() ? describeImpossible(*notation, rules) : describeAmbiguous(*notation, rules)));
    }
    return meanings.front();
}

std::string writeScore(Score score, const Rules& rules) {
    return rules.variant().bullsOnly ? fmt::format("{}", score.bulls)
                                     : fmt::format("{},{}", score.bulls, score.cows);
}

std::string scoreInWords(Score score, const Rules& rules) {
    const std::string bulls = counted(score.bulls, "bull");
    return rules.variant().bullsOnly ? bulls : fmt::format("{} and {}", bulls, counted(score.cows, "cow"));
}

}  // namespace bullcow
