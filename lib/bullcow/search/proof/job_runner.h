#pragma once

#include <optional>
#include <stop_token>

#include "bullcow/listed/listed_game.h"
#include "bullcow/search/branch_and_bound.h"

namespace bullcow {

struct JobRequest {
    Candidates secrets;
    int guessesLeft = kNoCap;
    SearchMode mode;
    Cost limit = kImpossible;
};

struct JobResult {
    Cost value = 0;                    ///< the tree's total; without one, at least the limit
    std::optional<StrategyTree> tree;  ///< if the mode has one below the limit
};

/// A position in, a value and a tree out. Jobs share nothing that changes a result, so that they
/// can run in any order, on any thread or machine.
class JobRunner {
public:
    JobRunner(const ListedGame& game, std::size_t largest, bool consistent, std::size_t memoBytes,
              std::stop_token stop)
        : game_(game), bounds_(game.index(), largest, consistent), memo_(memoBytes), stop_(std::move(stop)) {}

    [[nodiscard]] JobResult run(const JobRequest& request) {
        const Subgame subgame(game_, game_.secrets(), request.secrets, request.mode.consistent);
        BranchAndBound search(game_, bounds_, memo_, request.mode, stop_);
        const Position position = search.start(subgame, request.guessesLeft);
        const Cost value = search.solve(position, request.limit);
        return {.value = value,
                .tree = value < request.limit ? std::optional(search.tree(position, value)) : std::nullopt};
    }

    [[nodiscard]] Bounds& bounds() { return bounds_; }
    [[nodiscard]] Memo& memo() { return memo_; }

private:
    const ListedGame& game_;
    Bounds bounds_;
    Memo memo_;
    std::stop_token stop_;
};

}  // namespace bullcow
