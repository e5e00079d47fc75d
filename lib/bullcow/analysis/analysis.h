#pragma once

#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "bullcow/analysis/census.h"
#include "bullcow/analysis/certainties.h"
#include "bullcow/analysis/count.h"
#include "bullcow/analysis/diagnosis.h"
#include "bullcow/game/rules.h"

namespace bullcow {

/// All that the clues tell, short of what to play next.
struct Analysis {
    Census census;
    std::vector<Count> countAfter;  ///< one for each clue
    Certainties certainties;
    std::optional<Diagnosis> diagnosis;  ///< if it is proven that no code fits
};

[[nodiscard]] Analysis analyze(const Rules& rules, std::span<const Clue> clues,
                               const CensusOptions& options = {});

struct TurnReview {
    Count left;              ///< the codes that fit after this turn
    bool candidate = false;  ///< the guess could still have been the secret
};

/// One review for each turn of a game.
[[nodiscard]] std::vector<TurnReview> reviewGame(const Rules& rules, std::span<const Clue> turns,
                                                 const std::stop_token& stop = {});

}  // namespace bullcow
