#pragma once

#include <optional>

#include "solver/cli/options/session.h"
#include "solver/cli/output/optimize_report.h"
#include "solver/cli/system/files.h"

namespace bullcow::cli {

/// Saves the tree of a search in `output`, and notes the place in the report. A better tree for the
/// same problem is left there instead. Without an output, or if writing it fails, the tree goes
/// under a fresh name here or in the temporary folder. `trim` is as for trimStrategy.
/// Returns false if a write failed and the tree is not where the user expects it.
bool saveTree(const Session& session, std::optional<OutputFile>& output, const OptimizeOptions& asked,
              std::optional<int> trim, OptimizeReport& report);

}  // namespace bullcow::cli
