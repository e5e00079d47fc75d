#pragma once

#include <optional>
#include <stop_token>

#include "bullcow/search/bounds.h"
#include "bullcow/search/memo.h"
#include "bullcow/search/subgame.h"
#include "bullcow/tree/strategy_tree.h"
#include "bullcow/work/budget.h"

namespace bullcow {

class GuessQueue;

struct SearchMode {
    bool consistent = false;
    std::optional<int> width;  ///< try only so many guesses in all but the smallest positions
    bool anyTree = false;      ///< take the first tree that meets the cap, whatever its total
};

/// Thrown when a search has spent its budget.
struct OutOfBudget : std::exception {};

/// The least total of a position among the trees that the mode allows. That figure depends on the
/// position and the mode alone: not on limits, on what the memo holds, or on threads.
class BranchAndBound {
public:
    /// With a budget, it stays on one thread, so that the point where it gives up is repeatable.
    BranchAndBound(const ListedGame& game, Bounds& bounds, Memo& memo, SearchMode mode, std::stop_token stop,
                   Budget* budget = nullptr);

    /// All of a subgame's secrets.
    [[nodiscard]] Position start(const Subgame& subgame, int guessesLeft) const;

    /// The total if it is below `limit`. Otherwise a lower bound that is at least `limit`.
    Cost solve(const Position& position, Cost limit);

    /// What is known without a search.
    Bound bound(const Position& position);

    /// The first guess that achieves the total, which solve() has returned; and its whole tree.
    [[nodiscard]] Code bestGuess(const Position& position, Cost total);
    [[nodiscard]] StrategyTree tree(const Position& position, Cost total);

private:
    Cost search(const Position& position, Cost least, Cost limit);
    Cost tryOptions(const Position& position, Cost least, Cost limit);
    Cost tryGuess(const Position& position, int guess, Cost limit);
    int firstGuessWith(const Position& position, Cost total);

    template <class Body>
    auto inBestSubgame(Position position, const Body& body);
    [[nodiscard]] GuessQueue optionsOf(const Position& position, Cost limit);
    [[nodiscard]] std::optional<int> widthAt(const Position& position) const;
    [[nodiscard]] std::optional<Fingerprint> keyOf(const Position& position) const;
    void remember(const Position& position, Bound bound);
    void spend(const Position& position, int passes);

    const ListedGame& game_;
    Bounds& bounds_;
    Memo& memo_;
    SearchMode mode_;
    std::stop_token stop_;
    Budget* budget_;
};

}  // namespace bullcow
