#if defined(BULLCOW_KERNELS_SCORE_ROWS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BULLCOW_KERNELS_SCORE_ROWS_INL_H
#undef BULLCOW_KERNELS_SCORE_ROWS_INL_H
#else
#define BULLCOW_KERNELS_SCORE_ROWS_INL_H
#endif

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>

#include "bullcow/kernels/counting-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {

// Three ways to get the scores of a set of secrets against a block of guesses, one batch at a time.

inline constexpr std::size_t kBatch = ScoringPlan::kBatch;

HWY_INLINE SecretIds batchOf(SecretIds ids, std::size_t batch) {
    return ids.subspan(batch * kBatch, std::min(kBatch, ids.size() - (batch * kBatch)));
}

HWY_INLINE ScoreRows inOrder(const std::array<LaneBlock, kBatch>& rows, std::size_t count) {
    static constexpr auto kFirstIds = [] {
        std::array<std::uint32_t, kBatch> ids{};
        std::iota(ids.begin(), ids.end(), 0);
        return ids;
    }();
    return {.first = lanesOf<const std::uint8_t>(rows.data()),
            .stride = sizeof(LaneBlock),
            .ids = SecretIds(kFirstIds).first(count)};
}

/// Reads the rows that a table stores.
class StoredScores {
public:
    StoredScores(const ScoreTable& table, SecretIds ids)
        : first_(table.stored()), stride_(table.rowBytes()), ids_(ids) {}

    [[nodiscard]] HWY_INLINE ScoreRows rows(int block, std::size_t batch) const {
        return {
            .first = first_ + (block * sizeof(LaneBlock)), .stride = stride_, .ids = batchOf(ids_, batch)};
    }

private:
    const std::uint8_t* first_;
    std::size_t stride_;
    SecretIds ids_;
};

/// Computes them when they are asked for.
class ComputedScores {
public:
    ComputedScores(const ScoreTable& table, SecretIds ids)
        : plan_(table, ids), scorer_(table, plan_), guesses_(table.guesses().size()) {}

    HWY_INLINE ScoreRows rows(int block, std::size_t batch) {
        if (block != block_ || batch != batch_) {
            moveTo(block, batch);
            scorer_.score(static_cast<int>(batch), rowOf());
        }
        return inOrder(rows_, plan_.batches[batch].secrets);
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
        const int filled = std::min(LaneBlock::kLanes, guesses_ - (block * LaneBlock::kLanes));
        for (int secret = 0; secret < plan_.batches[batch].secrets; ++secret) {
            const std::uint8_t* const present = scorer_.presentRow(static_cast<int>(batch), secret);
            for (int lane = 0; lane < filled; ++lane) {
                ++sizes[((first[present[lane]] + rows_[secret].lanes[lane]) * LaneBlock::kLanes) + lane];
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

/// For grouped guesses, the symbols present are stored and the bulls are computed. A
/// scan jumps from block to block, and waiting for whole stored scores would take longer than this.
class GroupedScores {
public:
    GroupedScores(const ScoreTable& table, SecretIds ids)
        : table_(table), ids_(ids), firstIndex_{table.index().firstIndexes()} {}

    HWY_INLINE ScoreRows rows(int block, std::size_t batch) {
        const SecretIds ids = batchOf(ids_, batch);
        withConstant<kUnrolledLengths>(table_.guesses().length(), [&](auto length) HWY_ATTR {
            table_.groups()->block(block).count > kGroup ? score<0, true>(block, ids)
                                                         : score<length, false>(block, ids);
        });
        return inOrder(rows_, ids.size());
    }

private:
    static constexpr int kUnrolledLengths = 6;

    template <int kLength, bool kManyMultisets>
    HWY_NOINLINE void score(int block, SecretIds ids) {
        const int length = kLength > 0 ? kLength : table_.guesses().length();
        const GroupedGuesses::Block& groups = table_.groups()->block(block);
        const std::uint8_t* const stored = table_.stored() + groups.first;
        const std::size_t stride = table_.rowBytes();
        const Code* const secrets = table_.secrets().data();
        const Lookup firstIndex(firstIndex_);
        for (int lane = 0; lane < LaneBlock::kLanes; lane += lanesPerVector()) {
            const Bytes early = withinGroup(loadBytes(&groups.multisets.lanes[lane]), 0);
            const Bytes late = withinGroup(loadBytes(&groups.multisets.lanes[lane]), 1);
            Bytes symbols[kLength > 0 ? kLength : kMaxLength];
            for (int place = 0; place < length; ++place) {
                symbols[place] = loadBytes(table_.guesses().row(place) + (block * sizeof(LaneBlock)) + lane);
            }
            for (LaneBlock* out = rows_.data(); const std::uint32_t id : ids) {
                const std::uint8_t* const row = stored + (id * stride);
                const Bytes present = kManyMultisets ? hn::Or(Lookup(row)(early), Lookup(row + kGroup)(late))
                                                     : Lookup(row)(early);
                Bytes index = hn::Add(firstIndex(present), splatBytes(length));
                for (int place = 0; place < length; ++place) {
                    index = hn::Sub(index, differ(symbols[place], secrets[id][place]));
                }
                storeBytes(index, &out++->lanes[lane]);
            }
        }
    }

    const ScoreTable& table_;
    SecretIds ids_;
    Table16 firstIndex_;
    std::array<LaneBlock, kBatch> rows_;
};

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
