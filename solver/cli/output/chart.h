#pragma once

#include <span>
#include <string>

#include "solver/cli/output/bench_report.h"

namespace bullcow::cli {

/// An SVG picture. For one game it shows each player's histogram. For several it shows the averages
/// by length or, with `bySymbols`, by the number of symbols. `rules` is the line under its title.
[[nodiscard]] std::string drawChart(std::span<const Measurement> measurements, bool bySymbols,
                                    const std::string& rules);

}  // namespace bullcow::cli
