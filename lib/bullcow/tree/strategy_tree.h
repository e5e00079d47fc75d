#pragma once

#include <algorithm>
#include <vector>

#include "bullcow/game/code.h"
#include "bullcow/game/rules.h"
#include "bullcow/game/score.h"

namespace bullcow {

struct Branch;

/// A guess, and what to play after each score but the winning one.
struct StrategyTree {
    Code guess;
    std::vector<Branch> next;  ///< one for each score, ascending

    /// Null if the tree has no such branch.
    [[nodiscard]] const StrategyTree* after(Score score) const;

    friend bool operator==(const StrategyTree&, const StrategyTree&) = default;
};

struct Branch {
    Score score;
    StrategyTree tree;

    friend bool operator==(const Branch&, const Branch&) = default;
};

inline const StrategyTree* StrategyTree::after(Score score) const {
    const auto branch = std::ranges::find(next, score, &Branch::score);
    return branch == next.end() ? nullptr : &branch->tree;
}

/// What a strategy file holds: a tree for the secrets that fit the clues.
struct Strategy {
    Rules rules;
    std::vector<Clue> clues;
    StrategyTree tree;
};

}  // namespace bullcow
