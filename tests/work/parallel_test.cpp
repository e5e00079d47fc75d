#include "bullcow/work/parallel.h"

#include <gtest/gtest.h>
#include <oneapi/tbb/task_group.h>

#include <atomic>
#include <stdexcept>

namespace bullcow::test {
namespace {

constexpr std::size_t kRounds = 1000;

TEST(ParallelFor, RunsEveryIndexInsideACancelledTaskGroup) {
    std::atomic<std::size_t> calls = 0;
    tbb::task_group group;
    group.run_and_wait([&] {
        group.cancel();
        parallelFor(kRounds, [&](std::size_t) { ++calls; });
    });
    EXPECT_EQ(calls, kRounds);
}

TEST(ParallelFor, PassesOnAnExceptionFromAnInnerLoop) {
    const auto inner = [](std::size_t index) {
        if (index == kRounds / 2) {
            throw std::range_error("one of many");
        }
    };
    EXPECT_THROW(parallelFor(4, [&](std::size_t) { parallelFor(kRounds, inner); }), std::range_error);
}

}  // namespace
}  // namespace bullcow::test
