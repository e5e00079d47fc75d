// Makes a packaged oneTBB, which is not instrumented, transparent to ThreadSanitizer.
//
// The library orders only three things out of the sanitizer's sight: a spawn before its task, the
// end of all tasks before the return of a wait, and the release of pooled memory before its reuse.
// The linker sends those calls here (--wrap). Nothing else is ordered, so two tasks that race are
// still reported; planted_race.cpp proves it.

#include <oneapi/tbb/task_group.h>
#include <sanitizer/tsan_interface.h>

#include <cstddef>
#include <cstdint>
#include <new>

#define SPAWN "_ZN3tbb6detail2r15spawnERNS0_2d14taskERNS2_18task_group_contextE"
#define WAIT "_ZN3tbb6detail2r14waitERNS0_2d112wait_contextERNS2_18task_group_contextE"
#define EXECUTE_AND_WAIT \
    "_ZN3tbb6detail2r116execute_and_waitERNS0_2d14taskERNS2_18task_group_contextERNS2_12wait_contextES6_"
#define ALLOCATE_TASK "_ZN3tbb6detail2r18allocateERPNS0_2d117small_object_poolEm"
#define FREE_TASK "_ZN3tbb6detail2r110deallocateERNS0_2d117small_object_poolEPvm"
#define IN_TASK "RKNS2_14execution_dataE"

namespace bullcow::race {

using Context = tbb::task_group_context;
using Execution = tbb::detail::d1::execution_data;
using Pool = tbb::detail::d1::small_object_pool;
using Task = tbb::detail::d1::task;
using Waiter = tbb::detail::d1::wait_context;

namespace {

constexpr std::align_val_t kAlignment{tbb::detail::max_nfs_size};

/// Stands in for a task in the scheduler's queues, and orders its spawn before its start.
class Handover final : public Task {
public:
    static Task& of(Task& task) {
        auto* handover = new Handover(task);
        __tsan_release(handover);
        return *handover;
    }

    ~Handover() override = default;
    Task* execute(Execution& execution) override { return pass(&Task::execute, execution); }
    Task* cancel(Execution& execution) override { return pass(&Task::cancel, execution); }

private:
    explicit Handover(Task& task) : task_(&task) {}

    /// If the step throws, this object must live on: the scheduler then calls cancel on it.
    Task* pass(Task* (Task::*step)(Execution&), Execution& execution) {
        __tsan_acquire(this);
        Task* next = (task_->*step)(execution);
        delete this;
        return next;
    }

    Task* task_;
};

/// Each task ends by counting down the waiter's second word, in instrumented code. This is the
/// matching read, also when the wait ends in an exception.
struct Join {
    Waiter& waiter;

    ~Join() { __tsan_acquire(reinterpret_cast<std::uint64_t*>(&waiter) + 1); }
};

}  // namespace

void realSpawn(Task&, Context&) asm("__real_" SPAWN);
void realWait(Waiter&, Context&) asm("__real_" WAIT);
void realExecuteAndWait(Task&, Context&, Waiter&, Context&) asm("__real_" EXECUTE_AND_WAIT);

void spawnAnywhere(Task& task, Context& context) asm("__wrap_" SPAWN);
void spawnAnywhere(Task& task, Context& context) { realSpawn(Handover::of(task), context); }

void spawnNear(Task& task, Context& context, tbb::detail::d1::slot_id) asm("__wrap_" SPAWN "t");
void spawnNear(Task& task, Context& context, tbb::detail::d1::slot_id /*hint*/) {
    spawnAnywhere(task, context);
}

void wait(Waiter& waiter, Context& context) asm("__wrap_" WAIT);
void wait(Waiter& waiter, Context& context) {
    const Join join{waiter};
    realWait(waiter, context);
}

void executeAndWait(Task& task, Context& own, Waiter& waiter, Context& outer) asm("__wrap_" EXECUTE_AND_WAIT);
void executeAndWait(Task& task, Context& own, Waiter& waiter, Context& outer) {
    const Join join{waiter};
    realExecuteAndWait(task, own, waiter, outer);
}

// Memory comes from the heap, which the sanitizer watches. It has no use for the callers' last
// arguments, a size and the running task.

void* allocate(std::size_t bytes) asm("__wrap__ZN3tbb6detail2r122cache_aligned_allocateEm");
void* allocate(std::size_t bytes) { return ::operator new(bytes, kAlignment); }

void release(void* memory) asm("__wrap__ZN3tbb6detail2r124cache_aligned_deallocateEPv");
void release(void* memory) { ::operator delete(memory, kAlignment); }

void* allocateTask(Pool*& pool, std::size_t bytes) asm("__wrap_" ALLOCATE_TASK);
void* allocateTask(Pool*& pool, std::size_t bytes) {
    void* memory = allocate(bytes);
    pool = static_cast<Pool*>(memory);  // never read, but must not be null
    return memory;
}

void* allocateInTask(Pool*& pool, std::size_t bytes) asm("__wrap_" ALLOCATE_TASK IN_TASK);
void* allocateInTask(Pool*& pool, std::size_t bytes) { return allocateTask(pool, bytes); }

void releaseTask(Pool&, void* memory) asm("__wrap_" FREE_TASK);
void releaseTask(Pool& /*pool*/, void* memory) { release(memory); }

void releaseInTask(Pool&, void* memory) asm("__wrap_" FREE_TASK IN_TASK);
void releaseInTask(Pool& /*pool*/, void* memory) { release(memory); }

/// The library's own calls of memset and operator delete say nothing about our code.
const char* suppressions() asm("__tsan_default_suppressions");
const char* suppressions() { return "called_from_lib:libtbb.so\n"; }

}  // namespace bullcow::race
