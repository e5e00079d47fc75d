#pragma once

#include <span>
#include <string>

#include "solver/cli/output/bench_report.h"

namespace bullcow::cli {

/// An SVG picture. For one game it shows each player's histogram. For several it shows the averages
/// by the number of symbols, or else by length. `clues` are those that all games started from.
[[nodiscard]] std::string drawChart(std::span<const Measurement> measurements, std::span<const Clue> clues);

}  // namespace bullcow::cli
