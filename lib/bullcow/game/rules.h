#pragma once

#include <span>
#include <vector>

#include "bullcow/game/alphabet.h"
#include "bullcow/game/clue.h"
#include "bullcow/game/code.h"
#include "bullcow/game/code_space.h"
#include "bullcow/game/score.h"
#include "bullcow/game/scoring.h"

namespace bullcow {

/// The rules that are either on or off.
struct Variant {
    bool distinct = false;       ///< no symbol twice in a code
    bool noLeadingZero = false;  ///< no code starts with the symbol named "0"
    bool freeGuesses = false;    ///< the two rules above are for secrets, not for guesses
    bool bullsOnly = false;      ///< cows are not told

    friend bool operator==(const Variant&, const Variant&) = default;
};

/// The most words that a game may have.
inline constexpr int kMaxWords = 2'000'000;

/// A game. Valid once built, and cheap to copy.
class Rules {
public:
    /// Throws InputError for a length outside 1 to kMaxLength, or more places than distinct symbols.
    explicit Rules(int length = 4, Alphabet alphabet = Alphabet(), Variant variant = {});

    /// A game whose secrets and guesses are these words, less those that break the variant. Their
    /// order and duplicates do not matter. Throws InputError unless there are 1 to kMaxWords, all
    /// of one length and of this alphabet, and one of them is a legal secret.
    Rules(std::vector<Code> words, Alphabet alphabet, Variant variant = {});

    [[nodiscard]] int length() const { return secrets_.length; }
    [[nodiscard]] int symbolCount() const { return secrets_.symbolCount; }
    [[nodiscard]] const Alphabet& alphabet() const { return alphabet_; }
    [[nodiscard]] const Variant& variant() const { return variant_; }
    [[nodiscard]] const CodeSpace& secrets() const { return secrets_; }
    [[nodiscard]] bool hasWords() const { return secrets_.words != nullptr; }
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

    /// Whether the clue would be true if this code were the secret.
    [[nodiscard]] bool agrees(const Code& code, const Clue& clue) const {
        return clue.kind == Clue::Kind::Scored ? score(code, clue.guess) == clue.score
                                               : agreesInPart(code, clue);
    }

    /// Whether the code is a candidate: a legal secret that agrees with every clue.
    [[nodiscard]] bool fits(const Code& code, std::span<const Clue> clues) const;

    /// Throws InputError unless the guess has this game's length and symbols, and the score counts
    /// no more than its places. The guess may break the variant, and need not be a listed word: a
    /// clue reports what was played. A fact needs symbols of this game.
    void check(const Clue& clue) const;

    friend bool operator==(const Rules&, const Rules&) = default;

private:
    [[nodiscard]] bool agreesInPart(const Code& code, const Clue& clue) const;

    Alphabet alphabet_;
    Variant variant_;
    CodeSpace secrets_;
    CodeSpace guesses_;
};

}  // namespace bullcow
