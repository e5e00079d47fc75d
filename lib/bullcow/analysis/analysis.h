#pragma once

#include <optional>
#include <span>
#include <vector>

#include "bullcow/analysis/census.h"
#include "bullcow/analysis/diagnosis.h"
#include "bullcow/game/rules.h"

namespace bullcow {

/// What is proven of every candidate.
struct Certainties {
    SymbolSet in;
    SymbolSet out;
    std::vector<std::optional<Symbol>> fixed;  ///< one for each place
    bool complete = true;                      ///< false: more may be certain than was proven
};

/// `census` is that of the same clues. If it lists no code, nothing is claimed.
[[nodiscard]] Certainties findCertainties(const Rules& rules, std::span<const Clue> clues,
                                          const Census& census, const std::stop_token& stop = {});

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
