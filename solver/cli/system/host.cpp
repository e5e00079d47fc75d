#include "solver/cli/system/host.h"

#include <sys/ioctl.h>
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
    winsize size{};
    ioctl(descriptor, TIOCGWINSZ, &size);
    return {
        .terminal = terminal, .colour = terminal && environment("NO_COLOR").empty(), .columns = size.ws_col};
}

}  // namespace

Host thisHost(std::string program) {
    return {.program = std::move(program),
            .in = deviceOf(STDIN_FILENO),
            .out = deviceOf(STDOUT_FILENO),
            .err = deviceOf(STDERR_FILENO),
            .rules = std::string(environment("BULLCOW_RULES"))};
}

}  // namespace bullcow::cli
