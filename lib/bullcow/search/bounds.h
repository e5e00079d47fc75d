#pragma once

#include <atomic>
#include <cstddef>
#include <mutex>
#include <optional>
#include <vector>

#include "bullcow/kernels/part_cost.h"
#include "bullcow/search/position.h"

namespace bullcow {

/// More guesses than any position needs.
inline constexpr int kNoCap = 1 << 20;

/// What can be said of a position's total without a search. Threads may share it.
class Bounds {
public:
    /// For positions of up to `largest` secrets.
    Bounds(const ScoreIndex& index, std::size_t largest, bool consistent);

    /// The least total of a part, by its size alone.
    [[nodiscard]] const PartCost& bySize(int mostParts, int guessesLeft);

    /// A guess at the true total of a part by its size, in fixed point. It only orders guesses.
    [[nodiscard]] const PartCost& estimate() const { return estimate_; }

    /// From a look at the candidates alone, of a position or of one part of it.
    [[nodiscard]] static Bound onSight(const Position& position);
    [[nodiscard]] static Bound onSight(const Parts& parts, const Parts::Part& part);

    /// From one pass over the guesses, for a position that onSight() did not settle.
    [[nodiscard]] Bound byOnePass(const Position& position);

private:
    struct Table {
        std::atomic<bool> ready = false;  // quicker to ask than `made`
        std::once_flag made;
        std::optional<PartCost> cost;
    };
    static constexpr int kLooseCap = 24;  // from here on, the sizes' bounds are those of no cap

    std::size_t largest_;
    bool consistent_;
    PartCost estimate_;
    std::vector<Table> tables_;
};

}  // namespace bullcow
