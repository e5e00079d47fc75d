#include "bullcow/analysis/search_trace.h"

#include "bullcow/candidates/candidates.h"

namespace bullcow {

SearchTrace traceSearch(const Rules& rules, std::span<const Clue> clues, std::size_t mostSteps,
                        const std::stop_token& stop) {
    const Monitors monitors(rules, clues);
    Observer observer(monitors, mostSteps);
    const std::optional<Code> guess = firstCandidate(monitors, nullptr, stop, &observer);
    return {.table = tableOf(monitors),
            .steps = observer.steps(),
            .stepCount = observer.stepCount(),
            .guess = guess};
}

}  // namespace bullcow
