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

std::vector<Clue> playAgainst(Generator& generator, const Code& secret, const TournamentOptions& options) {
    generator.setClues(options.clues);
    const auto turns = [&] {
        return std::vector(generator.clues().begin() + std::ssize(options.clues), generator.clues().end());
    };
    try {
        playGame(generator, [&](const std::optional<Code>& guess) -> Reply {
            return generator.rules().score(secret, checkedGuess(generator, guess, options));
        });
    } catch (Foul& foul) {
        foul.secret = secret;
        foul.turns = turns();
        throw;
    }
    return turns();
}

std::vector<Clue> playSecret(Generator& generator, const Code& secret) {
    checkSecret(generator.rules(), secret);
    return playAgainst(generator, secret, {});
}

}  // namespace bullcow
