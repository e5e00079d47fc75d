#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "bullcow/monitors/monitors.h"
#include "bullcow/monitors/steps.h"

namespace bullcow {

[[nodiscard]] MonitorTable tableOf(const Monitors& monitors);

/// Why a pick is not made.
struct Refusal {
    SearchStep::Kind kind = SearchStep::Kind::LookAhead;
    int requirement = -1;
};

/// Watches a backtracking search. It keeps the first steps, and counts them all.
class Observer {
public:
    Observer(const Monitors& monitors, std::size_t mostSteps) : monitors_(monitors), mostSteps_(mostSteps) {}

    /// `code` holds the picks before the place, and `left` is what the counts are after the step.
    void see(SearchStep::Kind kind, const Code& code, int place, int symbol, Row left, int refusedBy = -1);

    [[nodiscard]] const std::vector<SearchStep>& steps() const { return steps_; }
    [[nodiscard]] std::uint64_t stepCount() const { return stepCount_; }

private:
    const Monitors& monitors_;
    std::size_t mostSteps_;
    std::vector<SearchStep> steps_;
    std::uint64_t stepCount_ = 0;
};

}  // namespace bullcow
