#pragma once

#include <optional>

#include "bullcow/generators/monitors_generator.h"
#include "bullcow/generators/strategies.h"

namespace bullcow {

/// The strategy `best` in games too large to list. It plays the guess that best splits the
/// candidates, or a sample of them; and where it can find none in time, a probe.
class SamplingGenerator final : public MonitoredGenerator {
public:
    SamplingGenerator(const Rules& rules, GeneratorOptions options);

private:
    std::optional<Code> chooseGuess() override;

    GeneratorOptions options_;
};

}  // namespace bullcow
