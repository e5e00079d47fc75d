#include "solver/cli/system/child_process.h"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <system_error>

#include "bullcow/game/errors.h"

namespace bullcow::cli {
namespace {

constexpr const char* kFailure = "cannot start a process";

void check(int result) {
    if (result < 0) {
        throw std::system_error(-result, std::generic_category(), kFailure);
    }
}

template <typename Handle>
ChildProcess& ownerOf(Handle* handle) {
    return *static_cast<ChildProcess*>(handle->loop->data);
}

uv_stdio_container_t inherit(const Descriptor& descriptor) {
    return {.flags = UV_INHERIT_FD, .data = {.fd = descriptor.number()}};
}

}  // namespace

ChildProcess::Loop::Loop() : uv_loop_t() { check(uv_loop_init(this)); }

ChildProcess::Loop::~Loop() {
    uv_walk(this, [](uv_handle_t* handle, void*) { uv_close(handle, nullptr); }, nullptr);
    uv_run(this, UV_RUN_DEFAULT);
    uv_loop_close(this);
}

// The pipes are made here: libuv's own are sockets, which a program cannot open as /dev/stdin.
ChildProcess::ChildProcess(const std::string& command, const std::vector<std::string>& variables) {
    loop_.data = this;
    std::array<uv_file, 2> ends{};
    check(uv_pipe(ends.data(), 0, UV_NONBLOCK_PIPE));
    inputReader_ = Descriptor(ends[0], kFailure);
    input_ = Descriptor(ends[1], kFailure);
    const Descriptor output = listen(outputPipe_);
    const Descriptor errors = listen(errorPipe_);

    // The ticker wakes the loop, so that a wait can look at the clock and for a stop request.
    check(uv_timer_init(&loop_, &ticker_));
    check(uv_timer_start(&ticker_, [](uv_timer_t*) {}, kGlance.count(), kGlance.count()));

    std::vector<std::string> words{"/usr/bin/env"};
    words.insert(words.end(), variables.begin(), variables.end());
    words.insert(words.end(), {"/bin/sh", "-c", command});
    std::vector<char*> pointers(words.size() + 1);  // a null ends them
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    std::array streams{inherit(inputReader_), inherit(output), inherit(errors)};
    const uv_process_options_t options{.exit_cb = onExit,
                                       .file = pointers.front(),
                                       .args = pointers.data(),
                                       .flags = UV_PROCESS_DETACHED,
                                       .stdio_count = static_cast<int>(streams.size()),
                                       .stdio = streams.data()};
    check(uv_spawn(&loop_, &process_, &options));
}

ChildProcess::~ChildProcess() {
    if (!ending_) {
        uv_kill(-process_.pid, SIGKILL);
        waitUntil([&] { return ending_.has_value(); }, Seconds(1), {});
    }
}

Descriptor ChildProcess::listen(uv_pipe_t& pipe) {
    std::array<uv_file, 2> ends{};
    check(uv_pipe_init(&loop_, &pipe, 0));
    check(uv_pipe(ends.data(), UV_NONBLOCK_PIPE, 0));
    Descriptor writer(ends[1], kFailure);
    check(uv_pipe_open(&pipe, ends[0]));
    const auto lendBuffer = [](uv_handle_t* handle, std::size_t, uv_buf_t* buffer) {
        *buffer = uv_buf_init(ownerOf(handle).buffer_.data(), kLongestLine);
    };
    check(uv_read_start(reinterpret_cast<uv_stream_t*>(&pipe), lendBuffer, onRead));
    ++openPipes_;
    return writer;
}

void ChildProcess::onRead(uv_stream_t* stream, ssize_t count, const uv_buf_t* buffer) {
    ChildProcess& self = ownerOf(stream);
    if (count < 0) {
        uv_read_stop(stream);
        --self.openPipes_;
    } else if (stream == reinterpret_cast<uv_stream_t*>(&self.outputPipe_)) {
        self.output_.append(buffer->base, count);
    } else {
        self.errors_.append(buffer->base, count);
        self.errors_.erase(0, self.errors_.size() - std::min(self.errors_.size(), kLongestLine));
    }
}

void ChildProcess::onExit(uv_process_t* process, std::int64_t status, int signal) {
    ownerOf(process).ending_ = {.status = static_cast<int>(status), .signal = signal};
    uv_kill(-process->pid, SIGKILL);
}

// The pipes are read once more after the time is up, as we may have been suspended meanwhile.
void ChildProcess::waitUntil(const std::function<bool()>& done, Seconds limit, const std::stop_token& stop) {
    const Stopwatch stopwatch;
    for (bool late = false; !late && !done(); uv_run(&loop_, UV_RUN_ONCE)) {
        throwIfStopped(stop);
        late = stopwatch.elapsed() > limit;
    }
}

std::optional<std::string> ChildProcess::readLine(Seconds limit, const std::stop_token& stop) {
    throwIfStopped(stop);
    waitUntil(
        [&] {
            return output_.find('\n') != std::string::npos || output_.size() > kLongestLine ||
                   (ending_ && openPipes_ == 0);
        },
        limit, stop);
    const std::size_t end = output_.find('\n');
    if (end > kLongestLine) {
        return std::nullopt;
    }
    std::string line = output_.substr(0, end);
    output_.erase(0, end + 1);
    return line;
}

bool ChildProcess::write(std::string_view text) const {
    return ::write(input_.number(), text.data(), text.size()) == std::ssize(text);
}

void ChildProcess::finish(Seconds limit, const std::stop_token& stop) {
    input_ = Descriptor();
    waitUntil(
        [&] {
            output_.clear();
            return ending_ && openPipes_ == 0;
        },
        limit, stop);
}

}  // namespace bullcow::cli
