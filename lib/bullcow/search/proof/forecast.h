#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>

#include "bullcow/game/random.h"
#include "bullcow/search/proof/job_tree.h"

namespace bullcow {

struct DrawnGoal {
    const Line* line = nullptr;
    const Goal* goal = nullptr;
    Cost limit = 0;     ///< under which it is likely to be searched
    double chance = 0;  ///< that it had to be drawn
};

/// One of the goals that have work left, if each line must get below its aim. Large goals take far
/// longer, so they are drawn more often.
[[nodiscard]] std::optional<DrawnGoal> drawGoal(std::span<const Line> lines, std::span<const Cost> aims,
                                                Random& random);

/// Estimates the steps that a proof still needs, from probes of what was left when each was made.
class Forecast {
public:
    /// `stepsDone` are those of the proof when the probe was made.
    void add(Probe probe, std::int64_t stepsDone);

    /// Empty while there are too few probes.
    [[nodiscard]] std::optional<double> stepsLeft(std::span<const Line> openings, std::span<const Cost> aims,
                                                  std::int64_t stepsDone) const;

private:
    struct Sample {
        Probe probe;
        std::int64_t stepsDone = 0;
    };

    std::deque<Sample> samples_;
};

}  // namespace bullcow
