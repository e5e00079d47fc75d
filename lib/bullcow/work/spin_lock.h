#pragma once

#include <atomic>
#include <thread>

namespace bullcow {

/// A mutex for a few instructions of work. It takes one atomic write, where std::mutex takes two.
class SpinLock {
public:
    void lock() {
        while (taken_.exchange(true, std::memory_order_acquire)) {
            std::this_thread::yield();
        }
    }
    void unlock() { taken_.store(false, std::memory_order_release); }

private:
    std::atomic<bool> taken_ = false;
};

}  // namespace bullcow
