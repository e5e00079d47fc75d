#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <string>

namespace bullcow {

inline constexpr std::size_t kMaxLineBytes = 10'000;

/// The next line without its ending (LF, CRLF or CR), or empty at the end of the input. Throws
/// InputError if reading fails, and as soon as a line passes kMaxLineBytes, leaving the rest unread.
[[nodiscard]] std::optional<std::string> readLine(std::istream& in);

}  // namespace bullcow
