#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>
#include <string_view>

#include "bullcow/game/rules.h"
#include "bullcow/generators/generator.h"
#include "bullcow/tree/strategy_tree.h"

namespace bullcow {

struct GeneratorOptions {
    std::optional<Code> opening;  ///< the guess while no guess has a score
    bool consistent = false;      ///< guess candidates only
    std::uint64_t seed = 0;
    std::stop_token stop;  ///< makes nextGuess throw Stopped
};

struct StrategyInfo {
    std::string_view name;
    std::string_view summary;
    bool seedPerGame = false;  ///< each game has its own seed, so that its figures are always a sample
    bool oneStep =
        false;  ///< it weighs every legal guess, so that it is slow in large games and refuses huge ones
};

/// The built-in strategies.
[[nodiscard]] std::span<const StrategyInfo> strategies();

/// Letter case is ignored. Throws InputError, naming the strategies that there are.
[[nodiscard]] const StrategyInfo& findStrategy(std::string_view name);

/// `monitors`, or `best` in games too large for it to answer at once.
[[nodiscard]] std::string_view defaultStrategy(const Rules& rules);

/// Throws InputError for an unknown name, an opening that breaks the rules, or a game too large
/// for the strategy.
[[nodiscard]] GeneratorFactory makeFactory(std::string_view name, const Rules& rules,
                                           const GeneratorOptions& options = {});

/// Plays a stored strategy. Wherever the clues leave its tree, `best` takes over.
[[nodiscard]] GeneratorFactory makeFactory(Strategy strategy, const GeneratorOptions& options = {});

}  // namespace bullcow
