#pragma once

#include <optional>

#include "solver/cli/options/session.h"
#include "solver/cli/system/files.h"

namespace bullcow::cli {

inline constexpr Option kOutput{"output", "F", "save the tree of guesses as a strategy file", 'o'};
inline constexpr Option kChart{"chart", "F.svg", "draw the averages, or the histograms of one game"};
inline constexpr Option kCheckpoint{"checkpoint", "F", "keep the progress in this file, and go on from it"};

/// The files that the options above name.
struct Outputs {
    std::optional<OutputFile> tree;
    std::optional<OutputFile> chart;
    std::optional<OutputFile> checkpoint;  ///< locked
};

/// Refuses a file that cannot be written, or whose writing would destroy other work: an input of
/// this run, another of its outputs, or the checkpoint of any run.
[[nodiscard]] Outputs openOutputs(const Session& session);

}  // namespace bullcow::cli
