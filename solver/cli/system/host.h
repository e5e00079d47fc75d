#pragma once

#include <stop_token>
#include <string>

namespace bullcow::cli {

/// What a stream leads to.
struct Device {
    bool terminal = false;
    bool colour = false;
};

/// What the process has around it besides its streams. The defaults describe pipes.
struct Host {
    std::string program = "bullcow";  ///< how to call this program again
    Device in;
    Device out;
    Device err;

    /// Ends searches and waits for input. Ctrl-C requests it, and so does a command's time limit.
    std::stop_source stop;
};

/// The host of this process.
[[nodiscard]] Host thisHost(std::string program);

}  // namespace bullcow::cli
