#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>

#include "bullcow/game/rules.h"

// A second opinion on a proof. This search shares no code with `optimize`. It is plain C++
// with no threads and no fingerprints, and is meant to be read whole.

namespace bullcow {

/// The most that the secrets times the legal guesses may be. Each pair takes a byte.
inline constexpr double kMaxOptimalityScores = 1.1e9;

struct OptimalityOptions {
    std::optional<int> maxGuesses;  ///< only trees that never take more
    bool consistent = false;        ///< only trees whose guesses can be the secret
    std::stop_token stop;
};

/// The least total of any tree for the secrets that fit the clues, if it is below `bound`. Empty
/// means that no tree has a total below `bound`. Throws InputError past kMaxOptimalityScores, and Stopped.
[[nodiscard]] std::optional<std::uint64_t> leastTotalBelow(std::uint64_t bound, const Rules& rules,
                                                           std::span<const Clue> clues,
                                                           const OptimalityOptions& options = {});

}  // namespace bullcow
