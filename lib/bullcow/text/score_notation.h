#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "bullcow/game/rules.h"
#include "bullcow/text/vocabulary.h"

// The ways in which people write a score.

namespace bullcow {

struct ScoreNotation {
    enum class Form : std::uint8_t {
        None,      ///< it is no score
        Number,    ///< `2`, or `12` for two numbers run together
        Pair,      ///< `1 2`, `1,?`
        Labelled,  ///< `1A2B`, `+1 -2`, `2 cows`, `total=2`
        Pegs,      ///< `BWW`, `+--`
        Word,      ///< `none`, `correct`
        Hint,      ///< a sentence
    };

    Form form = Form::None;

    /// All that it could mean, the plainest first, as clues without a guess.
    std::vector<Clue> meanings;

    std::string problem;  ///< why a hint has no meaning

    /// The meanings that are possible under the rules. The text is a score if there is just one.
    [[nodiscard]] std::vector<Clue> meaningsUnder(const Rules& rules) const;
};

/// Of two numbers without labels, the first counts the bulls unless `cowsFirst`. Throws InputError
/// only if the text is not UTF-8.
[[nodiscard]] ScoreNotation parseScore(std::string_view text, const Rules& rules, bool cowsFirst = false);

/// The grammar of hints, for text that is no short score.
[[nodiscard]] ScoreNotation parseHint(std::vector<Token> tokens, const Rules& rules);

/// The one meaning of the text. Throws InputError, with the cause, if it has none or several.
[[nodiscard]] Clue soleMeaning(const ScoreNotation& notation, std::string_view text, const Rules& rules);

}  // namespace bullcow
