#include "bullcow/answers/named_games.h"

#include <array>

#include "bullcow/text/alphabet_text.h"

namespace bullcow {

Rules NamedGame::rules() const { return Rules(length, readAlphabet(symbols), {.distinct = distinct}); }

std::span<const NamedGame> namedGames() {
    static constexpr std::array kGames{
        NamedGame{"moo", "4 different digits", 4, "0-9", true},
        NamedGame{"mastermind", "4 pegs of 6 colours", 4, "1-6", false},
        NamedGame{"super-mastermind", "5 pegs of 8 colours", 5, "1-8", false},
        NamedGame{"baseball", "3 different digits from 1 to 9", 3, "1-9", true},
    };
    return kGames;
}

}  // namespace bullcow
