#pragma once

#include <cstdint>
#include <filesystem>
#include <stop_token>
#include <string>

#include "bullcow/search/network.h"

namespace bullcow::cli {

enum class Exit : int {
    Done = 0,
    No = 1,       ///< no code fits, the game is unfinished, the strategy is wrong, or there is none
    Refused = 2,  ///< bad usage or input, a size past a limit, or a failure of the system
    OutOfTime = 3,
    Interrupted = 130,
};

/// What a stream leads to.
struct Device {
    bool terminal = false;
    bool colour = false;
    int columns = 0;  ///< the width of a terminal, or 0 if it has none
};

/// What the process has around it besides its streams. The defaults describe pipes.
struct Host {
    std::string program = "bullcow";  ///< how to call this program again
    Device in;
    Device out;
    Device err;
    std::string rules;  ///< BULLCOW_RULES, which `bench` sets for a bot

    /// Ends searches and waits for input. Ctrl-C requests it, and so does a command's time limit.
    std::stop_source stop;

    Network* network = nullptr;  ///< the other ranks, in bullcow-mpi
    int ranksHere = 1;           ///< those that share this machine's memory
};

/// The host of this process.
[[nodiscard]] Host thisHost(std::string program);

/// The bytes that this process may use: the least of the machine's memory, `ulimit -v`, `ulimit -d`
/// and the limits of its control groups, which containers, systemd and Slurm set.
/// /proc and /sys are looked for in `root`.
[[nodiscard]] std::uint64_t memoryLimit(const std::filesystem::path& root = "/");

}  // namespace bullcow::cli
