#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

#include "bullcow/game/errors.h"
#include "bullcow/text/alphabet_text.h"
#include "bullcow/text/open_rules.h"
#include "bullcow/text/unicode.h"

namespace bullcow {

/// Each fuzzer defines this.
void fuzz(std::string_view input);

inline void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

inline void requirePrintable(std::string_view text) {
    const std::u32string line = decode(text);
    require(line.size() < 2000 && std::ranges::none_of(line, isControl));
}

/// What `read` returns, or nothing if it refuses the input, which it must do in one printable line.
template <typename Read>
auto unlessRefused(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const InputError& error) {
        requirePrintable(error.what());
        return std::nullopt;
    }
}

/// Rules chosen by the first two bytes, which it removes. `00` gives digits, of any length.
inline OpenRules takeRules(std::string_view& input) {
    static const std::array alphabets = {readAlphabet("0-9"),       readAlphabet("36"),
                                         readAlphabet("1-12"),      readAlphabet("red,black,white"),
                                         readAlphabet("+-*/=#:\""), readAlphabet("🔴❤️éß"),
                                         readAlphabet("RGBYOW"),    readAlphabet("01")};
    if (input.size() < 2) {
        return {};
    }
    const auto flags = static_cast<unsigned char>(input[0] - '0');
    const int length = static_cast<unsigned char>(input[1] - '0') % (kMaxLength + 1);
    input.remove_prefix(2);
    return {.length = length == 0 ? std::nullopt : std::optional(length),
            .alphabet = alphabets[flags % alphabets.size()],
            .variant = {.noLeadingZero = (flags & 16U) != 0, .bullsOnly = (flags & 8U) != 0}};
}

}  // namespace bullcow
