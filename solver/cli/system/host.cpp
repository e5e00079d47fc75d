#include "solver/cli/system/host.h"

#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <string>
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

namespace fs = std::filesystem;

std::uint64_t memoryLimit(const fs::path& root) {
    std::uint64_t least = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        if (rlimit limit{}; getrlimit(resource, &limit) == 0) {
            least = std::min<std::uint64_t>(least, limit.rlim_cur);
        }
    }
    // A line is NUMBER:CONTROLLERS:PATH. Version 2 of control groups names no controllers.
    std::ifstream groups(root / "proc/self/cgroup");
    for (std::string number, controllers, path;
         getline(getline(getline(groups, number, ':'), controllers, ':'), path);) {
        if (!controllers.empty() && controllers.find("memory") == std::string::npos) {
            continue;
        }
        // The limit of a group holds for all the groups inside it.
        fs::path folder = root / "sys/fs/cgroup" / controllers;
        for (const fs::path& name : "." / fs::path(path).relative_path()) {
            folder /= name;
            for (const char* file : {"memory.max", "memory.high", "memory.limit_in_bytes"}) {
                if (std::uint64_t limit = 0; std::ifstream(folder / file) >> limit) {
                    least = std::min(least, limit);
                }
            }
        }
    }
    return least;
}

}  // namespace bullcow::cli
