#include "bullcow/game/notation.h"

namespace bullcow {

std::string spellScore(const Clue& clue, const Rules& rules) {
    const std::string bulls = clue.kind == Clue::Kind::Cows ? "?" : std::to_string(clue.score.bulls);
    const std::string cows = clue.kind == Clue::Kind::Bulls ? "?" : std::to_string(clue.score.cows);
    if (clue.kind == Clue::Kind::Total) {
        return "total=" + cows;
    }
    return rules.variant().bullsOnly ? bulls : bulls + ',' + cows;
}

std::string spellClue(const Clue& clue, const Rules& rules) {
    if (!clue.isFact()) {
        return rules.alphabet().spell(clue.guess) + ':' + spellScore(clue, rules);
    }
    if (clue.kind == Clue::Kind::Pattern) {
        return "pattern " + rules.alphabet().spell(clue.guess);
    }
    std::string text = clue.kind == Clue::Kind::With ? "with" : "without";
    for (char separator = ' '; const Symbol symbol : clue.guess) {
        text += separator + rules.alphabet().name(symbol);
        separator = ',';
    }
    return text;
}

}  // namespace bullcow
