#pragma once

#include <optional>
#include <span>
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

}  // namespace bullcow
