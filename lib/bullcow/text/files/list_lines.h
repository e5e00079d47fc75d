#pragma once

#include <cstddef>
#include <functional>
#include <istream>
#include <string>
#include <string_view>
#include <vector>

#include "bullcow/text/code_reader.h"
#include "bullcow/text/files/list_files.h"

namespace bullcow {

/// The lines of a list that hold something, normalized. It keeps the list within its limits.
class ListLines {
public:
    ListLines(std::istream& in, const CodeReader& codes) : in_(&in), codes_(&codes) {}

    /// Stands on each line in turn, but for blank lines, rows of empty cells and table rules, and
    /// calls `take`. Puts the line's number before the message of any InputError.
    void forEach(const std::function<void(ListLines&)>& take);

    /// Throws InputError past kMaxTitles.
    void addTitleTo(std::vector<Title>& titles) const;

    /// Counts the line towards the limit on those that hold no row. Throws InputError past it.
    void skip();

    [[nodiscard]] std::size_t number() const { return number_; }

    /// The line up to its comment; empty if it is all comment.
    [[nodiscard]] std::string_view content() const { return std::string_view(line_).substr(0, contentSize_); }

    /// What follows the `#` or `//`.
    [[nodiscard]] std::string_view comment() const { return std::string_view(line_).substr(commentStart_); }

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
    std::size_t skippedBytes_ = 0;
};

/// Throws InputError if a list that has `count` of `what` has no room for another.
void checkRoom(std::size_t count, std::size_t limit, std::string_view what);

/// The titles, made printable and short.
[[nodiscard]] std::vector<Title> forDisplay(std::vector<Title> titles);

}  // namespace bullcow
