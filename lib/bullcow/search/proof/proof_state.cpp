#include "bullcow/search/proof/proof_state.h"

#include <algorithm>

namespace bullcow {

Cost Opening::sum(Cost Job::* bound) const {
    Cost total = opening ? secrets : 0;
    for (const Job& job : jobs) {
        total += job.*bound;
    }
    return std::min(total, kImpossible);
}

StrategyTree Opening::tree() const {
    if (!opening) {
        return jobs.front().tree.value();
    }
    StrategyTree root{.guess = *opening, .next = {}};
    for (const Job& job : jobs) {
        root.next.push_back({.score = job.score, .tree = job.tree.value()});
    }
    return root;
}

const Opening& ProofState::best() const { return *std::ranges::min_element(lines, {}, &Opening::upper); }

Cost ProofState::lower() const { return std::ranges::min_element(lines, {}, &Opening::lower)->lower(); }

ProofState ProofState::withCap(int smaller) const {
    ProofState plan = *this;
    plan.cap = smaller;
    for (Opening& line : plan.lines) {
        for (Job& job : line.jobs) {
            job.widthDone = 0;
            if (job.tree && depthOf(*job.tree) + (line.opening ? 1 : 0) > smaller) {
                job.tree.reset();
                job.upper = kImpossible;
            }
        }
    }
    return plan;
}

int depthOf(const StrategyTree& tree) {
    int deepest = 0;
    for (const Branch& branch : tree.next) {
        deepest = std::max(deepest, depthOf(branch.tree));
    }
    return deepest + 1;
}

}  // namespace bullcow
