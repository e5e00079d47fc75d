#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>
#include <string_view>
#include <vector>

#include "bullcow/game/rules.h"

namespace bullcow {

/// How much work advice may take. It is counted and not timed, so that results are repeatable.
enum class Effort : std::uint8_t {
    Quick,     ///< about a second of one core for each call
    Thorough,  ///< a ranking takes as long as it needs, and costs about two seconds
};

/// How a guess splits the candidates.
struct RankedGuess {
    Code guess;
    bool candidate = false;
    std::uint64_t worstCase = 0;  ///< the largest part
    int parts = 0;
    double expectedSize = 0;
    double bits = 0;
};

struct Ranking {
    std::vector<RankedGuess> guesses;

    /// The guesses were chosen on a sample of the candidates, so better ones may exist. Their
    /// figures are for all the candidates even so.
    bool sampled = false;
};

struct RankingOptions {
    std::string_view strategy = "entropy";  ///< one that is not a one-step strategy ranks by entropy
    bool consistent = false;
    int count = 5;
    Effort effort = Effort::Quick;
    std::stop_token stop;
};

/// The best few guesses, best first, with no two that split the candidates into parts of the same
/// sizes. Empty if no code fits, the game is too large for the one-step strategies, or the effort or a stop
/// ends it.
[[nodiscard]] Ranking rankGuesses(const Rules& rules, std::span<const Clue> clues,
                                  const RankingOptions& options = {});

/// The average number of guesses still to come, this one included, after a guess and after the best.
struct GuessCost {
    Code best;
    double averageWithBest = 0;
    double averageWithGuess = 0;  ///< never below averageWithBest
    bool exact = false;           ///< otherwise both are what a short look-ahead achieves

    [[nodiscard]] double loss() const { return averageWithGuess - averageWithBest; }
};

/// For each clue, what its guess cost after the clues before it. Empty for a fact, where no code
/// fitted any more, and for the guesses that the effort or a stop left out.
[[nodiscard]] std::vector<std::optional<GuessCost>> costOfEachGuess(const Rules& rules,
                                                                    std::span<const Clue> clues,
                                                                    Effort effort = Effort::Quick,
                                                                    const std::stop_token& stop = {});

}  // namespace bullcow
