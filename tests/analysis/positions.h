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
    return readClues(rows, OpenRules::of(rules));
}

/// A game small enough to list, under any combination of rules.
inline Rules smallRules(Random& random) {
    const auto coin = [&] { return random.below(2) == 0; };
    const int length = 1 + random.below(4);
    const Variant variant{coin(), coin(), coin(), random.below(4) == 0};
    const int fewest = variant.distinct ? std::max(2, length) : 2;
    return Rules(length, Alphabet(fewest + random.below(7 - fewest)), variant);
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
