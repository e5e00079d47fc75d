#pragma once

#include <span>
#include <vector>

#include "bullcow/game/alphabet.h"
#include "bullcow/game/code.h"
#include "bullcow/game/code_space.h"
#include "bullcow/game/score.h"
#include "bullcow/game/scoring.h"

namespace bullcow {

/// The rules that are either on or off.
struct Variant {
    bool distinct = false;       ///< no symbol twice in a code
    bool noLeadingZero = false;  ///< no code starts with the symbol named "0"
    bool freeGuesses = false;    ///< the two rules above bind secrets only
    bool bullsOnly = false;      ///< cows are not told

    friend bool operator==(const Variant&, const Variant&) = default;
};

/// A game. Valid once built, and cheap to copy.
class Rules {
public:
    /// Throws InputError for a length outside 1 to kMaxLength, or more places than distinct symbols.
    explicit Rules(int length = 4, Alphabet alphabet = Alphabet(), Variant variant = {});

    [[nodiscard]] int length() const { return secrets_.length; }
    [[nodiscard]] int symbolCount() const { return secrets_.symbolCount; }
    [[nodiscard]] const Alphabet& alphabet() const { return alphabet_; }
    [[nodiscard]] const Variant& variant() const { return variant_; }
    [[nodiscard]] const CodeSpace& secrets() const { return secrets_; }
    [[nodiscard]] const CodeSpace& guesses() const { return guesses_; }

    /// The score as it is told in this game.
    [[nodiscard]] Score score(const Code& secret, const Code& guess) const {
        const Score full = scoreOf(secret, guess);
        return variant_.bullsOnly ? Score{.bulls = full.bulls, .cows = 0} : full;
    }

    [[nodiscard]] Score winningScore() const { return {.bulls = length(), .cows = 0}; }

    /// False for scores that no codes of this length give, such as one cow beside all other bulls.
    [[nodiscard]] bool isPossible(Score score) const;

    /// Every score that isPossible, ascending.
    [[nodiscard]] std::vector<Score> scores() const;

    /// Whether the code is a candidate: a legal secret that would have given every score.
    [[nodiscard]] bool fits(const Code& code, std::span<const Clue> clues) const;

    /// Throws InputError unless the guess has this game's length and symbols, and the score counts
    /// no more than its places. The guess may break the variant: a clue reports what was played.
    void check(const Clue& clue) const;

    friend bool operator==(const Rules&, const Rules&) = default;

private:
    Alphabet alphabet_;
    Variant variant_;
    CodeSpace secrets_;
    CodeSpace guesses_;
};

}  // namespace bullcow
