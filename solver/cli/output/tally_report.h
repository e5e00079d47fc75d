#pragma once

#include <ostream>
#include <string>

#include "bullcow/game/tally.h"
#include "solver/cli/output/record.h"
#include "solver/cli/output/style.h"

namespace bullcow::cli {

/// `26,274 guesses in all, 5.2131 on average, 7 at worst`.
[[nodiscard]] std::string summarize(std::uint64_t games, std::uint64_t total, int worst);
[[nodiscard]] std::string summarize(const Tally& tally);

/// Adds `games`, `total`, `average`, `worst` and `histogram`.
void addTally(Record& record, const Tally& tally);

/// A bar for each number of guesses.
void printHistogram(std::ostream& out, const Tally& tally, const Style& style);

/// The histogram in one line: a character for each number of guesses, from 1 to the worst.
[[nodiscard]] std::string sparkline(const Tally& tally);

}  // namespace bullcow::cli
