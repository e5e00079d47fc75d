#include "bullcow/game/scoring.h"

#include <algorithm>

#include "bullcow/game/symbol_set.h"

namespace bullcow {

int countMatches(const Code& secret, const Code& guess, Symbol symbol) {
    int matches = 0;
    for (int place = 0; place < secret.length(); ++place) {
        if (secret[place] == symbol && guess[place] == symbol) {
            ++matches;
        }
    }
    return matches;
}

int countOccurrences(const Code& code, Symbol symbol) {
    return static_cast<int>(std::ranges::count(code, symbol));
}

int countBulls(const Code& secret, const Code& guess) {
    int bulls = 0;
    for (const int symbol : symbolsOf(guess)) {
        bulls += countMatches(secret, guess, static_cast<Symbol>(symbol));
    }
    return bulls;
}

int countCows(const Code& secret, const Code& guess) {
    int cows = 0;
    for (const int member : symbolsOf(guess)) {
        const auto symbol = static_cast<Symbol>(member);
        cows += std::min(countOccurrences(secret, symbol), countOccurrences(guess, symbol)) -
                countMatches(secret, guess, symbol);
    }
    return cows;
}

}  // namespace bullcow
