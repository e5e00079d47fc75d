#include "bullcow/kernels/partition.h"

#include <algorithm>
#include <array>
#include <memory>
#include <numeric>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bullcow/kernels/partition.cpp"
#include <hwy/foreach_target.h>  // must precede every -inl.h

#include "bullcow/kernels/multiset_screen-inl.h"
#include "bullcow/kernels/screens-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {
namespace {

constexpr int kLanes = LaneBlock::kLanes;

template <class Scores>
HWY_INLINE void findOccurring(Scores& scores, int block, std::size_t secrets, Occurring& occurring) {
    occurring.add<true>(scores.rows(block, 0));
    for (std::size_t batch = 1; batch * kBatch < secrets; ++batch) {
        occurring.add<false>(scores.rows(block, batch));
    }
}

/// Cheap tests of a block come first: its multisets or its numbers of parts, its rounded costs, its true
/// costs.
template <class Scores>
class Scan {
public:
    Scan(const ScoreTable& table, SecretIds ids, const PartCost& cost,
         const std::function<Cost(const Split&)>& visit)
        : table_(table),
          ids_(ids),
          secrets_(ids.size()),
          losing_(table.index().losing()),
          cost_(cost),
          visit_(visit),
          scores_(table, ids),
          occurring_(table.index().win()),
          sizes_(losing_, table.index().win()),
          partsScreen_(cost, static_cast<int>(secrets_), losing_),
          sizeScreen_(cost, static_cast<int>(secrets_), losing_) {}

    void run(Cost limit, BlockRange blocks) {
        lowerLimit(limit);
        if constexpr (kGrouped) {
            std::vector<BoundedBlock> hopeful = MultisetScreen(table_, ids_).blocksBelow(cost_, limit);
            std::ranges::make_heap(hopeful, std::greater(), &BoundedBlock::least);
            for (; !hopeful.empty() && hopeful.front().least < limit_; hopeful.pop_back()) {
                std::ranges::pop_heap(hopeful, std::greater(), &BoundedBlock::least);
                scanBlock(hopeful.back().block);
            }
        } else {
            const int end = std::min(blocks.end, table_.guesses().blocks());
            for (int block = blocks.begin; block < end && !partsScreen_.passesNone(); ++block) {
                scanBlock(block);
            }
        }
    }

private:
    static constexpr bool kGrouped = std::is_same_v<Scores, GroupedScores>;

    HWY_INLINE void scanBlock(int block) {
        const SmallSet filled = table_.guesses().filledLanes(block);
        if (!table_.index().fitsInLane()) {
            tallyLongCodes(block);
            visitCheap(block, filled);
        } else if (!kGrouped && !mayHaveEnoughParts(block)) {
            return;
        } else if (secrets_ > kBatch) {
            countBatches(block);
            visitCheap(block, filled);
        } else {
            sizes_.count(scores_.rows(block, 0));
            if (const SmallSet lanes = sizeScreen_.passing(sizes_) & filled; !lanes.empty()) {
                addSizes<true>();
                visitCheap(block, lanes);
            }
        }
    }

    void lowerLimit(Cost limit) {
        if (limit < limit_) {
            limit_ = limit;
            partsScreen_.lowerLimit(limit);
            sizeScreen_.lowerLimit(limit);
        }
    }

    // The screen is tried less and less often while it lets blocks through.
    HWY_INLINE bool mayHaveEnoughParts(int block) {
        if (restsLeft_ > 0) {
            --restsLeft_;
            return true;
        }
        findOccurring(scores_, block, secrets_, occurring_);
        const bool passes = partsScreen_.passesAny(occurring_);
        constexpr int kLongestRest = 12;
        rest_ = passes ? std::min(rest_ + 1, kLongestRest) : rest_ / 2;
        restsLeft_ = passes ? rest_ - 1 : 0;
        return passes;
    }

    template <bool kFirstBatch>
    HWY_INLINE void addSizes() {
        for (int score = 0; score < losing_; ++score) {
            widenInto<kFirstBatch>(sizes_.of(score), &totals_[static_cast<std::size_t>(score) * kLanes]);
        }
    }

