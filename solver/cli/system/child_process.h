#pragma once

#include <uv.h>

#include <array>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "solver/cli/system/clock.h"
#include "solver/cli/system/descriptors.h"

namespace bullcow::cli {

/// A shell command that we talk to in lines. It runs in a process group of its own, and the whole
/// group is killed when the command or this object ends. Failures of the system are std::system_error.
class ChildProcess {
public:
    static constexpr std::size_t kLongestLine = 4096;

    /// `variables` are added to its environment, each as NAME=VALUE.
    ChildProcess(const std::string& command, const std::vector<std::string>& variables);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Empty if the process ends, the time is up, or the line is too long. Throws Stopped.
    [[nodiscard]] std::optional<std::string> readLine(Seconds limit, const std::stop_token& stop);

    /// Never waits. False if the process has left so much unread that the pipe is full.
    [[nodiscard]] bool write(std::string_view text) const;

    /// Ends its input, and waits for it to end.
    void finish(Seconds limit, const std::stop_token& stop);

    struct Ending {
        int status = 0;
        int signal = 0;  ///< that killed it, or 0
    };

    [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }

    /// What it has printed after the last line that was read.
    [[nodiscard]] const std::string& unread() const { return output_; }

    /// The end of what it has printed on standard error.
    [[nodiscard]] const std::string& errors() const { return errors_; }

private:
    /// Closes its handles, so it must be destroyed before them.
    struct Loop : uv_loop_t {
        Loop();
        Loop(const Loop&) = delete;
        Loop& operator=(const Loop&) = delete;
        ~Loop();
    };

    static void onRead(uv_stream_t* stream, ssize_t count, const uv_buf_t* buffer);
    static void onExit(uv_process_t* process, std::int64_t status, int signal);

    /// Returns the end of the pipe that the process writes to.
    Descriptor listen(uv_pipe_t& pipe);
    void waitUntil(const std::function<bool()>& done, Seconds limit, const std::stop_token& stop);

    Descriptor input_;
    Descriptor inputReader_;  // kept open, so that a write to a dead process raises no SIGPIPE
    std::array<char, kLongestLine> buffer_{};
    std::string output_;
    std::string errors_;
    int openPipes_ = 0;
    std::optional<Ending> ending_;
    uv_process_t process_{};
    uv_pipe_t outputPipe_{};
    uv_pipe_t errorPipe_{};
    uv_timer_t ticker_{};
    Loop loop_;
};

}  // namespace bullcow::cli
