#include "bullcow/text/unicode.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <memory>

#include "bullcow/game/errors.h"

namespace bullcow {
namespace {

[[noreturn]] void refuseEncoding() { throw InputError("the text is not UTF-8; save or type it as UTF-8"); }

const utf8proc_uint8_t* bytesOf(std::string_view text) {
    return std::bit_cast<const utf8proc_uint8_t*>(text.data());
}

utf8proc_category_t categoryOf(char32_t codePoint) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(codePoint));
}

utf8proc_int32_t plainForm(utf8proc_int32_t codePoint, void* /*unused*/) {
    constexpr utf8proc_int32_t kFullWidthOffset = 0xFEE0;
    if (codePoint >= '!' + kFullWidthOffset && codePoint <= '~' + kFullWidthOffset) {
        return codePoint - kFullWidthOffset;
    }
    switch (codePoint) {
        case U'‘':
        case U'’':
            return '\'';
        case U'“':
        case U'”':
        case U'„':
        case U'«':
        case U'»':
            return '"';
        case U'、':
            return ',';
        case U'\u20e3':  // the key cap around a digit is dropped, like any variation selector
            return U'\ufe0f';
        case U'−':
            return '-';
        default:
            break;
    }
    const utf8proc_category_t category = utf8proc_category(codePoint);
    if (category == UTF8PROC_CATEGORY_ZS) {
        return ' ';
    }
    return category == UTF8PROC_CATEGORY_PD ? '-' : codePoint;
}

std::string mapped(std::string_view text, unsigned options) {
    utf8proc_uint8_t* bytes = nullptr;
    const auto size = utf8proc_map_custom(bytesOf(text), std::ssize(text), &bytes,
                                          static_cast<utf8proc_option_t>(options), plainForm, nullptr);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, &std::free);
    if (size < 0) {
        refuseEncoding();
    }
    return {bytes, bytes + size};
}

constexpr unsigned kNormalize = UTF8PROC_DECOMPOSE | UTF8PROC_IGNORE;

}  // namespace

std::string normalize(std::string_view text) {
    return std::ranges::all_of(text, isAscii) ? std::string(text) : mapped(text, kNormalize);
}

std::string fold(std::string_view text) {
    if (!std::ranges::all_of(text, isAscii)) {
        return mapped(text, kNormalize | UTF8PROC_CASEFOLD);
    }
    std::string folded(text);
    std::ranges::transform(folded, folded.begin(), toLower);
    return folded;
}

std::u32string lowerLetters(std::string_view text) {
    if (std::ranges::all_of(text, isAscii)) {
        std::u32string letters(text.size(), 0);
        std::ranges::transform(text, letters.begin(), toLower);
        return letters;
    }
    std::u32string letters = decode(mapped(text, UTF8PROC_COMPOSE));
    for (char32_t& letter : letters) {
        const auto given = static_cast<utf8proc_int32_t>(letter);
        utf8proc_int32_t folded = 0;
        const bool staysOne = utf8proc_decompose_char(given, &folded, 1, UTF8PROC_CASEFOLD, nullptr) == 1;
        letter = static_cast<char32_t>(staysOne ? folded : utf8proc_tolower(given));
    }
    return letters;
}

std::u32string decode(std::string_view text) {
    std::u32string codePoints;
    while (!text.empty()) {
        const Character first = firstCharacter(text);
        if (!first.codePoint) {
            refuseEncoding();
        }
        codePoints += *first.codePoint;
        text.remove_prefix(first.bytes.size());
    }
    return codePoints;
}

Character firstCharacter(std::string_view text) {
    utf8proc_int32_t codePoint = 0;
    const auto size = utf8proc_iterate(bytesOf(text), std::ssize(text), &codePoint);
    if (size <= 0) {
        return {.bytes = text.substr(0, 1)};
    }
    return {.bytes = text.substr(0, size), .codePoint = static_cast<char32_t>(codePoint)};
}

std::string encode(char32_t codePoint) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(codePoint), bytes.data());
    return {bytes.begin(), bytes.begin() + size};
}

std::vector<std::string> graphemes(std::string_view text) {
    std::vector<std::string> found;
    utf8proc_int32_t state = 0;
    utf8proc_int32_t previous = 0;
    for (const char32_t codePoint : decode(text)) {
        const auto current = static_cast<utf8proc_int32_t>(codePoint);
        if (found.empty() || utf8proc_grapheme_break_stateful(previous, current, &state)) {
            found.emplace_back();
        }
        found.back() += encode(codePoint);
        previous = current;
    }
    return found;
}

bool isLetter(char32_t codePoint) {
    return categoryOf(codePoint) >= UTF8PROC_CATEGORY_LU && categoryOf(codePoint) <= UTF8PROC_CATEGORY_LO;
}

bool isMark(char32_t codePoint) {
    return categoryOf(codePoint) >= UTF8PROC_CATEGORY_MN && categoryOf(codePoint) <= UTF8PROC_CATEGORY_ME;
}

bool isControl(char32_t codePoint) {
    const bool partOfEmoji = codePoint == 0x200D || (codePoint >= 0xE0020 && codePoint <= 0xE007F);
    const utf8proc_category_t category = categoryOf(codePoint);
    return category >= UTF8PROC_CATEGORY_ZL && category <= UTF8PROC_CATEGORY_CF && !partOfEmoji;
}

bool isNumber(std::string_view text) { return !text.empty() && std::ranges::all_of(text, isDigit); }

int numberOf(std::string_view digits) {
    int value = 0;
    for (const char digit : digits) {
        value = std::min((value * 10) + (digit - '0'), 1'000'000);
    }
    return value;
}

bool isOneOf(std::string_view word, std::string_view words) {
    while (!words.empty()) {
        const std::size_t size = std::min(words.find(' '), words.size());
        if (words.substr(0, size) == word) {
            return true;
        }
        words.remove_prefix(std::min(size + 1, words.size()));
    }
    return false;
}

}  // namespace bullcow
