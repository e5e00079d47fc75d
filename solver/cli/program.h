#pragma once

#include <exception>
#include <istream>
#include <ostream>
#include <span>
#include <string>

#include "solver/cli/system/host.h"

namespace bullcow::cli {

/// The whole program. `args` are the words after its name. Returns the exit code; every failure is
/// one message on `rawErr`. Text is fitted to the widths in `host`.
[[nodiscard]] int run(std::span<const std::string> args, std::istream& in, std::ostream& rawOut,
                      std::ostream& rawErr, const Host& host = {});

/// The line for an exception.
void reportFailure(std::ostream& err, const std::exception_ptr& failure);

}  // namespace bullcow::cli
