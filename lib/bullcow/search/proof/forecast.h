#pragma once

#include <deque>
#include <optional>
#include <span>

#include "bullcow/game/random.h"
#include "bullcow/search/proof/job_tree.h"

namespace bullcow {

struct DrawnGoal {
    const Line* line = nullptr;
    const Goal* goal = nullptr;

    double chance = 0;  ///< that it had to be drawn
};

/// One of the goals that have work left. Those that should take longer are drawn more often.
[[nodiscard]] std::optional<DrawnGoal> drawGoal(std::span<const Line> lines, Random& random);

/// Estimates the steps that a proof still needs, from probes of what was left when each was made.
class Forecast {
public:
    static constexpr int kLeastProbes = 8;

    void add(Probe probe);

    /// Empty while there are too few probes.
    [[nodiscard]] std::optional<double> stepsLeft(std::span<const Line> openings) const;

private:
    std::deque<Probe> probes_;
};

}  // namespace bullcow
