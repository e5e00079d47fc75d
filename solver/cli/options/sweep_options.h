#pragma once

#include <vector>

#include "solver/cli/options/clue_options.h"

// A sweep is a list of games that differ only in their length and their number of symbols.

namespace bullcow::cli {

inline constexpr Option kLengths{"length", "N", "the number of places, or several: 4, 2-5 or 3,5", 'n'};
inline constexpr Option kSymbolCounts{"symbol-counts", "N",
                                      "one game for each number of symbols: 2-8 or 6,10"};

/// The rule options, with these two.
[[nodiscard]] OptionGroup sweepOptions();

/// The games that the options ask for, by length and then by symbols, each with its clues. Where
/// nothing settles the length, `survey` asks for all from 1 to 10. `usual` is as for readPosition.
[[nodiscard]] std::vector<Position> readSweep(const Session& session, const OpenRules& rules,
                                              bool survey = false, const std::vector<Clue>& usual = {});

}  // namespace bullcow::cli
