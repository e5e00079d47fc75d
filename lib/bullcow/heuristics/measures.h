#pragma once

#include <cstddef>
#include <cstdint>

#include "bullcow/kernels/part_cost.h"

namespace bullcow {

/// What a one-step strategy looks for in a split.
enum class Measure : std::uint8_t { LargestPart, MostParts, ExpectedSize, Entropy };

/// A cost for parts of up to `largest` secrets that is least where the measure is best.
[[nodiscard]] PartCost costOf(Measure measure, std::size_t largest);

}  // namespace bullcow
