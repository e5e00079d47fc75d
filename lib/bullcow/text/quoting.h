#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

// The parts that messages are made of, and text from outside, made safe for the place where it is going.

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

/// What `convert` makes of each item.
template <typename Items, typename Convert>
[[nodiscard]] auto listOf(const Items& items, Convert convert) {
    std::vector<std::decay_t<std::invoke_result_t<Convert&, decltype(*std::begin(items))>>> list;
    for (const auto& item : items) {
        list.push_back(std::invoke(convert, item));
    }
    return list;
}

/// The parts between the separators, empty ones too.
[[nodiscard]] std::vector<std::string> split(std::string_view text, char separator);
[[nodiscard]] std::string joined(std::span<const std::string> items, std::string_view separator);

/// "a", "a or b", "a, b or c", with the given last word.
[[nodiscard]] std::string inSeries(std::span<const std::string> items, std::string_view lastWord);

/// Throws InputError if the count is over the limit: "a list may have at most 10000 clues".
void checkLimit(std::size_t count, std::size_t limit, std::string_view whole, std::string_view parts);

/// The text, with each of these bytes replaced by its escape.
[[nodiscard]] std::string escaped(std::string_view text,
                                  std::initializer_list<std::pair<char, std::string_view>> escapes);

/// A field of a CSV row. Text that a spreadsheet would run as a formula gets an apostrophe first.
[[nodiscard]] std::string csvField(std::string_view text);

/// One word of a POSIX shell command, in quotes if it needs them.
[[nodiscard]] std::string shellWord(std::string_view text);

}  // namespace bullcow
