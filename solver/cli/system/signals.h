#pragma once

#include <stop_token>
#include <thread>

namespace bullcow::cli {

/// Turns Ctrl-C, SIGTERM and a hang-up into a stop request, so that work is saved first; if one
/// comes again a second later, the process ends at once. A closed pipe and a file size limit become
/// failed writes. Call it before any other thread starts.
void routeSignalsTo(std::stop_source stop);

/// While it lives, a read of the terminal on this thread is interrupted by a stop request. This
/// thread also gets the signals for `fg` and for a resized window, which the line editor handles.
class TerminalWait {
public:
    explicit TerminalWait(const std::stop_token& stop);
    TerminalWait(const TerminalWait&) = delete;
    TerminalWait& operator=(const TerminalWait&) = delete;
    ~TerminalWait();

private:
    std::jthread waker_;
};

}  // namespace bullcow::cli
