#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace bullcow {

using Cost = std::int64_t;
inline constexpr Cost kAnyCost = std::numeric_limits<Cost>::max();

/// What a split costs: the sum of the costs of its parts, or the largest of them. The part that
/// the guess wins is free. Whole numbers keep ties exact on every machine.
class PartCost {
public:
    enum class Combine : std::uint8_t { Sum, Largest };

    /// `ofSize` starts at 0, never falls, and is convex: no split is cheaper than an even one.
    explicit PartCost(std::vector<Cost> ofSize, Combine combine = Combine::Sum)
        : ofSize_(std::move(ofSize)), combine_(combine) {}

    [[nodiscard]] Cost of(std::size_t size) const { return ofSize_[size]; }
    [[nodiscard]] bool sums() const { return combine_ == Combine::Sum; }

    /// Whether all members of a part after the first add the same. By convexity, the last one tells.
    [[nodiscard]] bool isLinear() const {
        return ofSize_.size() <= 3 || ofSize_.back() - ofSize_[ofSize_.size() - 2] == of(2) - of(1);
    }

    [[nodiscard]] Cost combine(Cost one, Cost other) const {
        return sums() ? one + other : std::max(one, other);
    }

    /// The least that any split of `size` secrets into at most `parts` parts costs.
    [[nodiscard]] Cost ofEvenSplit(int size, int parts) const {
        const int small = size / parts;
        const int largeParts = size % parts;
        const Cost large = of(largeParts > 0 ? small + 1 : small);
        return sums() ? (largeParts * large) + ((parts - largeParts) * of(small)) : large;
    }

    /// ofEvenSplit for 0, 1, ... secrets, without its divisions: the parts take a secret each in turn.
    void fillEvenSplits(std::span<Cost> costs, std::size_t parts) const {
        Cost cost = costs[0] = 0;
        for (std::size_t largest = 1, size = 1; size < costs.size(); ++largest) {
            const Cost step = sums() ? of(largest) - of(largest - 1) : 0;
            cost = sums() ? cost : of(largest);
            for (const std::size_t end = std::min(size + parts, costs.size()); size < end; ++size) {
                costs[size] = cost += step;
            }
        }
    }

private:
    std::vector<Cost> ofSize_;
    Combine combine_;
};

}  // namespace bullcow
