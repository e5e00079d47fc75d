#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "bullcow/game/errors.h"
#include "bullcow/generators/generator.h"
#include "bullcow/referee/referee.h"
#include "bullcow/referee/tournament.h"

// What the referee demands of both sides when it holds the secret itself.

namespace bullcow {

inline constexpr std::size_t kLongGame = 500;

inline void checkSecret(const Rules& rules, const Code& secret) {
    if (!rules.secrets().contains(secret)) {
        rules.check({.guess = secret, .score = {}});
        throw InputError("the secret " + rules.alphabet().spell(secret) + " breaks the rules");
    }
}

inline const Code& checkedGuess(const Generator& generator, const std::optional<Code>& guess,
                                const TournamentOptions& options) {
    if (!guess) {
        throw Foul("the player gave up although the secret fits every score");
    }
    if (!generator.rules().guesses().contains(*guess)) {
        throw Foul("the player's guess breaks the rules");
    }
    const std::size_t turns = generator.clues().size() - options.clues.size();
    if (options.maxGuesses) {
        if (turns >= *options.maxGuesses) {
            throw Foul("the player did not find the secret by guess " + std::to_string(turns));
        }
    } else if (turns > kLongGame && std::ranges::count(generator.clues(), *guess, &Clue::guess) > 1) {
        // No game is cut short while it tells anything new, but one that goes round in circles is.
        throw Foul("the player keeps repeating a guess");
    }
    return *guess;
}

/// Plays from the clues of the options, and returns the turns after them.
[[nodiscard]] std::vector<Clue> playAgainst(Generator& generator, const Code& secret,
                                            const TournamentOptions& options);

}  // namespace bullcow
