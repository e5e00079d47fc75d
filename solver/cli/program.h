#pragma once

#include <istream>
#include <ostream>
#include <span>
#include <string>
#include <vector>

#include "solver/cli/system/host.h"

namespace bullcow::cli {

/// The whole program. `args` are the words after its name. Returns the exit code; every failure is
/// one message on `rawErr`. Text is fitted to the widths in `host`.
[[nodiscard]] int run(std::span<const std::string> args, std::istream& in, std::ostream& rawOut,
                      std::ostream& rawErr, const Host& host = {});

/// For main(), before any other thread starts: sets up signals and the report of a fatal failure.
[[nodiscard]] Host startProcess(const char* program);
[[nodiscard]] int runOnStandardStreams(const std::vector<std::string>& args, const Host& host);

}  // namespace bullcow::cli
