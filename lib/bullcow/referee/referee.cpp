#include "bullcow/referee/referee.h"

#include "bullcow/referee/fair_play.h"

namespace bullcow {

bool playGame(Generator& generator, const Scorer& scorer) {
    const Score win = generator.rules().winningScore();
    while (generator.clues().empty() || generator.clues().back().score != win) {
        const Reply reply = scorer(generator.nextGuess());
        if (const auto* score = std::get_if<Score>(&reply)) {
            generator.tellScore(*score);
        } else if (const auto* amend = std::get_if<Amend>(&reply)) {
            generator.setClues(amend->clues);
        } else {
            return false;
        }
    }
    return true;
}

std::vector<Clue> playSecret(Generator& generator, const Code& secret) {
    checkSecret(generator.rules(), secret);
    generator.setClues({});
    playGame(generator, scorerFor(generator, secret));
    return generator.clues();
}

}  // namespace bullcow
