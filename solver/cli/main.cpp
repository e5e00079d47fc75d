#include <unistd.h>

#include <cstdlib>
#include <exception>
#include <iostream>
#include <string>
#include <vector>

#include "solver/cli/program.h"
#include "solver/cli/system/descriptors.h"
#include "solver/cli/system/host.h"
#include "solver/cli/system/signals.h"

using namespace bullcow::cli;

namespace {

/// For a failure on a thread that nobody can catch, as when oneTBB cannot start a worker.
[[noreturn]] void failInOneLine() {
    if (const std::exception_ptr failure = std::current_exception()) {
        reportFailure(std::cerr, failure);
        std::_Exit(static_cast<int>(Exit::Refused));
    }
    std::abort();
}

}  // namespace

int main(int argc, char** argv) {
    std::set_terminate(failInOneLine);
    const Host host = thisHost(argv[0]);
    routeSignalsTo(host.stop);
    DescriptorInput in(STDIN_FILENO, "standard input", host.stop.get_token());
    DescriptorOutput out(STDOUT_FILENO, "standard output");
    return run(std::vector<std::string>(argv + 1, argv + argc), in, out, std::cerr, host);
}
