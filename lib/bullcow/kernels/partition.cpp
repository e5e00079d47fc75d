#include "bullcow/kernels/partition.h"

#include <algorithm>
#include <array>
#include <memory>
#include <numeric>
#include <optional>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bullcow/kernels/partition.cpp"
#include <hwy/foreach_target.h>  // must precede every -inl.h

#include "bullcow/kernels/screens-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {
namespace {

constexpr int kLanes = LaneBlock::kLanes;
constexpr std::size_t kBatch = ScoringPlan::kBatch;

constexpr auto kFirstIds = [] {
    std::array<std::uint32_t, kBatch> ids{};
    std::iota(ids.begin(), ids.end(), 0);
    return ids;
}();

/// The lanes of a block that hold a guess.
SmallSet filledLanes(const ScoreTable& table, int block) {
    const int filled = table.guesses().size() - (block * kLanes);
    return filled >= kLanes ? SmallSet(~std::uint64_t{0}) : SmallSet::below(filled);
}

/// Adds a block of byte counts to wide ones, or replaces those.
template <bool kReplace>
HWY_INLINE void widenInto(const std::uint8_t* counts, std::uint32_t* totals) {
    const hn::CappedTag<std::uint32_t, kLanes> wide;
    const hn::Rebind<std::uint8_t, decltype(wide)> narrow;
    for (std::size_t lane = 0; lane < kLanes; lane += hn::Lanes(wide)) {
        const auto widened = hn::PromoteTo(wide, hn::Load(narrow, counts + lane));
        hn::StoreU(kReplace ? widened : hn::Add(widened, hn::LoadU(wide, totals + lane)), wide,
                   totals + lane);
    }
}

/// The scores of a set of secrets against a block of guesses, read from a table that stores them.
class StoredScores {
public:
    StoredScores(const ScoreTable& table, SecretIds ids)
        : first_(table.stored()), stride_(table.rowBytes()), ids_(ids) {}

    [[nodiscard]] HWY_INLINE ScoreRows rows(int block, std::size_t batch) const {
        const SecretIds rest = ids_.subspan(batch * kBatch);
        return {.first = first_ + (block * sizeof(LaneBlock)),
                .stride = stride_,
                .ids = rest.first(std::min(kBatch, rest.size()))};
    }

private:
    const std::uint8_t* first_;
    std::size_t stride_;
    SecretIds ids_;
};

/// The same, computed when they are asked for.
class ComputedScores {
public:
    ComputedScores(const ScoreTable& table, SecretIds ids)
        : plan_(table, ids), scorer_(table, plan_), guesses_(table.guesses().size()) {}

    HWY_INLINE ScoreRows rows(int block, std::size_t batch) {
        if (block != block_ || batch != batch_) {
            moveTo(block, batch);
            scorer_.score(static_cast<int>(batch), rowOf());
        }
        return {.first = lanesOf<std::uint8_t>(rows_.data()),
                .stride = sizeof(LaneBlock),
                .ids = SecretIds(kFirstIds).first(plan_.batches[batch].secrets)};
    }

    /// For long codes: adds each score of a batch to `sizes[index * 64 + lane]`.
    void tally(int block, std::size_t batch, const ScoreIndex& index, std::uint32_t* sizes) {
        std::array<int, kMaxLength + 1> first{};
        for (int present = 0; present <= plan_.length; ++present) {
            first[present] = index.first(present);
        }
        moveTo(block, batch);
        scorer_.scorePresent(static_cast<int>(batch));
        scorer_.scoreBulls(static_cast<int>(batch), rowOf());
        const int filled = std::min(kLanes, guesses_ - (block * kLanes));
        for (int secret = 0; secret < plan_.batches[batch].secrets; ++secret) {
            const std::uint8_t* const present = scorer_.presentRow(static_cast<int>(batch), secret);
            for (int lane = 0; lane < filled; ++lane) {
                ++sizes[((first[present[lane]] + rows_[secret].lanes[lane]) * kLanes) + lane];
            }
        }
    }

private:
    struct RowOf {
        LaneBlock* rows;
        std::uint8_t* operator()(int secret) const { return rows[secret].lanes.data(); }
    };
    RowOf rowOf() { return {rows_.data()}; }

    void moveTo(int block, std::size_t batch) {
        if (block != block_) {
            scorer_.moveTo(block);
        }
        block_ = block;
        batch_ = batch;
    }

    ScoringPlan plan_;
    BlockScorer scorer_;
    int guesses_;
    std::optional<int> block_;
    std::size_t batch_ = 0;
    std::array<LaneBlock, kBatch> rows_;
};

template <class Scores>
HWY_INLINE void findOccurring(Scores& scores, int block, std::size_t secrets, Occurring& occurring) {
    occurring.add<true>(scores.rows(block, 0));
    for (std::size_t batch = 1; batch * kBatch < secrets; ++batch) {
        occurring.add<false>(scores.rows(block, batch));
    }
}

/// A block goes through ever dearer tests: its numbers of parts, its rounded costs, its true costs.
template <class Scores>
class Scan {
public:
    Scan(const ScoreTable& table, SecretIds ids, const PartCost& cost,
         const std::function<Cost(const Split&)>& visit)
        : table_(table),
          secrets_(ids.size()),
          losing_(table.index().losing()),
          cost_(cost),
          visit_(visit),
          scores_(table, ids),
          occurring_(table.index()),
          sizes_(table.index()),
          partsScreen_(cost, static_cast<int>(secrets_), losing_),
          sizeScreen_(cost, static_cast<int>(secrets_), losing_) {}

