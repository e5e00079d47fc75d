#pragma once

#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "bullcow/analysis/census.h"
#include "bullcow/game/rules.h"
#include "bullcow/game/symbol_set.h"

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

}  // namespace bullcow
