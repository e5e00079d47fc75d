#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bullcow/game/alphabet.h"

namespace bullcow {

inline constexpr int kMaxNameBytes = 64;

/// Reads ranges (`1-6`, `0-9a-f`), letters (`RGBYOP`), names (`red,green,blue`) or a count (`6`).
/// Throws InputError.
[[nodiscard]] Alphabet readAlphabet(std::string_view text);

/// The alphabet with these names. Throws InputError unless codes of them can be read back: a name
/// is short, and contains no separator or control character.
[[nodiscard]] Alphabet alphabetOfNames(std::vector<std::string> names);

/// The first `count` colours of a box of pegs, up to 8.
[[nodiscard]] Alphabet pegColours(int count);

/// Short text from which readAlphabet gives this alphabet back.
[[nodiscard]] std::string writeAlphabet(const Alphabet& alphabet);

}  // namespace bullcow
