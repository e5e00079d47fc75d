#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "bullcow/kernels/part_cost.h"
#include "bullcow/listed/listed_game.h"

namespace bullcow {

struct OneStepOptions {
    bool consistent = false;  ///< guess candidates only
    bool symmetry = true;     ///< off, the answer is the same and comes later
    std::stop_token stop;
};

/// The legal guess whose split of the candidates costs least. Ties go to a candidate, then to the
/// lowest code. There is at least one candidate.
[[nodiscard]] Code cheapestGuess(const ListedGame& game, SecretIds candidates, const PartCost& cost,
                                 const OneStepOptions& options);

struct RankedSplit {
    Code guess;
    Cost cost = 0;
    bool candidate = false;
    std::vector<std::uint32_t> sizes;  ///< of the losing parts, largest first
};

enum class Alike : std::uint8_t {
    BySymmetry,  ///< one guess stands for those that a symmetry of the candidates maps it to
    BySizes,     ///< one guess stands for all whose parts have the same sizes
};

/// The `count` cheapest guesses, in the order of cheapestGuess, less those that tell nothing.
[[nodiscard]] std::vector<RankedSplit> cheapestGuesses(const ListedGame& game, SecretIds candidates,
                                                       const PartCost& cost, std::size_t count, Alike alike,
                                                       const OneStepOptions& options);

}  // namespace bullcow
