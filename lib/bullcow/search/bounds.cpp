#include "bullcow/search/bounds.h"

#include <algorithm>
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
// size. Totals change little with the constants.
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

// A candidate that tells all the others apart gives 2n - 1, and nothing gives less. Failing that,
// every guess gives at least 2n, so that a candidate that leaves just one pair is optimal too,
// if the cap leaves a third guess for the pair.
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

    // A part of s secrets takes at least 2s - 1 guesses. Summed over the parts of a guess, with
    // the guess itself, that is 3n less its reach. A reach of n is a probe that tells all apart.
    // Larger positions have parts that take more than that, so their sizes are worth counting.
    if (size <= 3 * position.mostParts && position.guessesLeft > 3) {
        const int reach =
            widestSplit(table, position.ids, {.parts = 0, .reach = std::min(size, position.mostParts + 2)})
                .reach;
        return {.value = (3 * size) - reach, .exact = reach == size && !consistent_};
    }
    Cost least = kImpossible;
    scanSplits(table, position.ids, bySize(position.mostParts, position.guessesLeft - 1), least,
               [&](const Split& split) { return least = split.cost; });
    return {.value = std::min(size + least, kImpossible), .exact = false};
}

}  // namespace bullcow
