#include "solver/cli/program.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <new>
#include <optional>
#include <system_error>

#include "bullcow/text/quoting.h"
#include "bullcow/work/parallel.h"
#include "solver/cli/commands/command.h"
#include "solver/cli/help.h"
#include "solver/cli/output/layout.h"
#include "solver/cli/system/descriptors.h"
#include "solver/cli/system/signals.h"

namespace bullcow::cli {
namespace {

const Command& findCommand(std::span<const Command> commands, const std::string& name) {
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command != commands.end()) {
        return *command;
    }
    std::vector<std::string> names;
    for (const Command& known : commands) {
        names.emplace_back(known.name);
    }
    throw InputError(
        fmt::format("{} is not a command; start with {}", inQuotes(name), inSeries(names, "or")));
}

/// Starts `timer` if the time limit is for the whole command.
Exit execute(const Command& command, const Session& session, std::optional<Timer>& timer) {
    std::shared_ptr<void> threads;
    if (const std::optional<int> most = session.threads()) {
        threads = limitThreads(*most);
    }
    if (const std::optional<Seconds> limit = session.timeLimit(); !command.isDialogue) {
        timer.emplace(session.host.stop, limit);
    }
    return command.execute(session);
}

Exit dispatch(std::span<const std::string> args, std::istream& in, std::ostream& out, std::ostream& err,
              const Host& host, std::optional<Timer>& timer) {
    const std::vector<Command> commands = allCommands();
    if (args.empty()) {
        printOverview(err, commands);
        return Exit::Refused;
    }
    const bool wantsHelp = args[0] == "--help" || args[0] == "-h" || args[0] == "help";
    if (args[0] == "--version") {
        out << versionLine() << '\n';
    } else if (wantsHelp && args.size() == 1) {
        printOverview(out, commands);
    } else if (wantsHelp) {
        printHelp(out, findCommand(commands, args[1]));
    } else {
        const Command& command = findCommand(commands, args[0]);
        const Session session{Arguments(command.name, args.subspan(1), command.options), in, out, err, host};
        if (!session.arguments.has(kHelp)) {
            return execute(command, session, timer);
        }
        printHelp(out, command);
    }
    return Exit::Done;
}

/// What was printed before a failure stands, so it is flushed in any case.
Exit flushAfter(std::ostream& out, const std::function<Exit()>& work) {
    const auto flush = [&] {
        if (!out.flush()) {
            throw std::system_error(std::make_error_code(std::errc::io_error), "cannot write the output");
        }
    };
    try {
        const Exit exit = work();
        flush();
        return exit;
    } catch (...) {
        if (out) {
            flush();
        }
        throw;
    }
}

void reportFailure(std::ostream& err, const std::exception_ptr& failure) {
    try {
        std::rethrow_exception(failure);
    } catch (const std::bad_alloc&) {
        err << "bullcow: out of memory; try a smaller game, fewer --threads or a smaller --memory\n";
    } catch (const std::runtime_error& error) {
        err << "bullcow: " << error.what() << '\n';
    } catch (const std::exception& error) {
        err << "bullcow: internal error: " << error.what() << '\n';
    }
}

/// For a failure on a thread that nobody can catch, as when oneTBB cannot start a worker.
[[noreturn]] void failInOneLine() {
    if (const std::exception_ptr failure = std::current_exception()) {
        reportFailure(std::cerr, failure);
        std::_Exit(static_cast<int>(Exit::Refused));
    }
    std::abort();
}

}  // namespace

Host startProcess(const char* program) {
    std::set_terminate(failInOneLine);
    Host host = thisHost(program);
    routeSignalsTo(host.stop);
    return host;
}

int runOnStandardStreams(const std::vector<std::string>& args, const Host& host) {
    DescriptorInput in(STDIN_FILENO, "standard input", host.stop.get_token());
    DescriptorOutput out(STDOUT_FILENO, "standard output");
    return run(args, in, out, std::cerr, host);
}

int run(std::span<const std::string> args, std::istream& in, std::ostream& rawOut, std::ostream& rawErr,
        const Host& host) {
    FittedStream fittedOut(rawOut, host.out.columns);
    FittedStream fittedErr(rawErr, host.err.columns);
    std::ostream& out = host.out.columns > 0 ? fittedOut : rawOut;
    std::ostream& err = host.err.columns > 0 ? fittedErr : rawErr;
    std::optional<Timer> timer;
    Exit exit = Exit::Refused;
    try {
        exit = flushAfter(out, [&] { return dispatch(args, in, out, err, host, timer); });
    } catch (const Stopped&) {
        exit = Exit::OutOfTime;
    } catch (const std::exception& error) {
        // A reader such as `head` has all that it wants, and needs no message.
        const auto* ofSystem = dynamic_cast<const std::system_error*>(&error);
        if (ofSystem == nullptr || ofSystem->code() != std::errc::broken_pipe || !out.bad()) {
            reportFailure(err, std::current_exception());
        }
    }
    if (host.stop.stop_requested() && !(timer && timer->rang())) {
        err << "bullcow: interrupted\n";
        exit = Exit::Interrupted;
    } else if (exit == Exit::OutOfTime) {
        err << "bullcow: the command ran out of time; give it more with --time-limit SECONDS\n";
    }
    err.flush();
    return static_cast<int>(exit);
}

}  // namespace bullcow::cli
