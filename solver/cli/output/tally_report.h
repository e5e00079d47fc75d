#pragma once

#include <ostream>
#include <string>

#include "bullcow/game/tally.h"
#include "solver/cli/output/style.h"

namespace bullcow::cli {

/// `26,274 guesses in all, 5.2131 on average, 7 at worst`.
[[nodiscard]] std::string summarize(std::uint64_t games, std::uint64_t total, int worst);
[[nodiscard]] std::string summarize(const Tally& tally);

/// A bar for each number of guesses, or for each range of them if games differ widely.
void printHistogram(std::ostream& out, const Tally& tally, const Style& style);

/// The histogram in one line: a character for each bar, from 1 guess to the worst.
[[nodiscard]] std::string sparkline(const Tally& tally);

}  // namespace bullcow::cli
