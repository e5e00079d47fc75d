#pragma once

#include <optional>
#include <span>
#include <stop_token>

#include "bullcow/tree/strategy_tree.h"

namespace bullcow {

/// The lowest average number of guesses that any strategy can have after these clues. It comes from
/// a built-in opening book or, in a small game, from a proof that ends before `stop` is requested.
/// Otherwise it is empty.
[[nodiscard]] std::optional<double> knownOptimum(const Rules& rules, std::span<const Clue> clues,
                                                 const std::stop_token& stop);

/// Whether every guess that the strategy really plays could be the secret at that point.
[[nodiscard]] bool guessesOnlyCandidates(const Strategy& strategy, const std::stop_token& stop = {});

}  // namespace bullcow
