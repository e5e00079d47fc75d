#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>

#include "bullcow/generators/generator.h"
#include "bullcow/monitors/monitors.h"

namespace bullcow {

/// A generator that keeps Monitors for its clues.
class MonitoredGenerator : public Generator {
public:
    [[nodiscard]] std::string toString() const override;

protected:
    explicit MonitoredGenerator(const Rules& rules) : Generator(rules), monitors_(rules) {}

    /// Brings them up to date. The last score of a game is never needed, and so never entered.
    [[nodiscard]] const Monitors& monitors();

private:
    void onClueRemoved() override;

    Monitors monitors_;
};

/// Guesses the first candidate in the Monitors' order.
class MonitorsGenerator final : public MonitoredGenerator {
public:
    explicit MonitorsGenerator(const Rules& rules, std::stop_token stop = {});

private:
    std::optional<Code> chooseGuess() override;

    std::stop_token stop_;
};

/// Guesses a random candidate.
class RandomGenerator final : public MonitoredGenerator {
public:
    RandomGenerator(const Rules& rules, std::uint64_t seed, std::stop_token stop = {});

private:
    std::optional<Code> chooseGuess() override;

    std::uint64_t seed_;
    std::stop_token stop_;
};

}  // namespace bullcow
