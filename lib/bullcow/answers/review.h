#pragma once

#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "bullcow/analysis/advice.h"
#include "bullcow/analysis/count.h"
#include "bullcow/answers/json.h"
#include "bullcow/game/rules.h"

namespace bullcow {

/// What there is to say about one clue, looking back.
struct ClueReview {
    Count left;              ///< the codes that fit it and the clues before it
    bool candidate = false;  ///< its guess could still have been the secret
    std::optional<GuessCost> cost;
};

/// One review for each clue. `costs` has one entry for each clue, or none at all.
[[nodiscard]] std::vector<ClueReview> reviewClues(const Rules& rules, std::span<const Clue> clues,
                                                  std::span<const Count> left,
                                                  std::span<const std::optional<GuessCost>> costs);

/// `rows`, and `facts` if there are any.
[[nodiscard]] Json rowsAnswer(const Rules& rules, std::span<const Clue> clues,
                              std::span<const ClueReview> reviews);

/// How well a game went. guesses = par + choice + luck.
struct GameVerdict {
    int guesses = 0;
    double par = 0;  ///< what the best play needs on average

    /// The costs of the guesses before the winning one. Empty if the game is too large to work them
    /// out; par then comes from a few sample games.
    std::optional<double> choice;
    bool exact = false;  ///< otherwise the figures are estimates

    /// Below zero for good luck.
    [[nodiscard]] std::optional<double> luck() const {
        return choice ? std::optional(guesses - par - *choice) : std::nullopt;
    }
};

/// A few sentences.
[[nodiscard]] std::string verdictInWords(const GameVerdict& verdict);

struct Review {
    std::vector<ClueReview> clues;
    std::optional<GameVerdict> verdict;  ///< empty unless the last clue wins, and par is known
};

/// Looks back on a game. The work is bounded, and a stop leaves out what is still missing.
[[nodiscard]] Review reviewPlay(const Rules& rules, std::span<const Clue> clues,
                                const std::stop_token& stop = {});

/// The review as `rows` and `verdict`.
[[nodiscard]] Json reviewAnswer(const Rules& rules, std::span<const Clue> clues,
                                const std::stop_token& stop = {});

}  // namespace bullcow
