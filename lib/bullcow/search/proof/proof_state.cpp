#include "bullcow/search/proof/proof_state.h"

#include <algorithm>

namespace bullcow {

Cost Opening::sum(Cost Job::* bound) const {
    Cost total = guess ? secrets : 0;
    for (const Job& job : jobs) {
        total += job.*bound;
    }
    return std::min(total, kImpossible);
}

StrategyTree Opening::tree() const {
    if (!guess) {
        return jobs.front().tree.value();
    }
    StrategyTree root{.guess = *guess, .next = {}};
    for (const Job& job : jobs) {
        root.next.push_back({.score = job.score, .tree = job.tree.value()});
    }
    return root;
}

const Opening& ProofState::best() const { return *std::ranges::min_element(openings, {}, &Opening::upper); }

Cost ProofState::lower() const { return std::ranges::min_element(openings, {}, &Opening::lower)->lower(); }

ProofState ProofState::withCap(int smaller) const {
    ProofState state = *this;
    state.cap = smaller;
    for (Opening& opening : state.openings) {
        for (Job& job : opening.jobs) {
            job.widthDone = 0;
            if (job.tree && depthOf(*job.tree) + opening.guessesSpent() > smaller) {
                job.tree.reset();
                job.upper = kImpossible;
            }
        }
    }
    return state;
}

int depthOf(const StrategyTree& tree) {
    int deepest = 0;
    for (const Branch& branch : tree.next) {
        deepest = std::max(deepest, depthOf(branch.tree));
    }
    return deepest + 1;
}

}  // namespace bullcow
