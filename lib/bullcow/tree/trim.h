#pragma once

#include <cstdint>

#include "bullcow/tree/strategy_tree.h"

namespace bullcow {

/// An opening book: the root, and the positions that have more than `candidates` candidates.
/// Throws InputError past kMaxReplayedSecrets.
[[nodiscard]] Strategy trimStrategy(const Strategy& strategy, std::uint64_t candidates);

}  // namespace bullcow
