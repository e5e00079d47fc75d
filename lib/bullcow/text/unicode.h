#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What the readers need to know about UTF-8 text.

namespace bullcow {

/// One spelling for text that looks the same: accents are decomposed, invisible marks (a byte-order
/// mark, say) are dropped, and typographic spaces, dashes, quotes and full-width forms become ASCII.
/// Throws InputError if the text is not UTF-8.
[[nodiscard]] std::string normalize(std::string_view text);

/// Normalized and without case, so that `WEISS` is `weiß`: the form in which words are compared.
[[nodiscard]] std::string fold(std::string_view text);

/// One code point for each character, accent included, and in lower case. `ß` stays one letter.
[[nodiscard]] std::u32string lowerLetters(std::string_view text);

struct Character {
    std::string_view bytes;
    std::optional<char32_t> codePoint;  ///< empty for a byte that is not UTF-8
};

[[nodiscard]] Character firstCharacter(std::string_view text);

/// Throws InputError if the text is not UTF-8.
[[nodiscard]] std::u32string decode(std::string_view text);
[[nodiscard]] std::string encode(char32_t codePoint);

/// The characters as a reader sees them: a flag, or a letter with its accent, is one.
[[nodiscard]] std::vector<std::string> graphemes(std::string_view text);

[[nodiscard]] bool isLetter(char32_t codePoint);

/// Whether it modifies the character before it, as an accent does.
[[nodiscard]] bool isMark(char32_t codePoint);

/// Whether a terminal would act on it, or hide it, rather than show it.
[[nodiscard]] bool isControl(char32_t codePoint);

[[nodiscard]] constexpr bool isBlank(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
[[nodiscard]] constexpr bool isDigit(char byte) { return byte >= '0' && byte <= '9'; }
[[nodiscard]] constexpr bool isAscii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

[[nodiscard]] constexpr char toLower(char byte) {
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

[[nodiscard]] constexpr char toUpper(char byte) {
    return byte >= 'a' && byte <= 'z' ? static_cast<char>(byte - 'a' + 'A') : byte;
}

[[nodiscard]] constexpr bool isAsciiLetter(char byte) { return toLower(byte) >= 'a' && toLower(byte) <= 'z'; }
[[nodiscard]] constexpr bool isAlphanumeric(char byte) { return isDigit(byte) || isAsciiLetter(byte); }

/// Removes the bytes at the start of the text that belong, and returns them.
template <typename Belongs>
std::string_view takeWhile(std::string_view& text, Belongs belongs) {
    const std::string_view taken = text.substr(0, std::ranges::find_if_not(text, belongs) - text.begin());
    text.remove_prefix(taken.size());
    return taken;
}

[[nodiscard]] constexpr bool isAmong(char byte, std::string_view bytes) {
    return bytes.find(byte) != std::string_view::npos;
}

[[nodiscard]] inline bool hasDigit(std::string_view text) { return std::ranges::any_of(text, isDigit); }

/// Whether it is one or more digits and nothing else.
[[nodiscard]] bool isNumber(std::string_view text);

/// The value of text that isNumber, or a million if it is more, which is past every limit.
[[nodiscard]] int numberOf(std::string_view digits);

/// Whether the word is one of `words`, which are separated by single spaces.
[[nodiscard]] bool isOneOf(std::string_view word, std::string_view words);

}  // namespace bullcow
