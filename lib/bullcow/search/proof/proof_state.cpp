#include "bullcow/search/proof/proof_state.h"

#include <algorithm>
#include <utility>

namespace bullcow {
namespace {

void applyCap(Line& opening, int cap) {
    for (Goal& goal : opening.goals) {
        goal.widthDone = 0;
        goal.attempt.reset();
        if (goal.tree && depthOf(*goal.tree) + (opening.guess ? 1 : 0) > cap) {
            goal.tree.reset();
            goal.upper = kImpossible;
            goal.solved = false;
        }
    }
}

}  // namespace

const Line& ProofState::best() const { return *std::ranges::min_element(openings, {}, &Line::upper); }

Cost ProofState::lower() const { return std::ranges::min_element(openings, {}, &Line::lower)->lower(); }

Cost ProofState::aimOf(const Line& opening) const {
    const Line& leader = best();
    return std::min(leader.upper() + (&opening <= &leader ? 1 : 0), kImpossible);
}

Pass& ProofState::passFor(int opening, SearchMode mode, std::optional<int> passCap) {
    for (Pass& pass : passes) {
        if (pass.opening == opening && pass.mode.width == mode.width && pass.mode.anyTree == mode.anyTree &&
            pass.cap == passCap) {
            return pass;
        }
    }
    Line line = openings[opening];
    if (passCap != cap) {
        applyCap(line, passCap.value());
    }
    for (Goal& goal : line.goals) {
        goal.attempt.reset();
        goal.solved = goal.tree && (mode.anyTree || goal.widthDone >= mode.width || goal.lower == goal.upper);
    }
    line.target = kImpossible;
    return passes.emplace_back(Pass{opening, mode, passCap, std::move(line)});
}

// Which goals have a tree when another one fails depends on the workers. So trees are taken only
// once all goals have one. Only a search of all guesses proves that a goal has none.
void ProofState::takeGains(Pass& pass) {
    const bool complete = pass.line.upper() < kImpossible;
    if (complete && pass.cap != cap) {
        lowerCap(pass.cap.value());
    }
    for (std::size_t index = 0; index < pass.line.goals.size() && pass.cap == cap; ++index) {
        Goal& found = pass.line.goals[index];
        Goal& goal = openings[pass.opening].goals[index];
        const int width = pass.mode.anyTree ? 0 : pass.mode.width.value_or(0);
        const bool ends = goal.widthDone < width && ((complete && found.solved) || pass.line.isDone());
        if (complete && !goal.solved && found.upper < goal.upper + (ends ? 1 : 0)) {
            goal.tree = StrategyTree(found.tree.value());
            goal.upper = found.upper;
            goal.lower = std::min(goal.lower, goal.upper);
        }
        goal.widthDone = ends ? width : goal.widthDone;
        if (!pass.mode.width && !goal.tree && found.lower == kImpossible) {
            goal.lower = kImpossible;
        }
        if (goal.solved && found.tree) {  // the proof was quicker
            found.solved = true;
            found.attempt.reset();
        }
    }
}

void ProofState::lowerCap(int smaller) {
    if (cap != smaller) {
        cap = smaller;
        for (Line& opening : openings) {
            applyCap(opening, smaller);
        }
    }
}

std::map<Score, Candidates> partsOf(const ListedGame& game, const Candidates& secrets,
                                    const std::optional<Code>& guess) {
    return guess ? game.losingParts(secrets, *guess) : std::map<Score, Candidates>{{Score(), secrets}};
}

int depthOf(const StrategyTree& tree) {
    int deepest = 0;
    for (const Branch& branch : tree.next) {
        deepest = std::max(deepest, depthOf(branch.tree));
    }
    return deepest + 1;
}

}  // namespace bullcow
