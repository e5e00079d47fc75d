#pragma once

#include <cstddef>
#include <functional>
#include <memory>

// The only way to use threads in the library. parallel.cpp alone names oneTBB.

namespace bullcow {

/// Calls `body` once for each index below `count`, on any threads. It returns only if every call
/// has returned; otherwise it throws what one of them threw. Loops may nest.
void parallelFor(std::size_t count, const std::function<void(std::size_t index)>& body);

/// The most threads that a loop may use. Inside a loop, threadIndex() is below this, and no two
/// of its threads have the same.
[[nodiscard]] int threadCount();
[[nodiscard]] int threadIndex();

/// While `body` waits for a loop of its own, this thread takes no work from the loops around it.
void runIsolated(const std::function<void()>& body);

/// Keeps all loops to at most so many threads, for as long as the result lives.
[[nodiscard]] std::shared_ptr<void> limitThreads(int most);

}  // namespace bullcow
