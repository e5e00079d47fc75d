#pragma once

#include <functional>
#include <span>
#include <string>

#include "solver/cli/options/session.h"

namespace bullcow::cli {

/// Prints, on standard error, the shell command that takes a game up again: the session's options
/// but for `dropped`, then those of `extra` that it lacks, then the moves.
void offerToResume(const Session& session, std::span<const Option> dropped,
                   std::span<const Arguments::Setting> extra, std::span<const std::string> moves);

/// Runs a game and returns whether it reached its end. If not, or if it throws, calls `rescue`.
bool playOrRescue(const std::function<bool()>& game, const std::function<void()>& rescue);

}  // namespace bullcow::cli
