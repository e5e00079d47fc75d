#pragma once

#include <algorithm>
#include <cstddef>
#include <stop_token>

#include "bullcow/game/errors.h"
#include "bullcow/kernels/partition.h"
#include "bullcow/work/parallel.h"

// A long scan is cut into runs: short enough for threads to share and for a stop to be heeded
// soon, and long enough to be worth setting up.

namespace bullcow {

[[nodiscard]] inline int blocksInChunk(std::size_t secrets) {
    return static_cast<int>(std::clamp<std::size_t>(4 * secrets, 16, 256));
}

template <class Scan>
void forEachChunk(int runs, std::size_t secrets, const std::stop_token& stop, const Scan& scan) {
    constexpr std::size_t kWorthThreads = 100;
    const auto scanChunk = [&](std::size_t run) {
        throwIfStopped(stop);
        scan(static_cast<int>(run));
    };
    if (runs > 1 && secrets >= kWorthThreads) {
        parallelFor(runs, scanChunk);
    } else {
        for (int run = 0; run < runs; ++run) {
            scanChunk(run);
        }
    }
}

template <class Scan>
void forEachChunk(const GuessTable& guesses, std::size_t secrets, const std::stop_token& stop,
                  const Scan& scan) {
    const int blocks = blocksInChunk(secrets);
    forEachChunk((guesses.blocks() + blocks - 1) / blocks, secrets, stop,
                 [&](int run) { scan(BlockRange{.begin = run * blocks, .end = (run + 1) * blocks}); });
}

}  // namespace bullcow
