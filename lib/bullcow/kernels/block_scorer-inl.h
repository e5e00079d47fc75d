#if defined(BULLCOW_KERNELS_BLOCK_SCORER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BULLCOW_KERNELS_BLOCK_SCORER_INL_H
#undef BULLCOW_KERNELS_BLOCK_SCORER_INL_H
#else
#define BULLCOW_KERNELS_BLOCK_SCORER_INL_H
#endif

#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>

#include "bullcow/kernels/scoring_plan.h"
#include "bullcow/kernels/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {

/// Calls `body(std::integral_constant<int, value>)` for a value from 1 to kMost, so that loops of
/// that many rounds unroll; for a larger value the constant is 0.
template <int kMost, class Body>
HWY_INLINE void withConstant(int value, const Body& body) {
    if constexpr (kMost == 0) {
        body(std::integral_constant<int, 0>());
    } else if (value == kMost) {
        body(std::integral_constant<int, kMost>());
    } else {
        withConstant<kMost - 1>(value, body);
    }
}

/// Carries out a ScoringPlan on one block of guesses at a time.
class BlockScorer {
public:
    BlockScorer(const ScoreTable& table, const ScoringPlan& plan)
        : guesses_(table.guesses()),
          plan_(plan),
          work_(std::make_unique_for_overwrite<LaneBlock[]>(plan.firstMultisetRow +
                                                            plan.batches.front().secrets)),
          firstIndex_{table.index().firstIndexes()} {
        work_[plan.firstMultisetRow] = {};
    }

    void moveTo(int block) {
        withConstant<kUnrolledLengths>(plan_.length, [&](auto length) HWY_ATTR { expand<length>(block); });
    }

    /// Writes the score indexes of a batch: a row of 64 for each secret, where `rowOf(secret)` says.
    template <class RowOf>
    void score(int batch, const RowOf& rowOf) {
        withConstant<kUnrolledLengths>(plan_.length, [&](auto length) HWY_ATTR {
            addMultisets<length, true>(batch);
            addPlaces<length, true>(batch, rowOf);
        });
    }

    /// The two halves of a score, each by itself: the bulls go where `rowOf` says, and the symbols
    /// present to presentRow().
    template <class RowOf>
    void scoreBulls(int batch, const RowOf& rowOf) {
        addPlaces<0, false>(batch, rowOf);
    }
    void scorePresent(int batch) { addMultisets<0, false>(batch); }

    [[nodiscard]] const std::uint8_t* presentRow(int batch, int secret) const {
        return work() + secretTerms(batch)[static_cast<std::size_t>(secret) * (plan_.length + 1)];
    }

private:
    static constexpr int kUnrolledLengths = 8;

    [[nodiscard]] std::uint8_t* work() const { return lanesOf<std::uint8_t>(work_.get()); }
    [[nodiscard]] const std::uint32_t* secretTerms(int batch) const {
        return &plan_.secretTerms[static_cast<std::size_t>(batch) * ScoringPlan::kBatch * (plan_.length + 1)];
    }

    template <int kLength>
    HWY_NOINLINE void expand(int block) {
        const int length = kLength > 0 ? kLength : plan_.length;
        const Bytes one = splatBytes(1);
        for (int lane = 0; lane < LaneBlock::kLanes; lane += lanesPerVector()) {
            Bytes symbols[kLength > 0 ? kLength : kMaxLength];
            for (int place = 0; place < length; ++place) {
                symbols[place] = loadBytes(guesses_.row(place) + (block * sizeof(LaneBlock)) + lane);
            }
            std::uint8_t* row = work() + lane;
            for (const auto [symbol, copies] : plan_.symbols) {
                Bytes left = splatBytes(0);
                for (int place = 0; place < length; ++place, row += sizeof(LaneBlock)) {
                    const Bytes has = hn::IfThenElseZero(hn::Eq(symbols[place], splatBytes(symbol)), one);
                    storeBytes(has, row);
                    left = hn::Add(left, has);
                }
                for (int copy = 0; copy < copies; ++copy, row += sizeof(LaneBlock)) {
                    storeBytes(hn::Min(left, one), row);
                    left = hn::SaturatedSub(left, one);
                }
            }
        }
    }

    HWY_INLINE static Bytes sumOfRows(const std::uint8_t* rows, const std::uint32_t* terms, int count) {
        Bytes sum = loadBytes(rows + terms[0]);
        for (int term = 1; term < count; ++term) {
            sum = hn::Add(sum, loadBytes(rows + terms[term]));
        }
        return sum;
    }

    template <int kLength, bool kAsIndex>
    HWY_NOINLINE void addMultisets(int batch) {
        const int length = kLength > 0 ? kLength : plan_.length;
        const Lookup firstIndex(firstIndex_);
        const std::uint8_t* const rows = work();
        std::uint8_t* out = work() + (plan_.firstMultisetRow * sizeof(LaneBlock));
        const std::uint32_t* terms = plan_.multisetTerms.data() + plan_.batches[batch].firstMultisetTerm;
        for (int left = plan_.batches[batch].multisets; left > 0;
             --left, terms += length, out += sizeof(LaneBlock)) {
            for (int lane = 0; lane < LaneBlock::kLanes; lane += lanesPerVector()) {
                const Bytes present = sumOfRows(rows + lane, terms, length);
                storeBytes(kAsIndex ? firstIndex(present) : present, out + lane);
            }
        }
    }

    template <int kLength, bool kWithMultiset, class RowOf>
    HWY_NOINLINE void addPlaces(int batch, const RowOf rowOf) {
        const int length = kLength > 0 ? kLength : plan_.length;
        const int skipped = kWithMultiset ? 0 : 1;
        const std::uint8_t* const rows = work();
        const std::uint32_t* terms = secretTerms(batch);
        for (int secret = 0, secrets = plan_.batches[batch].secrets; secret < secrets;
             ++secret, terms += length + 1) {
            for (int lane = 0; lane < LaneBlock::kLanes; lane += lanesPerVector()) {
                storeBytes(sumOfRows(rows + lane, terms + skipped, length + 1 - skipped),
                           rowOf(secret) + lane);
            }
        }
    }

    const GuessTable& guesses_;
    const ScoringPlan& plan_;
    std::unique_ptr<LaneBlock[]> work_;  // a vector would zero it first
    Table16 firstIndex_;
};

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
