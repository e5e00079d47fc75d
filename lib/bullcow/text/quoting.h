#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

// Text from outside, made safe for the place where it is going.

namespace bullcow {

/// Without the blanks at its two ends.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// The text on one line, with control characters and bytes that are not UTF-8 as escapes, and cut
/// short with "..." after `mostCharacters`.
[[nodiscard]] std::string printable(std::string_view text, int mostCharacters = 200);

/// A value for a message: printable, short, and in single quotes.
[[nodiscard]] std::string inQuotes(std::string_view text);

/// "line 3: ", and then the message.
[[nodiscard]] std::string atLine(std::size_t line, std::string_view message);

/// "1 bull", "2 bulls".
[[nodiscard]] std::string counted(long count, std::string_view noun);

/// "a", "a or b", "a, b or c", with the given last word.
[[nodiscard]] std::string inSeries(std::span<const std::string> items, std::string_view lastWord);

/// A field of a CSV row. Text that a spreadsheet would run as a formula gets an apostrophe first.
[[nodiscard]] std::string csvField(std::string_view text);

/// One word of a POSIX shell command, in quotes if it needs them.
[[nodiscard]] std::string shellWord(std::string_view text);

}  // namespace bullcow
