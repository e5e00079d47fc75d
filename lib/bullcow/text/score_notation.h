#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "bullcow/game/rules.h"

// The ways in which people write a score, before any game's rules are applied.

namespace bullcow {

/// What a word or letter beside a number counts.
enum class Label : std::uint8_t {
    Bull,
    Cow,
    B,        ///< bulls beside a cow's label, and balls or blows beside a bull's
    Correct,  ///< bulls beside a cow's label; alone, it may count cows too
};

/// The label that a folded word is, if any.
[[nodiscard]] std::optional<Label> labelOf(std::string_view word);

/// Which of two numbers without labels comes first.
enum class ScoreOrder : std::uint8_t { BullsFirst, CowsFirst };

struct ScoreNotation {
    enum class Form : std::uint8_t {
        Number,    ///< `2`, or `12` for two numbers run together
        Pair,      ///< `1 2`
        Labelled,  ///< `1A2B`, `+1 -2`, `2 cows`
        Pegs,      ///< `BWW`, `+--`
        Nothing,   ///< `none`
        Win,       ///< `correct`
    };

    Form form = Form::Number;

    /// All that it could mean in some game, the plainest first. Empty for a win.
    std::vector<Score> meanings;

    int number = 0;  ///< of Form::Number: its value, which is the bulls where cows are not told

    /// The meanings that are possible under the rules. The text is a score if there is just one.
    [[nodiscard]] std::vector<Score> meaningsUnder(const Rules& rules) const;
};

/// Empty if the text is no score in any game. Throws InputError if it is not UTF-8.
[[nodiscard]] std::optional<ScoreNotation> parseScore(std::string_view text,
                                                      ScoreOrder order = ScoreOrder::BullsFirst);

}  // namespace bullcow
