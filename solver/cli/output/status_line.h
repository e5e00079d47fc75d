#pragma once

#include <cstdint>
#include <mutex>
#include <ostream>
#include <string>
#include <string_view>
#include <thread>

#include "solver/cli/system/clock.h"
#include "solver/cli/system/host.h"

namespace bullcow::cli {

/// Shows how long work is going; quick work shows nothing. On a terminal it is one line, redrawn in
/// place and wiped at the end. Any thread may call it.
class StatusLine {
public:
    enum class Elsewhere : std::uint8_t { Silent, Logged };

    StatusLine(std::ostream& err, Device device, Elsewhere elsewhere);
    StatusLine(const StatusLine&) = delete;
    StatusLine& operator=(const StatusLine&) = delete;
    ~StatusLine();

    void set(std::string status);

    /// Prints a line that stays.
    void note(std::string_view line);

private:
    void draw();
    void wipe();

    std::ostream& err_;
    bool terminal_;
    Stopwatch stopwatch_;
    std::mutex mutex_;
    std::string status_;
    std::string shown_;
    std::jthread ticker_;
};

/// A bar, and the percentage after it.
[[nodiscard]] std::string progressBar(std::uint64_t done, std::uint64_t all);

}  // namespace bullcow::cli
