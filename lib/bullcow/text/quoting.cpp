#include "bullcow/text/quoting.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>

#include "bullcow/game/errors.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

constexpr int kMostQuotedCharacters = 48;

std::string shown(const Character& character) {
    if (!character.codePoint) {
        return fmt::format("\\x{:02x}", static_cast<unsigned char>(character.bytes.front()));
    }
    if (character.bytes == "\t") {
        return " ";
    }
    if (!isControl(*character.codePoint)) {
        return std::string(character.bytes);
    }
    const std::uint32_t value = *character.codePoint;
    return value < 0x80 ? fmt::format("\\x{:02x}", value) : fmt::format("\\u{:04x}", value);
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isBlank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isBlank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string printable(std::string_view text, int mostCharacters) {
    std::string result;
    for (int count = 0; count < mostCharacters && !text.empty(); ++count) {
        const Character character = firstCharacter(text);
        result += shown(character);
        text.remove_prefix(character.bytes.size());
    }
    return text.empty() ? result : result + "...";
}

std::string inQuotes(std::string_view text) {
    return fmt::format("'{}'", printable(text, kMostQuotedCharacters));
}

std::string atLine(std::size_t line, std::string_view message) {
    return fmt::format("line {}: {}", line, message);
}

std::string counted(long count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts(1);
    for (const char byte : text) {
        byte == separator ? parts.push_back("") : parts.back().push_back(byte);
    }
    return parts;
}

std::string joined(std::span<const std::string> items, std::string_view separator) {
    return fmt::to_string(fmt::join(items, separator));
}

std::string inSeries(std::span<const std::string> items, std::string_view lastWord) {
    if (items.size() < 2) {
        return items.empty() ? "" : items.front();
    }
    return fmt::format("{} {} {}", fmt::join(items.first(items.size() - 1), ", "), lastWord, items.back());
}

void checkLimit(std::size_t count, std::size_t limit, std::string_view whole, std::string_view parts) {
    if (count > limit) {
        throw InputError(fmt::format("{} may have at most {} {}", whole, limit, parts));
    }
}

std::string escaped(std::string_view text, std::initializer_list<std::pair<char, std::string_view>> escapes) {
    std::string result;
    for (const char& byte : text) {
        const auto* escape = std::ranges::find(escapes, byte, &std::pair<char, std::string_view>::first);
        result += escape == escapes.end() ? std::string_view(&byte, 1) : escape->second;
    }
    return result;
}

std::string csvField(std::string_view text) {
    // Spreadsheets also take the full-width signs for the start of a formula.
    const bool formula = isOneOf(firstCharacter(trimmed(text)).bytes, "= + - @ ＝ ＋ － ＠");
    const std::string field = fmt::format("{}{}", formula ? "'" : "", text);
    return field.find_first_of(",;\"\t\r\n") == std::string::npos
               ? field
               : '"' + escaped(field, {{'"', "\"\""}}) + '"';
}

std::string shellWord(std::string_view text) {
    const bool plain = !text.empty() && std::ranges::all_of(text, [](char byte) {
        return isAlphanumeric(byte) || isAmong(byte, "_-+.,:/@");
    });
    return plain ? std::string(text) : "'" + escaped(text, {{'\'', "'\\''"}}) + "'";
}

}  // namespace bullcow
