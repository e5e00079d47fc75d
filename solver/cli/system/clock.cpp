#include "solver/cli/system/clock.h"

#include <condition_variable>
#include <mutex>

namespace bullcow::cli {

bool sleepFor(Seconds time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
    return !stop.stop_requested();
}

Timer::Timer(std::stop_source target, std::optional<Seconds> limit) {
    if (!limit) {
        return;
    }
    thread_ = std::jthread([this, target, limit](const std::stop_token& cancelled) mutable {
        if (sleepFor(*limit, cancelled) && !target.stop_requested()) {
            rang_ = true;
            target.request_stop();
        }
    });
}

SearchLimit::SearchLimit(const std::stop_token& whole, std::optional<Seconds> limit)
    : limit_(limit), relay_(whole, [this] { source_.request_stop(); }) {
    restart();
}

}  // namespace bullcow::cli
