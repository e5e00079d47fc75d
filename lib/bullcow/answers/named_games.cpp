#include "bullcow/answers/named_games.h"

#include <array>

#include "bullcow/game/errors.h"
#include "bullcow/text/alphabet_text.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/unicode.h"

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

NamedGame findGame(std::string_view name) {
    std::vector<std::string> names;
    for (const NamedGame& game : namedGames()) {
        if (game.name == fold(name)) {
            return game;
        }
        names.emplace_back(game.name);
    }
    throw InputError("there is no game " + inQuotes(name) + "; choose " + inSeries(names, "or"));
}

}  // namespace bullcow
