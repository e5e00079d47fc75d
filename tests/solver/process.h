#pragma once

#include <gtest/gtest.h>
#include <sys/types.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace bullcow::cli {

struct Outcome {
    int exit = 0;  ///< negative: killed by that signal
    std::string out;
    std::string err;
};

/// A shell command in which `bullcow` is the built program. Start it with `exec` to signal the program.
class Process {
public:
    enum class Streams { Pipes, Terminal };

    explicit Process(const std::string& command, Streams streams = Streams::Pipes);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    void type(std::string_view text) const;
    void signal(int number) const;

    /// Waits until standard output shows `text` anew, and returns all up to its end. Throws if the
    /// output ends first.
    std::string await(std::string_view text);

    void endInput();

    /// Waits for the process to end. Its input stays open unless endInput was called.
    Outcome finish();

private:
    bool readMore();

    pid_t id_ = 0;
    int in_ = -1;
    int out_ = -1;
    int err_ = -1;
    std::size_t awaited_ = 0;
    Outcome outcome_;
};

/// Runs a shell command to its end.
Outcome shell(const std::string& command, std::string_view input = "");

std::string readFile(const std::filesystem::path& path);
void writeFile(const std::filesystem::path& path, std::string_view bytes);
std::vector<std::string> linesOf(const std::string& text);

/// Runs each test in an empty folder of its own.
class InScratchFolder : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    static std::vector<std::string> fileNames();

private:
    std::filesystem::path home_;
    std::filesystem::path folder_;
};

}  // namespace bullcow::cli
