#include "bullcow/heuristics/best_guess_scan.h"

#include "bullcow/heuristics/scan_chunks.h"

namespace bullcow {

BestGuessScan::BestGuessScan(const ListedGame& game, SecretIds candidates, const PartCost& cost,
                             const std::stop_token& stop)
    : game_(game),
      candidates_(candidates),
      cost_(cost),
      stop_(stop),
      ideal_(cost.ofEvenSplit(static_cast<int>(candidates.size()) - 1, game.index().losing())) {}

bool BestGuessScan::admitProbes() {
    leader_.winsTies = true;
    ideal_ = cost_.ofEvenSplit(static_cast<int>(candidates_.size()), game_.index().losing());
    return leader_.cost > ideal_;
}

void BestGuessScan::scanAscending(const GuessTable& guesses) {
    forEachChunk(guesses, candidates_.size(), stop_, [&](BlockRange blocks) {
        const Cost limit = leader().limitFrom(guesses[blocks.begin * LaneBlock::kLanes]);
        if (limit > ideal_) {
            scanSplits(
                ScoreTable(game_.index(), game_.secrets(), guesses), candidates_, cost_, limit,
                [&](const Split& split) {
                    const Code guess = guesses[split.guess];
                    const Cost next = offer(guess, split.cost).limitFrom(guess);
                    return next > ideal_ ? next : 0;
                },
                blocks);
        }
    });
}

BestGuessScan::Leader BestGuessScan::leader() {
    const std::scoped_lock lock(mutex_);
    return leader_;
}

BestGuessScan::Leader BestGuessScan::offer(const Code& guess, Cost cost) {
    const std::scoped_lock lock(mutex_);
    if (cost < leader_.limitFrom(guess)) {
        leader_ = {.guess = guess, .cost = cost, .winsTies = false};
    }
    return leader_;
}

}  // namespace bullcow
