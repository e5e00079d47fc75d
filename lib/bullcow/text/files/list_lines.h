#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <istream>
#include <string>
#include <string_view>

#include "bullcow/text/code_reader.h"

namespace bullcow {

/// A line of a list, normalized.
struct ListLine {
    std::size_t number = 0;
    std::string_view whole;
    std::string_view content;  ///< up to its comment; empty if it is all comment
    std::string_view comment;  ///< what follows the `#` or `//`
};

/// What a reader made of a line. Titles have a limit, and so have the other lines that hold no row.
enum class LineUse : std::uint8_t { Row, Title, Skipped };

/// Calls `take` for each line, but for blank lines, rows of empty cells and table rules. Puts the
/// line's number before the message of any InputError.
void forEachLine(std::istream& in, const CodeReader& codes,
                 const std::function<LineUse(const ListLine&)>& take);

/// "line 3 was skipped as a title: Friday".
[[nodiscard]] std::string noteOnSkipped(std::size_t line, std::string_view asWhat, std::string_view text);

}  // namespace bullcow
