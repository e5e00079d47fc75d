#include "solver/cli/output/status_line.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "solver/cli/output/layout.h"

namespace bullcow::cli {

StatusLine::StatusLine(std::ostream& err, Device device, Elsewhere elsewhere)
    : err_(err), terminal_(device.terminal) {
    if (terminal_ || elsewhere == Elsewhere::Logged) {
        ticker_ = std::jthread([this](const std::stop_token& stop) {
            while (sleepFor(Seconds(terminal_ ? 0.1 : 1), stop)) {
                draw();
            }
        });
    }
}

StatusLine::~StatusLine() {
    ticker_ = {};
    wipe();
}

void StatusLine::set(std::string status) {
    const std::scoped_lock lock(mutex_);
    status_ = std::move(status);
}

void StatusLine::note(std::string_view line) {
    const std::scoped_lock lock(mutex_);
    wipe();
    err_ << line << '\n';
}

void StatusLine::draw() {
    const std::scoped_lock lock(mutex_);
    const std::string line = fmt::format("[{:.1f} s] {}", stopwatch_.elapsed().count(), status_);
    if (terminal_ && !status_.empty()) {
        // Wrapping is off meanwhile: a line that wrapped could not be drawn over.
        unwrapped(err_) << "\r\x1b[?7l" + line + "\x1b[K\x1b[?7h" << std::flush;
    } else if (status_ != shown_) {
        err_ << line + '\n' << std::flush;
    }
    shown_ = status_;
}

void StatusLine::wipe() {
    if (terminal_ && !shown_.empty()) {
        unwrapped(err_) << "\r\x1b[K" << std::flush;
    }
}

std::string progressBar(std::uint64_t done, std::uint64_t all) {
    constexpr int kCells = 20;
    const auto percent = static_cast<int>(100 * done / std::max<std::uint64_t>(all, 1));
    const int full = percent * kCells / 100;
    return fmt::format("{}{} {}%", repeated("█", full), repeated("░", kCells - full), percent);
}

}  // namespace bullcow::cli
