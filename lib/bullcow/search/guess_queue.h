#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "bullcow/search/bounds.h"
#include "bullcow/search/subgame.h"

namespace bullcow {

/// The guesses worth trying in a position, the most promising first: one for each symmetry class,
/// and of those one for each way to split the secrets. The others have the same totals as these.
class GuessQueue {
public:
    /// Given a width, the best so many by estimate, which do not depend on the limit. Otherwise
    /// all whose bound by part sizes is below the limit; the rest cannot get below it either.
    GuessQueue(const CodeSpace& guesses, const Position& position, Bounds& bounds, bool consistent,
               std::optional<int> width, Cost limit);

    /// The next guess whose bound is below `limit`, which may fall from call to call.
    [[nodiscard]] std::optional<int> next(Cost limit);

    /// Narrows the options to those with the least totals, which may be worked out on all threads.
    void keepBest(int count, bool inParallel, const std::function<Cost(int guess)>& totalOf);

private:
    struct Option {
        Cost estimate = 0;
        int guess = 0;
        int least = 0;

        friend auto operator<=>(const Option&, const Option&) = default;
    };

    [[nodiscard]] std::optional<Option> nextOption(Cost limit);
    [[nodiscard]] bool isRepeat(const Option& option);

    const Position& position_;
    std::optional<int> widthLeft_;
    std::vector<Option> heap_;

    // Guesses that split alike have the same estimate, so that only the latest need be kept.
    Option latest_{.estimate = -1};
    std::vector<std::uint64_t> latestSignatures_;
};

}  // namespace bullcow
