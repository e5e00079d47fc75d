#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bullcow/game/rules.h"
#include "bullcow/text/open_rules.h"

// Codes as people write them: `0123`, `0 1 2 3`, `0,1,2,3`, `rgby`, `Red Green Blue Yellow`.
// Every function here throws InputError.

namespace bullcow {

/// A code of the alphabet's symbols, of the given length or else of any from 1 to kMaxLength.
[[nodiscard]] Code readCode(std::string_view text, const Alphabet& alphabet,
                            std::optional<int> length = std::nullopt);

/// The rules for the length of this code, unless they have a length already.
[[nodiscard]] Rules rulesForCode(std::string_view text, const OpenRules& rules);

/// A code that the rules allow as a secret, or as a guess.
[[nodiscard]] Code readSecret(std::string_view text, const Rules& rules);
[[nodiscard]] Code readGuess(std::string_view text, const Rules& rules);

/// Why a code of the game's length and symbols is not in `space`, which is rules.secrets() or
/// rules.guesses(): "'1123' repeats '1', but ...". Empty if it is. Does not throw.
[[nodiscard]] std::optional<std::string> whyIllegal(const Code& code, const CodeSpace& space,
                                                    const Alphabet& alphabet);

}  // namespace bullcow
