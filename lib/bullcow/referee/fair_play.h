#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "bullcow/game/errors.h"
#include "bullcow/generators/generator.h"
#include "bullcow/referee/referee.h"

// What the referee demands of both sides when it holds the secret itself.

namespace bullcow {

inline void checkSecret(const Rules& rules, const Code& secret) {
    if (!rules.secrets().contains(secret)) {
        rules.check({.guess = secret, .score = {}});
        throw InputError("the secret " + rules.alphabet().spell(secret) + " breaks the rules");
    }
}

inline const Code& checkedGuess(const Generator& generator, const std::optional<Code>& guess) {
    if (!guess) {
        throw std::logic_error("the generator gave up although the secret fits every score");
    }
    if (!generator.rules().guesses().contains(*guess)) {
        throw std::logic_error("the generator's guess breaks the rules");
    }
    // No game is cut short while it tells anything new, but one that goes round in circles is.
    constexpr std::size_t kLongGame = 500;
    if (generator.clues().size() > kLongGame &&
        std::ranges::count(generator.clues(), *guess, &Clue::guess) > 1) {
        throw std::logic_error("the generator keeps repeating a guess");
    }
    return *guess;
}

/// Scores the generator's guesses against a secret. Both must outlive it.
inline Scorer scorerFor(const Generator& generator, const Code& secret) {
    return [&](const std::optional<Code>& guess) -> Reply {
        return generator.rules().score(secret, checkedGuess(generator, guess));
    };
}

}  // namespace bullcow
