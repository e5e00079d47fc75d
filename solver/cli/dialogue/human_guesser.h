#pragma once

#include <span>
#include <string>
#include <vector>

#include "solver/cli/dialogue/dialogue.h"
#include "solver/cli/options/clue_options.h"
#include "solver/cli/options/strategy_options.h"
#include "solver/cli/output/clue_report.h"

namespace bullcow::cli {

/// A game in which the program holds the secret and a person guesses.
class HumanGuesser {
public:
    /// `start` has the facts that the person knows. Hints come from `choice`. With `plain`, each
    /// score goes to standard output as bare numbers.
    HumanGuesser(const Session& session, Dialogue& dialogue, const StrategyChoice& choice, Position start,
                 const Code& secret, bool plain);

    [[nodiscard]] const std::vector<Clue>& clues() const { return clues_; }
    [[nodiscard]] bool hasWon() const {
        return !clues_.empty() && clues_.back().score == rules_.winningScore();
    }

    /// Says what the secret is like, and what to type.
    void greet() const;

    /// Takes up the guesses of an earlier sitting.
    void replay(std::span<const std::string> guesses);

    /// Returns whether the game came to its end, by a win or by giving up.
    bool play();

    void review() const;

private:
    [[nodiscard]] std::ostream& talk() const { return dialogue_.talk(); }
    void record(const std::string& text);
    void answer(const std::string& guess);
    void hint() const;

    const Session& session_;
    Dialogue& dialogue_;
    const StrategyChoice& choice_;
    Rules rules_;
    std::vector<Clue> clues_;
    Code secret_;
    bool plain_;
    ClueReport report_;
};

}  // namespace bullcow::cli
