#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "bullcow/listed/listed_game.h"
#include "bullcow/search/memo.h"
#include "bullcow/tree/strategy_tree.h"

// The upper levels of an optimal search, as independent jobs and what is known of each.

namespace bullcow {

/// A position to solve: the given clues, and one more if its opening has a guess.
struct Job {
    Score score;  ///< of the opening
    int secrets = 0;
    Cost lower = 0;
    Cost upper = kImpossible;  ///< the total of `tree`
    std::optional<StrategyTree> tree;
    int widthDone = 0;
};

/// A first guess with a job for each of its parts. Where the first guesses are too many to keep
/// apart, there is one opening with no guess, whose one job is the whole search.
struct Opening {
    std::optional<Code> guess;
    int secrets = 0;
    std::vector<Job> jobs;  ///< by ascending score

    [[nodiscard]] int guessesSpent() const { return guess ? 1 : 0; }

    /// The secrets of each job, by its score.
    [[nodiscard]] std::map<Score, Candidates> parts(const ListedGame& game, const Candidates& all) const {
        return guess ? game.losingParts(all, *guess) : std::map<Score, Candidates>{{Score(), all}};
    }

    /// Bounds on its total, at most kImpossible.
    [[nodiscard]] Cost lower() const { return sum(&Job::lower); }
    [[nodiscard]] Cost upper() const { return sum(&Job::upper); }

    /// Needs upper() < kImpossible.
    [[nodiscard]] StrategyTree tree() const;

    [[nodiscard]] Cost sum(Cost Job::* bound) const;
};

/// All that a search has found and proved so far.
struct ProofState {
    std::optional<int> cap;
    bool capIsLeast = false;        ///< no tree meets a smaller one
    std::vector<Opening> openings;  ///< the most promising first

    [[nodiscard]] const Opening& best() const;
    [[nodiscard]] Cost lower() const;
    [[nodiscard]] Cost upper() const { return best().upper(); }

    /// Keeps the lower bounds, which a smaller cap can only raise, and the trees that meet it.
    [[nodiscard]] ProofState withCap(int smaller) const;
};

/// The most guesses that a tree plays in one game.
[[nodiscard]] int depthOf(const StrategyTree& tree);

}  // namespace bullcow
