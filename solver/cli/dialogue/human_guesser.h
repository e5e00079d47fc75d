#pragma once

#include <span>
#include <string>
#include <vector>

#include "solver/cli/dialogue/dialogue.h"
#include "solver/cli/options/strategy_options.h"
#include "solver/cli/output/clue_report.h"

namespace bullcow::cli {

/// A game in which the program holds the secret and a person guesses.
class HumanGuesser {
public:
    /// Hints come from `choice`.
    HumanGuesser(const Session& session, Dialogue& dialogue, const StrategyChoice& choice, const Rules& rules,
                 const Code& secret);

    [[nodiscard]] const std::vector<Clue>& turns() const { return turns_; }
    [[nodiscard]] bool hasWon() const { return !turns_.empty() && turns_.back().guess == secret_; }

    /// Takes up the guesses of an earlier sitting.
    void replay(std::span<const std::string> guesses);

    /// Returns whether the game came to its end, by a win or by giving up.
    bool play();

    void review() const;

private:
    void record(const std::string& text);
    void answer(const std::string& guess);
    void hint() const;
    void help(std::span<const Verb> verbs) const;

    const Session& session_;
    Dialogue& dialogue_;
    const StrategyChoice& choice_;
    Rules rules_;
    Code secret_;
    ClueReport report_;
    std::vector<Clue> turns_;
};

}  // namespace bullcow::cli
