#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "bullcow/tree/strategy_tree.h"

namespace bullcow {

/// The upper levels of a proven optimal tree for these rules, if one is built in. The names of the
/// symbols do not matter.
[[nodiscard]] std::optional<Strategy> findBook(const Rules& rules);

/// The strategy files in books/, which the build embeds.
[[nodiscard]] std::span<const std::string_view> bookFiles();

}  // namespace bullcow
