// Two tasks that are sure to overlap add to one counter. With an argument they take a lock, and the
// race check must stay silent; without one it must speak.

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <atomic>
#include <mutex>
#include <thread>

int main(int argc, char** /*argv*/) {
    constexpr int kTasks = 2;
    const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, kTasks);
    std::atomic<int> started = 0;
    std::mutex mutex;
    int counter = 0;
    tbb::task_arena(kTasks).execute([&] {
        tbb::parallel_for(0, kTasks, [&](int) {
            started.fetch_add(1, std::memory_order_relaxed);
            while (started.load(std::memory_order_relaxed) < kTasks) {
                std::this_thread::yield();
            }
            const auto lock = argc > 1 ? std::unique_lock(mutex) : std::unique_lock<std::mutex>();
            ++counter;
        });
    });
    return counter == kTasks ? 0 : 1;
}
