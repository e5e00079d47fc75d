#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "bullcow/search/context.h"
#include "bullcow/search/position.h"

namespace bullcow {

/// The guesses worth trying in a position, the most promising first: one for each symmetry class,
/// and of those one for each way to split the secrets. The others have the same totals as these.
class GuessQueue {
public:
    /// Given a width, the best so many by estimate, which do not depend on the limit. Otherwise
    /// all whose bound by part sizes is below the limit; the rest cannot get below it either.
    GuessQueue(SearchContext& context, const Position& position, std::optional<int> width, Cost limit);

    /// The next guess whose bound is below `limit`, which may fall from call to call.
    [[nodiscard]] std::optional<int> next(Cost limit);

    /// Narrows the queue to those with the least totals.
    void keepBest(int count, const std::function<Cost(int guess)>& totalOf);

private:
    struct Entry {
        /// The estimate and then the guess's rank, as one number, which is quick to compare.
        static constexpr int kRankBits = 20;
        static Cost orderOf(Cost estimate, int rank) { return (estimate << kRankBits) + rank; }
        [[nodiscard]] Cost estimate() const { return order >> kRankBits; }
        friend auto operator<=>(const Entry& one, const Entry& other) { return one.order <=> other.order; }

        Cost order = 0;
        int guess = 0;
        int least = 0;
    };

    [[nodiscard]] std::optional<Entry> nextEntry(Cost limit);
    [[nodiscard]] bool isRepeat(const Entry& entry);

    const Position& position_;
    std::optional<int> widthLeft_;
    std::vector<Entry> heap_;

    // Guesses that split alike have the same estimate, so that only the latest need be kept.
    Entry latest_{.order = -1};
    std::vector<std::uint64_t> latestSignatures_;
};

}  // namespace bullcow