    void countBatches(int block) {
        for (std::size_t batch = 0; batch * kBatch < secrets_; ++batch) {
            sizes_.count(scores_.rows(block, batch));
            batch == 0 ? addSizes<true>() : addSizes<false>();
        }
    }

    void tallyLongCodes(int block) {
        if constexpr (std::is_same_v<Scores, ComputedScores>) {
            std::fill_n(totals_.begin(), (table_.index().win() + 1) * kLanes, 0);
            for (std::size_t batch = 0; batch * kBatch < secrets_; ++batch) {
                scores_.tally(block, batch, table_.index(), totals_.data());
            }
        }
    }

    void visitCheap(int block, SmallSet lanes) {
        for (const int lane : lanes) {
            Split split{.guess = (block * kLanes) + lane, .cost = 0, .sizes = &totals_[lane]};
            for (int score = 0; score < losing_; ++score) {
                split.cost = cost_.combine(split.cost, cost_.of(split.sizeOf(score)));
            }
            if (split.cost < limit_) {
                lowerLimit(visit_(split));
            }
        }
    }

    static constexpr std::size_t kMostScores =
        std::is_same_v<Scores, ComputedScores> ? ScoreIndex::kMostParts : kMostGroups * kGroup;

    const ScoreTable& table_;
    SecretIds ids_;
    std::size_t secrets_;
    int losing_;
    const PartCost& cost_;
    const std::function<Cost(const Split&)>& visit_;
    Cost limit_ = kAnyCost;
    int rest_ = 0;
    int restsLeft_ = 0;
    Scores scores_;
    Occurring occurring_;
    PartSizes sizes_;
    PartsScreen partsScreen_;
    SizeScreen sizeScreen_;
    alignas(LaneBlock) std::array<std::uint32_t, kMostScores * kLanes> totals_;  // by score, then lane
};

template <class Scores>
HWY_NOINLINE void scanWith(const ScoreTable& table, SecretIds ids, const PartCost& cost, Cost limit,
                           const std::function<Cost(const Split&)>& visit, BlockRange blocks) {
    Scan<Scores>(table, ids, cost, visit).run(limit, blocks);
}

template <class Scores>
HWY_NOINLINE int widestWith(const ScoreTable& table, SecretIds ids, int worthOfWin, int enough) {
    Scores scores(table, ids);
    Occurring occurring(table.index().win());
    int widest = 0;
    const auto scan = [&](int block) HWY_ATTR {
        findOccurring(scores, block, ids.size(), occurring);
        for (int lane = 0; lane < kLanes; lane += lanesPerVector()) {
            const Bytes won =
                hn::IfThenZeroElse(hn::Eq(occurring.wins(lane), splatBytes(0)), splatBytes(worthOfWin));
            widest = largestOf(hn::Add(occurring.losingParts(lane), won), widest);
        }
        return widest;
    };
    if constexpr (std::is_same_v<Scores, GroupedScores>) {
        if (ids.size() <= kBatch) {  // in a larger set, nearly every multiset might make all the parts
            MultisetScreen(table, ids).scanWidestFirst(worthOfWin, enough, scan);
            return widest;
        }
    }
    for (int block = 0; block < table.guesses().blocks() && scan(block) < enough; ++block) {
    }
    return widest;
}

}  // namespace

void scanSplits(const ScoreTable& table, SecretIds ids, const PartCost& cost, Cost limit,
                const std::function<Cost(const Split&)>& visit, BlockRange blocks) {
    const auto scan = table.groups() != nullptr   ? scanWith<GroupedScores>
                      : table.stored() != nullptr ? scanWith<StoredScores>
                                                  : scanWith<ComputedScores>;
    scan(table, ids, cost, limit, visit, blocks);
}

int widestSplit(const ScoreTable& table, SecretIds ids, int worthOfWin, int enough) {
    const auto scan = table.groups() != nullptr   ? widestWith<GroupedScores>
                      : table.stored() != nullptr ? widestWith<StoredScores>
                                                  : widestWith<ComputedScores>;
    return scan(table, ids, worthOfWin, enough);
}

