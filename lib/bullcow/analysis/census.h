#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "bullcow/analysis/count.h"
#include "bullcow/game/rules.h"

// Throughout analysis/, budgets count steps of the Monitors, so results are repeatable. A stop
// request does not throw: it acts as a spent budget, and the result says what is unsettled.
// A clue that Rules::check refuses throws InputError.

namespace bullcow {

inline constexpr std::size_t kMaxListed = 10'000'000;

struct CensusOptions {
    std::size_t listed = 20;  ///< the most codes to list; more than kMaxListed counts as that

    /// For counting: about a tenth of a second, and more if it takes more to list the codes.
    std::int64_t steps = 5'000'000;

    /// For learning whether there are none, one or more. By default that may take several seconds,
    /// or half a second with up to 12 places. Between the turns of a dialogue, set it to `steps`.
    std::optional<std::int64_t> stepsToSettle;

    /// Called at most once, with the first code, when proving it the only one may take a while.
    std::function<void(const Code&)> onFirstCode;

    std::stop_token stop;
};

struct Census {
    /// count.is(0) proves that no code fits; "at least 0" proves nothing.
    Count count;

    /// Candidates, ascending. They are the lowest ones if the count is exact.
    std::vector<Code> codes;
};

/// Counts and lists the codes that fit the clues.
[[nodiscard]] Census takeCensus(const Rules& rules, std::span<const Clue> clues,
                                const CensusOptions& options = {});

/// The codes that fit the first clue, the first two, and so on. `last` is the count for them all.
[[nodiscard]] std::vector<Count> countAfterEachClue(const Rules& rules, std::span<const Clue> clues,
                                                    const Count& last, const std::stop_token& stop = {});

}  // namespace bullcow
