#include "bullcow/heuristics/best_guess_scan.h"

#include <optional>
#include <vector>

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
        scan(guesses, blocks, leader().limitFrom(guesses[blocks.begin * LaneBlock::kLanes]),
             [&](const Code& guess, Cost cost) { return offer(guess, cost).limitFrom(guess); });
    });
}

// Multisets do not come in the order of codes, and ties can be many. So the least cost is found
// first, for which one multiset of each class will do, and only the guesses below the leader are then scanned
// for a tie.
void BestGuessScan::scanByMultiset(const Symmetry* symmetry) {
    const GuessTable& all = game_.multisets().arrangements();
    std::vector<Multisets::Bound> hopeful =
        game_.multisets().boundsBelow(leader_.cost, game_.index(), game_.secrets(), candidates_, cost_);
    std::vector<Multisets::Bound> unlike = hopeful;
    if (symmetry != nullptr && symmetry->renamesSymbols()) {
        std::erase_if(unlike, [&](const Multisets::Bound& multiset) {
            return !symmetry->keepsMultisetOf(all[multiset.first]);
        });
    }
    scanMultisets(unlike, Aim::Cheaper);
    if (!leader_.winsTies) {
        std::erase_if(hopeful, [&](const Multisets::Bound& multiset) {
            return multiset.least > leader_.cost ||
                   all.lowerBound(leader_.guess, multiset.first, multiset.first + 1) == multiset.first;
        });
        scanMultisets(hopeful, Aim::Lower);
    }
}

void BestGuessScan::scanMultisets(std::span<const Multisets::Bound> multisets, Aim aim) {
    std::vector<std::size_t> starts;
    int room = 0;
    for (std::size_t index = 0; index < multisets.size(); ++index) {
        if (room <= 0) {
            starts.push_back(index);
            room = blocksInChunk(candidates_.size()) * LaneBlock::kLanes;
        }
        room -= multisets[index].end - multisets[index].first;
    }
    starts.push_back(multisets.size());
    forEachChunk(static_cast<int>(starts.size()) - 1, candidates_.size(), stop_, [&](int chunk) {
        scanChunk(multisets.subspan(starts[chunk], starts[chunk + 1] - starts[chunk]), aim);
    });
}

void BestGuessScan::scanChunk(std::span<const Multisets::Bound> multisets, Aim aim) {
    const Leader known = leader();
    const Cost tie = aim == Aim::Lower ? 1 : 0;
    if (known.cost + tie <= ideal_) {
        return;
    }
    const GuessTable& all = game_.multisets().arrangements();
    int size = 0;
    for (const auto& [first, end, least] : multisets) {
        size += least < known.cost + tie ? end - first : 0;
    }
    GuessTable guesses(game_.rules().guesses(), size);
    for (const auto& [first, end, least] : multisets) {
        if (least < known.cost + tie) {
            guesses.addRun(all, first,
                           (aim == Aim::Lower ? all.lowerBound(known.guess, first, end) : end) - first);
        }
    }
    scan(guesses, {}, known.cost + tie,
         [&](const Code& guess, Cost cost) { return offer(guess, cost).cost + tie; });
}

void BestGuessScan::scan(const GuessTable& guesses, BlockRange blocks, Cost limit,
                         const std::function<Cost(const Code&, Cost)>& visit) {
    if (limit > ideal_ && guesses.size() > 0) {
        scanSplits(
            ScoreTable(game_.index(), game_.secrets(), guesses), candidates_, cost_, limit,
            [&](const Split& split) {
                const Cost next = visit(guesses[split.guess], split.cost);
                return next > ideal_ ? next : 0;
            },
            blocks);
    }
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