// A few secrets at a time, so that the rows being written stay few.
void storeScores(const ScoreTable& table, std::uint8_t* stored) {
    const std::size_t stride = table.rowBytes();
    std::vector<std::uint32_t> ids;
    constexpr std::size_t kRowsAtOnce = 64;
    for (std::size_t first = 0; first < table.secrets().size(); first += kRowsAtOnce) {
        ids.resize(std::min(kRowsAtOnce, table.secrets().size() - first));
        std::iota(ids.begin(), ids.end(), first);
        const ScoringPlan plan(table, ids);
        BlockScorer scorer(table, plan);
        for (int block = 0; block < table.guesses().blocks(); ++block) {
            scorer.moveTo(block);
            scorer.score(0,
                         [stride, order = plan.order.data(), column = stored + (block * sizeof(LaneBlock))](
                             int secret) { return column + (order[secret] * stride); });
        }
    }
}

void storePresent(const ScoreTable& table, std::uint8_t* stored) {
    std::vector<std::uint32_t> ids(table.secrets().size());
    std::iota(ids.begin(), ids.end(), 0);
    const ScoringPlan plan(table, ids);
    BlockScorer scorer(table, plan);
    for (int block = 0; block < table.guesses().blocks(); ++block) {
        scorer.moveTo(block);
        for (int batch = 0, done = 0; batch < std::ssize(plan.batches); ++batch) {
            scorer.scorePresent(batch);
            for (int secret = 0; secret < plan.batches[batch].secrets; ++secret) {
                std::copy_n(scorer.presentRow(batch, secret), kLanes,
                            stored + (plan.order[done++] * table.rowBytes()) + (block * sizeof(LaneBlock)));
            }
        }
    }
}

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bullcow {

HWY_EXPORT(scanSplits);
HWY_EXPORT(widestSplit);
HWY_EXPORT(storeScores);
HWY_EXPORT(storePresent);

void scanSplits(const ScoreTable& table, SecretIds ids, const PartCost& cost, Cost limit,
                const std::function<Cost(const Split&)>& visit, BlockRange blocks) {
    HWY_DYNAMIC_DISPATCH(scanSplits)(table, ids, cost, limit, visit, blocks);
}

int widestSplit(const ScoreTable& table, SecretIds ids, int worthOfWin, int enough) {
    if (table.index().fitsInLane()) {
        return HWY_DYNAMIC_DISPATCH(widestSplit)(table, ids, worthOfWin, enough);
    }
    const PartCost free(std::vector<Cost>(ids.size() + 1));
    int widest = 0;
    scanSplits(table, ids, free, kAnyCost, [&](const Split& split) {
        int parts = 0;
        std::size_t losers = 0;
        for (int score = 0; score < table.index().losing(); ++score) {
            parts += static_cast<int>(split.sizeOf(score) > 0);
            losers += split.sizeOf(score);
        }
        widest = std::max(widest, parts + (losers < ids.size() ? worthOfWin : 0));
        return kAnyCost;
    });
    return widest;
}

void ScoreTable::storePresent(const GroupedGuesses& groups) {
    // A look-up table may reach past the end of the last row.
    stored_ =
        std::make_unique_for_overwrite<LaneBlock[]>((secrets_.size() * groups.multisets().blocks()) + 1);
    HWY_DYNAMIC_DISPATCH(storePresent)(ScoreTable(index_, secrets_, groups.multisets()),
                                       lanesOf<std::uint8_t>(stored_.get()));
    groups_ = &groups;
}

void ScoreTable::store() {
    auto scores = std::make_unique_for_overwrite<LaneBlock[]>(secrets_.size() * guesses_->blocks());
    HWY_DYNAMIC_DISPATCH(storeScores)(*this, lanesOf<std::uint8_t>(scores.get()));
    stored_ = std::move(scores);
}

}  // namespace bullcow
#endif
