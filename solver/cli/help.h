#pragma once

#include <ostream>
#include <span>
#include <string>

#include "solver/cli/commands/command.h"

namespace bullcow::cli {

/// `bullcow` and its version.
[[nodiscard]] std::string versionLine();

void printOverview(std::ostream& stream, std::span<const Command> commands);
void printHelp(std::ostream& stream, const Command& command);

/// The man page, in roff.
void printManual(std::ostream& out, std::span<const Command> commands);

}  // namespace bullcow::cli
