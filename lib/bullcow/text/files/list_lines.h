#pragma once

#include <cstddef>
#include <functional>
#include <istream>
#include <string>
#include <string_view>

#include "bullcow/text/code_reader.h"

namespace bullcow {

/// The lines of a list that hold something, normalized. It keeps the list within its limits.
class ListLines {
public:
    ListLines(std::istream& in, const CodeReader& codes) : in_(&in), codes_(&codes) {}

    /// Stands on each line in turn, but for blank lines, rows of empty cells and table rules, and
    /// calls `take`. Puts the line's number before the message of any InputError.
    void forEach(const std::function<void(ListLines&)>& take);

    /// Count the line towards the limit on titles, or on other lines that hold no row. Both throw
    /// InputError past it.
    void countTitle();
    void skip();

    [[nodiscard]] std::size_t number() const { return number_; }
    [[nodiscard]] std::string_view whole() const { return line_; }

    /// The line up to its comment; empty if it is all comment.
    [[nodiscard]] std::string_view content() const { return whole().substr(0, contentSize_); }

    /// What follows the `#` or `//`.
    [[nodiscard]] std::string_view comment() const { return whole().substr(commentStart_); }

private:
    bool advance();
    void findComment();
    [[nodiscard]] bool isDecoration(std::string_view text) const;

    std::istream* in_;
    const CodeReader* codes_;
    std::string line_;
    std::size_t contentSize_ = 0;
    std::size_t commentStart_ = 0;
    std::size_t number_ = 0;
    std::size_t titles_ = 0;
    std::size_t skippedBytes_ = 0;
};

/// Throws InputError if a list that has `count` of `what` has no room for another.
void checkRoom(std::size_t count, std::size_t limit, std::string_view what);

/// "line 3 was skipped as a title: Friday".
[[nodiscard]] std::string noteOnSkipped(std::size_t line, std::string_view asWhat, std::string_view text);

}  // namespace bullcow
