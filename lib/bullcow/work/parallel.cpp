#include "bullcow/work/parallel.h"

#ifndef __EMSCRIPTEN__

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace bullcow {

// oneTBB cancels a loop together with the loop or task group around it, and the inner loop then
// returns as if it were done. An isolated context is cancelled only by an exception from its own
// body, which the loop passes on.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body) {
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::parallel_for(std::size_t{0}, count, body, context);
}

int threadCount() { return tbb::this_task_arena::max_concurrency(); }
int threadIndex() { return tbb::this_task_arena::current_thread_index(); }
void runIsolated(const std::function<void()>& body) { tbb::this_task_arena::isolate(body); }

std::shared_ptr<void> limitThreads(int most) {
    return std::make_shared<tbb::global_control>(tbb::global_control::max_allowed_parallelism, most);
}

}  // namespace bullcow

#else  // A page that opens from a file cannot have threads.

namespace bullcow {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body) {
    for (std::size_t index = 0; index < count; ++index) {
        body(index);
    }
}

int threadCount() { return 1; }
int threadIndex() { return 0; }
void runIsolated(const std::function<void()>& body) { body(); }
std::shared_ptr<void> limitThreads(int /*most*/) { return nullptr; }

}  // namespace bullcow

#endif
