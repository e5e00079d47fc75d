#pragma once

#include <cstddef>
#include <istream>
#include <string>
#include <string_view>

#include "bullcow/tree/strategy_tree.h"

// Strategy files: see docs/strategy-files.md.

namespace bullcow {

inline constexpr std::string_view kStrategyFormat = "bullcow-strategy";
inline constexpr unsigned kStrategyVersion = 2;  ///< the newest; only words, partial scores and facts need it

inline constexpr std::size_t kMaxStrategyBytes = std::size_t{1} << 30U;
inline constexpr std::size_t kMaxStrategyNodes = 8'000'000;
inline constexpr int kMaxStrategyDepth = 500;  ///< in guesses

/// Throws InputError for a file that is truncated, mistyped or past a limit. Whether the tree is
/// complete and its guesses keep the rules is for checkStrategy to say.
[[nodiscard]] Strategy readStrategy(std::string_view json);

/// The same, reading no further than the first fault, so that endless input is refused.
[[nodiscard]] Strategy readStrategy(std::istream& in);

[[nodiscard]] std::string writeStrategy(const Strategy& strategy);

}  // namespace bullcow
