#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>

#include "bullcow/tree/strategy_tree.h"

namespace bullcow {

/// The most secrets that a game may have, before any clues, for a strategy to be replayed.
inline constexpr std::uint64_t kMaxReplayedSecrets = 100'000'000;

/// Visits the secrets that fit the strategy's clues, ascending, while `visit` returns true.
/// Throws InputError past kMaxReplayedSecrets, and Stopped.
void forEachSecret(const Strategy& strategy, const std::stop_token& stop,
                   const std::function<bool(const Code&)>& visit);

/// The node that the clues lead to, or null if they leave the tree. Facts that are not among the
/// strategy's own clues are passed over.
[[nodiscard]] const StrategyTree* followClues(const Strategy& strategy, std::span<const Clue> clues);

/// Follows the tree against one secret, and calls `visit(node, score)` for each guess played.
/// Returns the number of guesses, or nothing if the tree ends before the secret is found.
template <typename Visit>
std::optional<int> replay(const Strategy& strategy, const Code& secret, Visit visit) {
    int guesses = 0;
    for (const StrategyTree* node = &strategy.tree; node != nullptr;) {
        const Score score = strategy.rules.score(secret, node->guess);
        visit(*node, score);
        ++guesses;
        if (score == strategy.rules.winningScore()) {
            return guesses;
        }
        node = node->after(score);
    }
    return std::nullopt;
}

}  // namespace bullcow
