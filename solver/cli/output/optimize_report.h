#pragma once

#include <optional>
#include <ostream>
#include <string>

#include "bullcow/search/optimize.h"
#include "solver/cli/output/record.h"
#include "solver/cli/system/clock.h"

namespace bullcow::cli {

struct OptimizeReport {
    OptimizeResult result;
    Seconds time{};
    std::optional<std::string> file;  ///< where the tree was saved
};

void printOptimizeReport(std::ostream& out, Format format, const OptimizeReport& report);

/// One line on a search under way.
[[nodiscard]] std::string describeProgress(const OptimizeStatus& status);

}  // namespace bullcow::cli
