#pragma once

#include <stop_token>
#include <string>

namespace bullcow::cli {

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
};

/// The host of this process.
[[nodiscard]] Host thisHost(std::string program);

}  // namespace bullcow::cli
