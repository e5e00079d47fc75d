#pragma once

#include <optional>
#include <ostream>
#include <span>
#include <string>

#include "bullcow/search/optimize.h"
#include "solver/cli/output/layout.h"
#include "solver/cli/system/clock.h"

namespace bullcow::cli {

struct OptimizeReport {
    Rules rules;
    OptimizeResult result;
    Seconds time{};
    std::optional<std::string> file;  ///< where the tree was saved
};

/// One search, in full. `asked` says what it looked for.
void printOptimizeReport(std::ostream& out, Format format, const OptimizeReport& report,
                         const OptimizeOptions& asked);

/// The searches of a sweep, as tables or as one row each.
void printOptimizeTable(std::ostream& out, Format format, std::span<const OptimizeReport> reports,
                        const OptimizeOptions& asked);

/// `no strategy has a lower total`, with the conditions that were asked for.
[[nodiscard]] std::string whatIsProven(const OptimizeOptions& asked);

/// One line on a search under way.
[[nodiscard]] std::string describeProgress(const OptimizeStatus& status);

}  // namespace bullcow::cli
