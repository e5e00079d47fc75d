#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>

namespace bullcow::cli {

using Seconds = std::chrono::duration<double>;

/// How long a wait goes on between two looks for a stop request. A person does not notice it.
inline constexpr std::chrono::milliseconds kGlance{25};

class Stopwatch {
public:
    [[nodiscard]] Seconds elapsed() const { return std::chrono::steady_clock::now() - start_; }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// False if a stop request cut the sleep short.
inline bool sleepFor(Seconds time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
    return !stop.stop_requested();
}

/// Requests a stop when the time is up. Without a limit it does nothing.
class Timer {
public:
    Timer(std::stop_source target, std::optional<Seconds> limit) {
        if (limit) {
            thread_ = std::jthread([this, target, limit](const std::stop_token& cancelled) mutable {
                if (sleepFor(*limit, cancelled) && !target.stop_requested()) {
                    rang_ = true;
                    target.request_stop();
                }
            });
        }
    }

    /// Whether it was this timer that requested the stop.
    [[nodiscard]] bool rang() const { return rang_; }

private:
    std::atomic<bool> rang_ = false;
    std::jthread thread_;
};

/// Bounds each search of a dialogue, and not the person's thinking between them.
class SearchLimit {
public:
    /// The clock starts at once. A stop of `whole` ends the search too.
    SearchLimit(const std::stop_token& whole, std::optional<Seconds> limit)
        : limit_(limit), relay_(whole, [this] { source_.request_stop(); }) {
        restart();
    }

    [[nodiscard]] std::stop_token token() const { return source_.get_token(); }
    void pause() { timer_.reset(); }
    void restart() { timer_.emplace(source_, limit_); }

private:
    std::optional<Seconds> limit_;
    std::stop_source source_;
    std::stop_callback<std::function<void()>> relay_;
    std::optional<Timer> timer_;
};

}  // namespace bullcow::cli
