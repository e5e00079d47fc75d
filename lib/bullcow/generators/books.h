#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "bullcow/tree/strategy_tree.h"

namespace bullcow {

/// The upper levels of the best tree that we know for these rules, if one is built in. The names of
/// the symbols do not matter.
[[nodiscard]] std::optional<Strategy> findBook(const Rules& rules);

/// Whether there is a book, and its tree is proven to be optimal.
[[nodiscard]] bool hasProvenBook(const Rules& rules);

struct BookFile {
    int length = 0;  ///< the rules, so that only the book that is needed is read
    int symbolCount = 0;
    Variant variant;
    bool proven = false;  ///< false for the books in books/unproven/
    std::string_view text;
};

/// The strategy files in books/, which the build embeds.
[[nodiscard]] std::span<const BookFile> bookFiles();

}  // namespace bullcow
