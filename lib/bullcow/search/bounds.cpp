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

// Take a guess that makes p losing parts of n secrets, and wins w of them, where w is 0 or 1.
// 1. The guess is played n times, and the parts hold n - w secrets.
// 2. A part of s secrets takes at least 2s - 1 guesses: one guess wins at most one of them.
// 3. So the total is at least 3n - (p + 2w). Call p + 2w the guess's reach.
// 4. A probe reaches at most n, and at most mostParts. Only a candidate can reach further.
// 5. Step 2 is exact for parts of one or two secrets. So a candidate that reaches n + 1 gives exactly
//    2n - 1. One that reaches n leaves one pair, and gives 2n if the cap allows the pair a third guess.
Bound byCandidates(int size, int mostParts, int guessesLeft, int widestCandidate) {
    if (guessesLeft < std::min(size, 2)) {
        return {.value = kImpossible, .exact = true};
    }
    const int reach = widestCandidate + 2;
    return {.value = (3 * size) - std::max(reach, std::min(size, mostParts)),
            .exact = reach > size || (reach == size && guessesLeft >= 3)};
}

/// A candidate with no more losing parts than this settles nothing, and does no better than a probe may.
int floorOf(int size, int mostParts) { return std::max(0, std::min(size - 1, mostParts) - 2); }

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

Bound Bounds::onSight(const Position& position) {
    const int widest = widestCandidate(position, floorOf(position.size(), position.mostParts));
    return byCandidates(position.size(), position.mostParts, position.guessesLeft, widest);
}

Bound Bounds::onSight(const Parts& parts, const Parts::Part& part) {
    const Position after = parts.after(part);
    const int widest = parts.widestCandidate(part, floorOf(part.size, after.mostParts));
    return byCandidates(part.size, after.mostParts, after.guessesLeft, widest);
}

Bound Bounds::byOnePass(const Position& position) {
    const ScoreTable& table = position.subgame->table();
    const int size = position.size();

    // This is step 3 above, with the reach of every guess. onSight() found no reach of n + 1, so the pass
    // may end at n. That gives 2n exactly: it is a probe that tells all the secrets apart.
    // In larger positions and under a tight cap, step 2 is far too low, so the sizes are counted.
    if (size <= 3 * position.mostParts && position.guessesLeft > 3) {
        const int reach = widestSplit(table, position.ids, 2, std::min(size, position.mostParts + 2));
        assert(reach <= size);
        return {.value = (3 * size) - reach, .exact = reach == size && !consistent_};
    }
    Cost least = kImpossible;
    scanSplits(table, position.ids, bySize(position.mostParts, position.guessesLeft - 1), least,
               [&](const Split& split) { return least = split.cost; });
    return {.value = std::min(size + least, kImpossible), .exact = false};
}

}  // namespace bullcow
