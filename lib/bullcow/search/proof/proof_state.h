#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <optional>
#include <vector>

#include "bullcow/listed/listed_game.h"
#include "bullcow/search/proof/job_tree.h"

namespace bullcow {

/// A search for better trees in one opening. It works on a copy, as its bounds hold only in its mode.
struct Pass {
    int opening = 0;
    SearchMode mode;
    std::optional<int> cap;
    Line line;
};

/// All that a search has found and proved so far, and the jobs that it is in the middle of.
struct ProofState {
    std::optional<int> cap;
    bool capIsLeast = false;  ///< no tree meets a smaller one

    /// The first guesses, the most promising first. If they are too many, one line with no guess.
    std::vector<Line> openings;

    /// Those that are not finished, and those that found no tree. A resumed search repeats neither.
    std::list<Pass> passes;

    std::int64_t passSteps = 0;
    std::int64_t proofSteps = 0;

    /// The first of the openings with the lowest total.
    [[nodiscard]] const Line& best() const;
    [[nodiscard]] Cost lower() const;
    [[nodiscard]] Cost upper() const { return best().upper(); }

    /// The total that an opening must get below to be the best. That of the best is one too high,
    /// so that all its goals get solved.
    [[nodiscard]] Cost aimOf(const Line& opening) const;

    /// The pass with these settings, which is made if there is none.
    Pass& passFor(int opening, SearchMode mode, std::optional<int> passCap);

    /// Takes over what a pass has found so far. If it has met a lower cap, that cap now holds.
    void takeGains(Pass& pass);

    /// Keeps the lower bounds, which a smaller cap can only raise, and the trees that meet it.
    void lowerCap(int smaller);
};

/// The secrets of each goal of a line with this guess, by its score.
[[nodiscard]] std::map<Score, Candidates> partsOf(const ListedGame& game, const Candidates& secrets,
                                                  const std::optional<Code>& guess);

/// The most guesses that a tree plays in one game.
[[nodiscard]] int depthOf(const StrategyTree& tree);

}  // namespace bullcow
