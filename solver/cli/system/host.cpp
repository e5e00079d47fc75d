#include "solver/cli/system/host.h"

#include <unistd.h>

#include <cstdlib>
#include <string_view>
#include <utility>

namespace bullcow::cli {
namespace {

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

Device deviceOf(int descriptor) {
    const bool terminal = isatty(descriptor) != 0 && environment("TERM") != "dumb";
    return {.terminal = terminal, .colour = terminal && environment("NO_COLOR").empty()};
}

}  // namespace

Host thisHost(std::string program) {
    return {.program = std::move(program),
            .in = deviceOf(STDIN_FILENO),
            .out = deviceOf(STDOUT_FILENO),
            .err = deviceOf(STDERR_FILENO)};
}

}  // namespace bullcow::cli
