#include "bullcow/search/listed_game.h"

#include <cassert>
#include <numeric>
#include <utility>

namespace bullcow {

ListedGame::ListedGame(Rules rules) : rules_(std::move(rules)), index_(rules_), guesses_(rules_.guesses()) {
    assert(canList(rules_));
    secrets_ = rules_.secrets().list();
}

const GuessTable& ListedGame::guesses() const {
    std::call_once(guessesListed_,
                   [&] { rules_.guesses().forEach([&](const Code& guess) { guesses_.add(guess); }); });
    return guesses_;
}

Candidates ListedGame::candidates(std::span<const Clue> clues) const {
    Candidates ids(secrets_.size());
    std::iota(ids.begin(), ids.end(), 0);
    for (const Clue& clue : clues) {
        rules_.check(clue);
        std::erase_if(ids,
                      [&](std::uint32_t id) { return rules_.score(secrets_[id], clue.guess) != clue.score; });
    }
    return ids;
}

}  // namespace bullcow
