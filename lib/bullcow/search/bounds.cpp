#include "bullcow/search/bounds.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "bullcow/kernels/partition.h"

namespace bullcow {
namespace {

// Each node of a tree wins one secret at most and has at most k children. So at most 1 secret
// takes one guess, k take two, k^2 take three, and so on; past the cap there is no room at all.
PartCost leastTotals(std::size_t largest, Cost mostParts, int guessesLeft) {
    std::vector<Cost> totals(largest + 1);
    Cost depth = 1;
    Cost width = 1;
    Cost room = 1;
    for (std::size_t size = 1; size <= largest; ++size, --room) {
        if (room == 0) {
            ++depth;
            room = width *= mostParts;
        }
        totals[size] = totals[size - 1] + (depth <= guessesLeft ? depth : kImpossible);
    }
    return PartCost(std::move(totals));
}

// The second secret of a part adds two guesses, and later ones add more with the logarithm of its
// size. Totals change little with the constants; the benchmark `pass` shows them.
PartCost estimatedTotals(std::size_t largest, int losingScores) {
    constexpr double kOne = 1024;
    constexpr double kUsefulShare = 0.35;
    constexpr double kOnset = 0.25;
    const double branching = std::max(2.0, kUsefulShare * losingScores);
    std::vector<Cost> totals(largest + 1);
    for (std::size_t size = 1; size <= largest; ++size) {
        const double added =
            size == 1 ? 1
                      : 2 + (std::log(1 + (kOnset * static_cast<double>(size - 2))) / std::log(branching));
        totals[size] = totals[size - 1] + std::llround(kOne * added);
    }
    return PartCost(std::move(totals));
}

}  // namespace

Bounds::Bounds(const ScoreIndex& index, std::size_t largest, bool consistent)
    : largest_(largest),
      consistent_(consistent),
      estimate_(estimatedTotals(largest, index.losing())),
      tables_(static_cast<std::size_t>(index.losing() + 1) * (kLooseCap + 1)) {}

const PartCost& Bounds::bySize(int mostParts, int guessesLeft) {
    Table& table = tables_[(mostParts * (kLooseCap + 1)) + std::min(guessesLeft, kLooseCap)];
    if (!table.ready.load(std::memory_order_acquire)) {
        std::call_once(table.made, [&] {
            table.cost = leastTotals(largest_, mostParts, guessesLeft < kLooseCap ? guessesLeft : kNoCap);
        });
        table.ready.store(true, std::memory_order_release);
    }
    return table.cost.value();
}

// Take n secrets. One guess wins at most one of them, so every other takes two guesses or more.
// 1. So no total is below 2n - 1, and only a candidate that tells all the others apart gives that.
// 2. Without such a candidate, every total is at least 2n.
// 3. A candidate that leaves just one pair gives 2n, if the cap allows the pair a third guess.
// Either kind makes n - 2 losing parts or more, so a larger position has none.
std::optional<Cost> Bounds::onSight(const Position& position) {
    const int size = position.size();
    if (position.guessesLeft < std::min(size, 2)) {
        return kImpossible;
    }
    if (size <= 2) {
        return (2 * size) - 1;
    }
    int fewestClashes = 2;
    for (const std::uint32_t id : position.ids.first(size <= position.mostParts + 2 ? size : 0)) {
        fewestClashes =
            position.subgame->table().clashes(position.subgame->guessOf(id), position.ids, fewestClashes);
        if (fewestClashes == 0) {
            return (2 * size) - 1;
        }
    }
    return fewestClashes == 1 && position.guessesLeft >= 3 ? std::optional<Cost>(2 * size) : std::nullopt;
}

Bound Bounds::byOnePass(const Position& position) {
    const ScoreTable& table = position.subgame->table();
    const int size = position.size();

    // Take a guess that makes p losing parts of n secrets, and wins w of them, where w is 0 or 1.
    // 1. The guess is played n times, and the parts hold n - w secrets.
    // 2. A part of s secrets takes at least 2s - 1 guesses, so the parts take 2(n - w) - p or more.
    // 3. The sum is 3n - (p + 2w), and p + 2w is the guess's reach.
    // onSight() found no reach of n + 1, so the pass may end at n. That gives 2n exactly: it is a
    // probe that tells all the secrets apart, or a candidate that leaves one pair.
    // In larger positions and under a tight cap, step 2 is far too low, so the sizes are counted.
    if (size <= 3 * position.mostParts && position.guessesLeft > 3) {
        const int reach =
            widestSplit(table, position.ids, {.parts = 0, .reach = std::min(size, position.mostParts + 2)})
                .reach;
        assert(reach <= size);
        return {.value = (3 * size) - reach, .exact = reach == size && !consistent_};
    }
    Cost least = kImpossible;
    scanSplits(table, position.ids, bySize(position.mostParts, position.guessesLeft - 1), least,
               [&](const Split& split) { return least = split.cost; });
    return {.value = std::min(size + least, kImpossible), .exact = false};
}

}  // namespace bullcow
