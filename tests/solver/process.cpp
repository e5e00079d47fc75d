#include "solver/process.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <tuple>
#include <utility>

namespace bullcow::cli {
namespace {

namespace fs = std::filesystem;

void require(bool condition, const std::string& failure) {
    if (!condition) {
        throw std::runtime_error(failure);
    }
}

void closeOnce(int& descriptor) {
    if (descriptor >= 0) {
        close(std::exchange(descriptor, -1));
    }
}

struct Pipe {
    Pipe() { require(pipe2(ends.data(), O_CLOEXEC) == 0, "no pipe"); }

    int keep(int end) {
        close(ends[1 - end]);
        return ends[end];
    }

    std::array<int, 2> ends{};
};

[[noreturn]] void becomeShell(const std::string& script) {
    std::signal(SIGPIPE, SIG_DFL);
    execl("/bin/bash", "bash", "-c", script.c_str(), nullptr);
    _exit(127);
}

}  // namespace

Process::Process(const std::string& command, Streams streams) {
    const std::string script =
        "PATH='" PROGRAM_FOLDER "':$PATH; unset NO_COLOR; export TERM=xterm\n" + command;
    std::signal(SIGPIPE, SIG_IGN);  // a program may end without reading its input
    if (streams == Streams::Terminal) {
        const winsize size{.ws_row = 50, .ws_col = 120};
        id_ = forkpty(&out_, nullptr, nullptr, &size);
        if (id_ == 0) {
            becomeShell(script);
        }
        in_ = dup(out_);
    } else {
        Pipe in;
        Pipe out;
        Pipe err;
        id_ = fork();
        if (id_ == 0) {
            dup2(in.ends[0], STDIN_FILENO);
            dup2(out.ends[1], STDOUT_FILENO);
            dup2(err.ends[1], STDERR_FILENO);
            becomeShell(script);
        }
        in_ = in.keep(1);
        out_ = out.keep(0);
        err_ = err.keep(0);
    }
    require(id_ > 0, "cannot start a process");
}

Process::~Process() {
    if (id_ > 0) {
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }
    closeOnce(in_);
    closeOnce(out_);
    closeOnce(err_);
}

void Process::type(std::string_view text) const { std::ignore = write(in_, text.data(), text.size()); }

void Process::signal(int number) const {
    require(id_ > 0, "the process has ended");
    kill(id_, number);
}

void Process::endInput() { closeOnce(in_); }

bool Process::readMore() {
    constexpr int kHungAfterMilliseconds = 600'000;
    if (out_ < 0 && err_ < 0) {
        return false;
    }
    std::array<pollfd, 2> requests{{{.fd = out_, .events = POLLIN}, {.fd = err_, .events = POLLIN}}};
    require(poll(requests.data(), requests.size(), kHungAfterMilliseconds) != 0,
            "hung after: " + outcome_.out);
    const auto take = [](const pollfd& request, int& descriptor, std::string& text) {
        std::array<char, 4096> buffer{};
        if (request.revents == 0) {
            return;
        }
        if (const ssize_t count = read(descriptor, buffer.data(), buffer.size()); count > 0) {
            text.append(buffer.data(), count);
        } else {
            closeOnce(descriptor);
        }
    };
    take(requests[0], out_, outcome_.out);
    take(requests[1], err_, outcome_.err);
    return true;
}

std::string Process::await(std::string_view text) {
    while (outcome_.out.find(text, awaited_) == std::string::npos) {
        require(readMore(), "'" + std::string(text) + "' never came: " + outcome_.out + outcome_.err);
    }
    const std::size_t start = std::exchange(awaited_, outcome_.out.find(text, awaited_) + text.size());
    return outcome_.out.substr(start, awaited_ - start);
}

Outcome Process::finish() {
    while (readMore()) {
    }
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    outcome_.exit = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    return outcome_;
}

Outcome shell(const std::string& command, std::string_view input) {
    Process process(command);
    process.type(input);
    process.endInput();
    return process.finish();
}

std::string readFile(const fs::path& path) {
    const std::ifstream file(path, std::ios::binary);
    require(file.is_open(), "cannot read " + path.string());
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

void writeFile(const fs::path& path, std::string_view bytes) {
    std::ofstream(path, std::ios::binary) << bytes;
}

std::vector<std::string> linesOf(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

void InScratchFolder::SetUp() {
    std::string pattern = fs::temp_directory_path() / "bullcow-test-XXXXXX";
    ASSERT_NE(mkdtemp(pattern.data()), nullptr);
    home_ = fs::current_path();
    folder_ = pattern;
    fs::current_path(folder_);
}

void InScratchFolder::TearDown() {
    fs::current_path(home_);
    fs::remove_all(folder_);
}

std::vector<std::string> InScratchFolder::fileNames() {
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(".")) {
        names.push_back(entry.path().filename());
    }
    std::ranges::sort(names);
    return names;
}

}  // namespace bullcow::cli
