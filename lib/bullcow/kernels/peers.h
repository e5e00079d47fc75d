#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "bullcow/kernels/score_table.h"

namespace bullcow {

/// One set of secrets in byte lanes, for many guesses in turn. The other kernels have the guesses in
/// the lanes. Threads may share it.
struct Peers {
    /// Up to this size, the secrets' scores against each other are kept.
    static constexpr int kMostCompared = 255;

    /// Needs table.index().fitsInLane().
    Peers(const ScoreTable& table, SecretIds ids);

    [[nodiscard]] bool areCompared() const { return size <= kMostCompared; }

    /// How one guess splits the set.
    struct Column {
        explicit Column(const Peers* peers) : scores(peers != nullptr ? peers->blocks : 0) {}
        LaneBuffer<4> scores;                                     ///< in the order of the ids
        std::array<std::uint32_t, ScoreIndex::kMostParts> sizes;  ///< by score, up to the winning one
    };
    void score(const Code& guess, Column& column) const;

    /// The most losing parts that one of the secrets with this score makes of them, or `atLeast` if that
    /// is more. Needs areCompared().
    [[nodiscard]] int widestMember(const Column& column, int score, int atLeast) const;

    ScoreIndex index;
    std::array<std::uint8_t, 16> firstIndex;
    int length;
    int size;
    int blocks;
    int rowsInBlock;

    /// For each block: a row for each place, with its symbol, and one for each symbol, with its copies.
    std::vector<LaneBlock> rows;
    LaneBuffer<1> amongThemselves;  ///< `blocks` for each secret
};

}  // namespace bullcow
