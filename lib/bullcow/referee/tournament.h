#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string_view>
#include <vector>

#include "bullcow/game/rules.h"
#include "bullcow/game/tally.h"
#include "bullcow/generators/generator.h"
#include "bullcow/tree/strategy_tree.h"

// Many games, on all the threads that oneTBB allows. Results do not depend on their number.

namespace bullcow {

inline constexpr std::uint64_t kMaxGames = 100'000'000;
inline constexpr std::uint64_t kMaxGamesInTree = 4'000'000;

struct TournamentOptions {
    std::vector<Clue> clues;   ///< start here, with the secrets that fit; these are not counted
    bool seedPerGame = false;  ///< a generator for each game; otherwise games share their positions
    bool keepTree = false;     ///< not together with seedPerGame
    std::stop_token stop;      ///< throws Stopped

    /// Called now and then, from any thread, but never from two at once.
    std::function<void(std::uint64_t gamesPlayed, std::uint64_t games)> progress;
};

struct TournamentResult {
    Tally tally;
    bool exact = false;  ///< every secret was played, by a strategy with one way to play it
    std::optional<StrategyTree> tree;

    /// Half the width of the average's 95% interval (Student's t). Empty if the figure is exact,
    /// or comes from a single game.
    [[nodiscard]] std::optional<double> margin95() const;
};

/// Plays every secret. Throws InputError past kMaxGames, or kMaxGamesInTree with keepTree.
[[nodiscard]] TournamentResult playAll(const Rules& rules, const GeneratorFactory& factory,
                                       const TournamentOptions& options = {});

/// Plays secrets drawn uniformly, with replacement.
[[nodiscard]] TournamentResult playSample(const Rules& rules, const GeneratorFactory& factory,
                                          std::uint64_t games, std::uint64_t seed,
                                          const TournamentOptions& options = {});

/// Plays the given secrets, and reports the turns of each, in order, on the calling thread.
void playEach(const Rules& rules, const GeneratorFactory& factory, std::span<const Code> secrets,
              const std::function<void(const Code& secret, std::span<const Clue> turns)>& report,
              const TournamentOptions& options = {});

/// How many games of a built-in strategy make a benchmark of about a second, judged by the game's
/// size and not by the clock. Empty where all secrets can be played in that time.
[[nodiscard]] std::optional<std::uint64_t> quickSampleSize(const Rules& rules, std::string_view strategy);

}  // namespace bullcow
