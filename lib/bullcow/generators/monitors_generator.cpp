#include "bullcow/generators/monitors_generator.h"

#include <utility>

#include "bullcow/monitors/candidates.h"
#include "bullcow/monitors/first_candidate.h"

namespace bullcow {

MonitorsGenerator::MonitorsGenerator(const Rules& rules, std::stop_token stop)
    : MonitoredGenerator(rules), stop_(std::move(stop)) {}

// A clue only removes candidates, so none precedes an earlier choice. A guess that someone else
// chose says nothing about the order, and so never moves the point to resume from.
std::optional<Code> MonitorsGenerator::chooseGuess() {
    std::size_t earlier = clues().size();
    while (earlier > 0 && !choiceAfter(earlier)) {
        --earlier;
    }
    return firstCandidate(monitors(), choiceAfter(earlier), stop_);
}

RandomGenerator::RandomGenerator(const Rules& rules, std::uint64_t seed, std::stop_token stop)
    : MonitoredGenerator(rules), seed_(seed), stop_(std::move(stop)) {}

std::optional<Code> RandomGenerator::chooseGuess() {
    Random random(seed_, clues().size());
    Budget budget(Budget::kUnlimited, stop_);
    return findCandidate(monitors(), Domain(rules().secrets()), random, budget).code;
}

}  // namespace bullcow
