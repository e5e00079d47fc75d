#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "bullcow/game/random.h"
#include "bullcow/game/rules.h"
#include "bullcow/text/clue_text.h"
#include "support/games.h"

namespace bullcow {

inline std::vector<Clue> cluesOf(const Rules& rules, const std::vector<std::string>& rows) {
    return readClueRows(rows, OpenRules::of(rules)).clues;
}

/// A game small enough to list, under any combination of rules, and sometimes over a list of words.
inline Rules smallRules(Random& random) {
    const auto coin = [&] { return random.below(2) == 0; };
    const int length = 1 + random.below(4);
    const Variant variant{coin(), coin(), coin(), random.below(4) == 0};
    const int fewest = variant.distinct ? std::max(2, length) : 2;
    const Rules rules(length, Alphabet(fewest + random.below(7 - fewest)), variant);
    return random.below(5) == 0 ? test::withRandomWords(rules, 40, random) : rules;
}

/// True clues: whole scores, or in half of the games clues of every kind. Some are told twice.
inline std::vector<Clue> mixedClues(const Rules& rules, const Code& secret, int count, Random& random) {
    std::vector<Clue> clues = test::cluesAbout(rules, secret, count, random);
    const bool everyKind = random.below(2) == 0;
    for (Clue& clue : clues) {
        clue = everyKind ? test::anyClueAbout(rules, secret, random) : clue;
        clue = random.below(10) == 0 ? clues.front() : clue;
    }
    return clues;
}

inline std::vector<Clue> trueClues(const Rules& rules, const Code& secret, int count, Random& random) {
    std::vector<Clue> clues;
    while (std::ssize(clues) < count) {
        const Code guess = rules.guesses().draw(random);
        clues.push_back({guess, rules.score(secret, guess)});
    }
    return clues;
}

inline void falsify(Clue& clue, const Rules& rules, Random& random) {
    std::vector<Score> others = rules.scores();
    std::erase(others, clue.score);
    clue.score = others[random.below(static_cast<int>(others.size()))];
}

}  // namespace bullcow
