#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bullcow/answers/json.h"
#include "bullcow/game/rules.h"

namespace bullcow {

/// `secret`, `guess`, `bulls` and `cows`. With `explain` also `symbols`: for each symbol its matches
/// `k`, and how often it is in the secret (`m`) and in the guess (`n`).
[[nodiscard]] Json scoreAnswer(const Rules& rules, const Code& secret, const Code& guess,
                               bool explain = false);

/// Whether the guess of a turn could have been the secret. `start` comes before the first turn.
[[nodiscard]] inline bool wasCandidate(const Rules& rules, std::span<const Clue> start,
                                       std::span<const Clue> turns, std::size_t turn) {
    const Code& guess = turns[turn].guess;
    return rules.fits(guess, turns.first(turn)) && (start.empty() || rules.fits(guess, start));
}

/// `secret`, `strategy` and `turns`.
[[nodiscard]] Json gameAnswer(const Rules& rules, std::string_view strategy, const Code& secret,
                              std::span<const Clue> turns, std::span<const Clue> start = {});

/// Writes the answers of millions of games. Each shape of answer is built only once, with holes
/// where the codes go, and a game just fills the holes.
class GameWriter {
public:
    GameWriter(Rules rules, std::string_view strategy, std::vector<Clue> start = {});

    /// Appends gameAnswer as a line.
    void appendJson(std::string& text, const Code& secret, std::span<const Clue> turns) const;

    /// Appends a row for each turn.
    void appendCsv(std::string& text, const Code& secret, std::span<const Clue> turns) const;
    [[nodiscard]] const std::string& csvHeading() const { return csvHeading_; }

private:
    using Stencil = std::vector<std::string>;  // the text between the holes

    [[nodiscard]] std::size_t shapeOf(Score score, bool candidate) const;

    Rules rules_;
    std::vector<Clue> start_;
    Alphabet inJson_;  // with the escapes of a JSON string
    bool plainInCsv_;
    std::string csvHeading_;
    Stencil jsonGame_;
    std::vector<Stencil> jsonTurns_;  // by shapeOf
    std::vector<Stencil> csvTurns_;
};

}  // namespace bullcow