    void run(Cost limit, BlockRange blocks) {
        lowerLimit(limit);
        const int end = std::min(blocks.end, table_.guesses().blocks());
        for (int block = blocks.begin; block < end && !partsScreen_.passesNone(); ++block) {
            if (!table_.index().fitsInLane()) {
                tallyLongCodes(block);
                visitCheap(block, filledLanes(table_, block));
            } else if (!mayHaveEnoughParts(block)) {
                continue;
            } else if (secrets_ > kBatch) {
                countBatches(block);
                visitCheap(block, filledLanes(table_, block));
            } else {
                sizes_.count(scores_.rows(block, 0));
                const SmallSet lanes = sizeScreen_.passing(sizes_) & filledLanes(table_, block);
                if (!lanes.empty()) {
                    addSizes<true>();
                    visitCheap(block, lanes);
                }
            }
        }
    }

private:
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
HWY_NOINLINE Widest widestWith(const ScoreTable& table, SecretIds ids, Widest enough) {
    Scores scores(table, ids);
    Occurring occurring(table.index());
    Widest widest;
    const int blocks = table.guesses().blocks();
    for (int block = 0; block < blocks && (widest.parts < enough.parts || widest.reach < enough.reach);
         ++block) {
        findOccurring(scores, block, ids.size(), occurring);
        for (int lane = 0; lane < kLanes; lane += lanesPerVector()) {
            const Bytes parts = occurring.losingParts(lane);
            const Bytes reach = hn::Add(parts, hn::Add(occurring.wins(lane), occurring.wins(lane)));
            const auto raise = [](int& most, Bytes values) HWY_ATTR {
                while (!hn::AllFalse(ByteTag(), hn::Gt(values, splatBytes(most)))) {
                    ++most;
                }
            };
            raise(widest.parts, parts);
            raise(widest.reach, reach);
        }
    }
    return widest;
}

}  // namespace

void scanSplits(const ScoreTable& table, SecretIds ids, const PartCost& cost, Cost limit,
                const std::function<Cost(const Split&)>& visit, BlockRange blocks) {
    (table.stored() != nullptr ? scanWith<StoredScores> : scanWith<ComputedScores>)(table, ids, cost, limit,
                                                                                    visit, blocks);
}

Widest widestSplit(const ScoreTable& table, SecretIds ids, Widest enough) {
    return (table.stored() != nullptr ? widestWith<StoredScores> : widestWith<ComputedScores>)(table, ids,
                                                                                               enough);
}

std::vector<std::uint32_t> countPresent(const ScoreTable& table, SecretIds ids) {
    const ScoringPlan plan(table, ids);
    BlockScorer scorer(table, plan);
    std::vector<std::uint32_t> counts(table.rowBytes() * (plan.length + 1));
    LaneBlock inBatch;
    for (int block = 0; block < table.guesses().blocks(); ++block) {
        scorer.moveTo(block);
        for (int batch = 0; batch < std::ssize(plan.batches); ++batch) {
            scorer.scorePresent(batch);
            for (int present = 0; present <= plan.length; ++present) {
                for (int lane = 0; lane < kLanes; lane += lanesPerVector()) {
                    Bytes count = splatBytes(0);
                    for (int secret = 0; secret < plan.batches[batch].secrets; ++secret) {
                        const auto equal =
                            hn::Eq(loadBytes(scorer.presentRow(batch, secret) + lane), splatBytes(present));
                        count = hn::Sub(count, hn::VecFromMask(ByteTag(), equal));
                    }
                    storeBytes(count, &inBatch.lanes[lane]);
                }
                widenInto<false>(inBatch.lanes.data(),
                                 &counts[(present * table.rowBytes()) + (block * sizeof(LaneBlock))]);
            }
        }
    }
    return counts;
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

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bullcow {

HWY_EXPORT(scanSplits);
HWY_EXPORT(widestSplit);
HWY_EXPORT(countPresent);
HWY_EXPORT(storeScores);

void scanSplits(const ScoreTable& table, SecretIds ids, const PartCost& cost, Cost limit,
                const std::function<Cost(const Split&)>& visit, BlockRange blocks) {
    HWY_DYNAMIC_DISPATCH(scanSplits)(table, ids, cost, limit, visit, blocks);
}

Widest widestSplit(const ScoreTable& table, SecretIds ids, Widest enough) {
    if (table.index().fitsInLane()) {
        return HWY_DYNAMIC_DISPATCH(widestSplit)(table, ids, enough);
    }
    const PartCost free(std::vector<Cost>(ids.size() + 1));
    Widest widest;
    scanSplits(table, ids, free, kAnyCost, [&](const Split& split) {
        int parts = 0;
        std::size_t losers = 0;
        for (int score = 0; score < table.index().losing(); ++score) {
            parts += static_cast<int>(split.sizeOf(score) > 0);
            losers += split.sizeOf(score);
        }
        widest = {.parts = std::max(widest.parts, parts),
                  .reach = std::max(widest.reach, parts + (losers < ids.size() ? 2 : 0))};
        return kAnyCost;
    });
    return widest;
}

std::vector<std::uint32_t> countPresent(const ScoreTable& table, SecretIds ids) {
    return HWY_DYNAMIC_DISPATCH(countPresent)(table, ids);
}

void ScoreTable::store() {
    auto scores = std::make_unique_for_overwrite<LaneBlock[]>(secrets_.size() * guesses_->blocks());
    HWY_DYNAMIC_DISPATCH(storeScores)(*this, lanesOf<std::uint8_t>(scores.get()));
    stored_ = std::move(scores);
}

}  // namespace bullcow
#endif
