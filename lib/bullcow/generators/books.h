#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "bullcow/tree/strategy_tree.h"

namespace bullcow {

/// The upper levels of a proven optimal tree for these rules, if one is built in. The names of the
/// symbols do not matter.
[[nodiscard]] std::optional<Strategy> findBook(const Rules& rules);

struct BookFile {
    int length = 0;  ///< the rules, so that only the book that is needed is read
    int symbolCount = 0;
    Variant variant;
    std::string_view text;
};

/// The strategy files in books/, which the build embeds.
[[nodiscard]] std::span<const BookFile> bookFiles();

}  // namespace bullcow
