#include "bullcow/tree/trim.h"

#include <unordered_map>

#include "bullcow/tree/replay.h"

namespace bullcow {
namespace {

using Visits = std::unordered_map<const StrategyTree*, std::uint64_t>;

StrategyTree busyPartOf(const StrategyTree& tree, Visits& visits, std::uint64_t candidates) {
    StrategyTree kept{.guess = tree.guess};
    for (const Branch& branch : tree.next) {
        if (visits[&branch.tree] > candidates) {
            kept.next.push_back({.score = branch.score, .tree = busyPartOf(branch.tree, visits, candidates)});
        }
    }
    return kept;
}

}  // namespace

Strategy trimStrategy(const Strategy& strategy, std::uint64_t candidates) {
    Visits visits;  // a position's candidates are the secrets that reach it
    forEachSecret(strategy, {}, [&](const Code& secret) {
        replay(strategy, secret, [&](const StrategyTree& node, Score) { ++visits[&node]; });
        return true;
    });
    return {.rules = strategy.rules,
            .clues = strategy.clues,
            .tree = busyPartOf(strategy.tree, visits, candidates)};
}

}  // namespace bullcow
