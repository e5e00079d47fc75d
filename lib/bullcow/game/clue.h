#pragma once

#include <compare>
#include <cstdint>

#include "bullcow/game/code.h"
#include "bullcow/game/score.h"

namespace bullcow {

/// In a pattern, a place that may hold any symbol.
inline constexpr Symbol kAnySymbol = 63;

/// Something that is known of the secret: a guess with its score, or with a part of its score, or
/// a fact. A fact is not a turn.
struct Clue {
    enum class Kind : std::uint8_t {
        Scored,   ///< `guess` got `score`
        Bulls,    ///< only `score.bulls` was told
        Cows,     ///< only `score.cows` was told
        Total,    ///< only the sum of bulls and cows was told; it is in `score.cows`
        Without,  ///< the secret has none of the symbols in `guess`
        With,     ///< it has the symbols in `guess`, each at least as often
        Pattern,  ///< it equals `guess` in every place but those with kAnySymbol
    };

    Code guess;
    Score score;  ///< a number that was not told is 0, and so are both numbers of a fact
    Kind kind = Kind::Scored;

    /// The clue that keeps as much of a whole score as the kind tells.
    [[nodiscard]] static Clue told(Kind kind, const Code& guess, Score whole);

    /// Without and With take 1 to kMaxLength symbols, whatever the game's length.
    [[nodiscard]] static Clue fact(Kind kind, const Code& symbols) { return {symbols, {}, kind}; }

    /// The clue if bulls and cows change places.
    [[nodiscard]] Clue swapped() const {
        const Kind other = kind == Kind::Bulls ? Kind::Cows : kind == Kind::Cows ? Kind::Bulls : kind;
        return kind == Kind::Total ? *this : Clue{guess, {score.cows, score.bulls}, other};
    }

    [[nodiscard]] bool isFact() const { return kind >= Kind::Without; }
    [[nodiscard]] bool isPartial() const { return kind != Kind::Scored && !isFact(); }

    friend auto operator<=>(const Clue&, const Clue&) = default;
};

inline Clue Clue::told(Kind kind, const Code& guess, Score whole) {
    const bool bullsTold = kind == Kind::Scored || kind == Kind::Bulls;
    const int cows = kind == Kind::Total ? whole.bulls + whole.cows : whole.cows;
    return {guess, {.bulls = bullsTold ? whole.bulls : 0, .cows = kind == Kind::Bulls ? 0 : cows}, kind};
}

}  // namespace bullcow
