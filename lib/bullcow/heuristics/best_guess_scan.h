#pragma once

#include <mutex>
#include <stop_token>

#include "bullcow/kernels/partition.h"
#include "bullcow/listed/listed_game.h"

namespace bullcow {

/// Finds the cheapest of the guesses that it is shown, and of those the lowest, whatever the order
/// in which its threads come upon them.
class BestGuessScan {
public:
    BestGuessScan(const ListedGame& game, SecretIds candidates, const PartCost& cost,
                  const std::stop_token& stop);

    [[nodiscard]] const Code& winner() const { return leader_.guess; }

    void scanAscending(const GuessTable& guesses);

    /// From here on a guess must beat the leader outright. Returns whether a probe could.
    bool admitProbes();

private:
    struct Leader {
        Code guess;
        Cost cost = kAnyCost;
        bool winsTies = true;

        /// What a guess from `lowest` on must cost less than, to take the lead.
        [[nodiscard]] Cost limitFrom(const Code& lowest) const {
            return !winsTies && lowest < guess ? cost + 1 : cost;
        }
    };

    Leader leader();
    Leader offer(const Code& guess, Cost cost);

    const ListedGame& game_;
    SecretIds candidates_;
    const PartCost& cost_;
    const std::stop_token& stop_;
    Cost ideal_;  // no guess that is now admitted costs less
    std::mutex mutex_;
    Leader leader_;
};

}  // namespace bullcow
