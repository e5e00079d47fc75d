#pragma once

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>

namespace bullcow {

/// Runs a chore every few seconds beside a search, and once more at its end. If the chore throws,
/// the search is told to stop, and finish() passes the exception on.
class PeriodicTask {
public:
    /// An empty chore starts no thread.
    PeriodicTask(std::function<void()> chore, std::stop_source& search) : chore_(std::move(chore)) {
        if (chore_) {
            thread_ = std::jthread([this, &search](const std::stop_token& finished) {
                try {
                    repeat(finished);
                } catch (...) {
                    failure_ = std::current_exception();
                    search.request_stop();
                }
            });
        }
    }

    void finish() {
        thread_ = {};
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        if (chore_) {
            chore_();
        }
    }

private:
    using Clock = std::chrono::steady_clock;

    // A slow chore comes less often, so that it takes a small share of the time.
    void repeat(const std::stop_token& finished) {
        constexpr Clock::duration kShortestPause = std::chrono::seconds(2);
        constexpr int kPausePerWork = 25;
        std::mutex mutex;
        std::condition_variable_any wake;
        std::unique_lock lock(mutex);
        for (auto pause = kShortestPause;
             !wake.wait_for(lock, finished, pause, [&] { return finished.stop_requested(); });) {
            const auto start = Clock::now();
            chore_();
            pause = std::max(kShortestPause, kPausePerWork * (Clock::now() - start));
        }
    }

    std::function<void()> chore_;
    std::exception_ptr failure_;
    std::jthread thread_;
};

}  // namespace bullcow
