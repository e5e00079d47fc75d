#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "bullcow/search/context.h"
#include "bullcow/search/position.h"
#include "bullcow/tree/strategy_tree.h"
#include "bullcow/work/budget.h"

namespace bullcow {

class GuessQueue;

struct SearchMode {
    std::optional<int> width;  ///< try only so many guesses in all but the smallest positions
    bool anyTree = false;      ///< take the first tree that meets the cap, whatever its total
};

/// Thrown when a search has spent its budget.
struct OutOfBudget : std::exception {};

/// The least total of a position among the trees that the mode allows. That figure depends on the
/// position and the mode alone: not on limits, on what the memo holds, or on threads.
///
/// Every call with a `limit` keeps one contract. A result below the limit is the total. Any other
/// result is a lower bound on the total. A call that throws has stored nothing about its position.
class BranchAndBound {
public:
    /// It stays on one thread. Searches on other threads may share the context.
    BranchAndBound(SearchContext& context, SearchMode mode, Budget* budget = nullptr)
        : context_(context), mode_(mode), budget_(budget) {}

    /// With a budget: adds to `records` each result that takes at least so many steps to find.
    void noteCostly(std::int64_t steps, std::vector<Memo::Record>& records) {
        costlyFrom_ = steps;
        costly_ = &records;
    }

    /// All of a subgame's secrets.
    [[nodiscard]] Position start(const Subgame& subgame, int guessesLeft) const;

    Cost solve(const Position& position, Cost limit);

    /// The first guess that achieves the total, which solve() has returned; and its whole tree.
    [[nodiscard]] Code bestGuess(const Position& position, Cost total);
    [[nodiscard]] StrategyTree tree(const Position& position, Cost total);

    // The steps of solve() and tree(), for a search that is split into jobs. tryGuess, treeAfter
    // and a GuessQueue take the position that `body` is given.
    void withBestSubgame(const Position& position, const std::function<void(const Position&)>& body);
    Cost tryGuess(const Position& position, int guess, Cost limit);
    [[nodiscard]] StrategyTree treeAfter(const Position& position, int guess);
    [[nodiscard]] std::optional<Fingerprint> keyOf(const Position& position) const;
    [[nodiscard]] std::optional<int> widthAt(const Position& position) const;

    /// If there is one, a pass of this width ranks the guesses, and only the finalists are tried.
    [[nodiscard]] std::optional<int> trialWidthAt(const Position& position) const;
    [[nodiscard]] static int finalistsOf(int secrets, int width);

private:
    Bound boundByOnePass(const Position& position);
    Cost search(const Position& position, Cost least, Cost limit);
    Cost tryUnderRisingLimits(const Position& position, Cost least, Cost limit);
    Cost tryGuesses(const Position& position, Cost least, Cost limit);
    int firstGuessWith(const Position& position, Cost total);

    // The phases of tryGuess. Each returns whether the guess may still get below the limit.
    bool boundBySize(const Position& position, Parts& parts, Cost limit);
    static bool boundOnSight(const Position& position, Parts& parts, Cost limit);
    bool boundByPasses(const Position& position, Parts& parts, Cost limit);
    bool searchForShares(Parts& parts, Cost limit);
    bool settle(Parts& parts, Cost limit);
    bool searchPart(Parts& parts, Parts::Part& part, Cost partLimit, Cost limit);

    template <class Body>
    auto inBestSubgame(Position position, const Body& body);
    [[nodiscard]] GuessQueue guessesFor(const Position& position, Cost limit);
    [[nodiscard]] Fingerprint fingerprint(const Position& position, bool relabel) const;
    void remember(const Position& position, const std::optional<Fingerprint>& key, Bound bound);
    void spend(const Position& position, int passes);

    SearchContext& context_;
    SearchMode mode_;
    Budget* budget_;
    std::int64_t costlyFrom_ = 0;
    std::vector<Memo::Record>* costly_ = nullptr;
};

}  // namespace bullcow
