#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "bullcow/game/rules.h"

namespace bullcow {

/// A player that proposes guesses and is told their scores. It never sees the secret.
///
/// To write one, override chooseGuess(). A guess must depend on the rules, the options, the seed
/// and the clues, and on nothing else: the referee asks once per position, not once per game.
class Generator {
public:
    explicit Generator(Rules rules);
    Generator(const Generator&) = delete;
    Generator(Generator&&) = delete;
    Generator& operator=(const Generator&) = delete;
    Generator& operator=(Generator&&) = delete;
    virtual ~Generator() = default;

    /// The guess to play, or empty when no code fits the scores. The answer stays the same until
    /// a score is told. If the search throws (Stopped, say), nothing has changed.
    std::optional<Code> nextGuess();

    /// Scores the pending guess. Throws std::logic_error if there is none.
    void tellScore(Score score);

    /// Scores a guess that someone else chose. Throws InputError as Rules::check does.
    void tellScore(const Code& guess, Score score);

    /// Adds a clue of any kind, such as a partial score or a fact. Throws as Rules::check does.
    void tell(const Clue& clue);

    /// Takes back the last clue. Its guess, if it has one, is pending again. Throws
    /// std::logic_error if there is no clue.
    void retractScore();

    /// Retracts and tells as few scores as it takes to hold exactly these clues.
    void setClues(std::span<const Clue> clues);

    /// The state, readable. By default, the clues.
    [[nodiscard]] virtual std::string toString() const;

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const std::vector<Clue>& clues() const { return clues_; }

protected:
    /// The guess for clues(), or empty when no code fits them.
    virtual std::optional<Code> chooseGuess() = 0;

    /// For generators that keep state of their own. Each is called after clues() has changed.
    virtual void onClueAdded() {}
    virtual void onClueRemoved() {}

    /// What chooseGuess() last gave when it had only the first `clueCount` clues, if it was asked.
    [[nodiscard]] const std::optional<Code>& choiceAfter(std::size_t clueCount) const {
        return choices_[clueCount];
    }

private:
    Rules rules_;
    std::vector<Clue> clues_;
    std::vector<std::optional<Code>> choices_;  // one more than clues_
    std::optional<Code> pending_;
};

/// Makes a generator for each thread of the referee, which may call it from several at once.
/// `game` is 0, except where each game is to have its own seed: then it counts the games.
using GeneratorFactory = std::function<std::unique_ptr<Generator>(std::uint64_t game)>;

}  // namespace bullcow
