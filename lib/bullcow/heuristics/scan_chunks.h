#pragma once

#include <algorithm>
#include <cstddef>
#include <stop_token>

#include "bullcow/game/errors.h"
#include "bullcow/kernels/partition.h"
#include "bullcow/work/parallel.h"

// A long scan is cut into chunks: short enough for threads to share and for a stop to be heeded
// soon, and long enough to be worth setting up. The benchmark `allSecrets` tunes the sizes.

namespace bullcow {

[[nodiscard]] inline int blocksInChunk(std::size_t secrets) {
    return static_cast<int>(std::clamp<std::size_t>(4 * secrets, 16, 256));
}

template <class Scan>
void forEachChunk(int chunks, std::size_t secrets, const std::stop_token& stop, const Scan& scan) {
    constexpr std::size_t kWorthThreads = 100;
    const auto scanChunk = [&](std::size_t chunk) {
        throwIfStopped(stop);
        scan(static_cast<int>(chunk));
    };
    if (chunks > 1 && secrets >= kWorthThreads) {
        parallelFor(chunks, scanChunk);
    } else {
        for (int chunk = 0; chunk < chunks; ++chunk) {
            scanChunk(chunk);
        }
    }
}

template <class Scan>
void forEachChunk(const GuessTable& guesses, std::size_t secrets, const std::stop_token& stop,
                  const Scan& scan) {
    const int blocks = blocksInChunk(secrets);
    forEachChunk((guesses.blocks() + blocks - 1) / blocks, secrets, stop,
                 [&](int chunk) { scan(BlockRange{.begin = chunk * blocks, .end = (chunk + 1) * blocks}); });
}

}  // namespace bullcow
