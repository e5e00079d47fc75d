#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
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

    /// For a player that may remember earlier games. playAll and playSample then play one game at a
    /// time, each with a new generator, on the calling thread, in an order shuffled by this seed.
    /// The result is exact, and can have a tree, only if equal turns always led to the same guess.
    std::optional<std::uint64_t> shuffleSeed;

    /// A longer game throws Foul. Without a limit, only a game that goes round in circles does.
    std::optional<std::size_t> maxGuesses;
};

struct TournamentResult {
    Tally tally;
    bool exact = false;  ///< every secret was played, by a strategy with one way to play it
    std::optional<StrategyTree> tree;
    std::vector<Code> hardest;  ///< the lowest few of the secrets that took the most guesses

    /// Counts games against one secret.
    void add(const Code& secret, int guesses, std::uint64_t games = 1);
    void add(const TournamentResult& other);

    /// Half the width of the average's 95% interval. Empty if the figure is exact, or if the games
    /// cannot show how much they vary: there are fewer than 10, or all took equally long.
    [[nodiscard]] std::optional<double> margin95() const;
};

/// How many secrets fit the clues: exact up to 2^53. Facts are counted at any size. With other
/// clues it throws InputError if the facts leave more than kMaxGames, and so does playSample.
[[nodiscard]] double countSecrets(const Rules& rules, std::span<const Clue> clues,
                                  const std::stop_token& stop = {});

/// Plays every secret. Throws InputError past kMaxGames, or kMaxGamesInTree with keepTree.
[[nodiscard]] TournamentResult playAll(const Rules& rules, const GeneratorFactory& factory,
                                       const TournamentOptions& options = {});

/// Plays secrets drawn uniformly, with replacement. They depend on the seed, not on the player.
[[nodiscard]] TournamentResult playSample(const Rules& rules, const GeneratorFactory& factory,
                                          std::uint64_t games, std::uint64_t seed,
                                          const TournamentOptions& options = {});

/// Plays the given secrets, and reports the turns of each, in order, on the calling thread.
void playEach(const Rules& rules, const GeneratorFactory& factory, std::span<const Code> secrets,
              const std::function<void(const Code& secret, std::span<const Clue> turns)>& report,
              const TournamentOptions& options = {});

}  // namespace bullcow
