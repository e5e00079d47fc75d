#if defined(BULLCOW_KERNELS_SCREENS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BULLCOW_KERNELS_SCREENS_INL_H
#undef BULLCOW_KERNELS_SCREENS_INL_H
#else
#define BULLCOW_KERNELS_SCREENS_INL_H
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "bullcow/kernels/counting-inl.h"
#include "bullcow/kernels/part_cost.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {

// A screen tells, for a whole block at once, which guesses might cost less than a limit. It never
// turns away one that does, so that screens change the time of a scan and not its result.

/// Passes the guesses with enough parts to get below the limit if they were all of one size.
class PartsScreen {
public:
    PartsScreen(const PartCost& cost, int secrets, int losing)
        : cost_(cost), secrets_(secrets), losing_(losing) {}

    void lowerLimit(Cost limit) {
        for (int wins = 0; wins < 2; ++wins) {
            while (fewest_[wins] <= losing_ &&
                   cost_.ofEvenSplit(secrets_ - wins, std::max(fewest_[wins], 1)) >= limit) {
                ++fewest_[wins];
            }
        }
    }

    /// A guess that wins has one secret fewer to place, so this speaks for all.
    [[nodiscard]] bool passesNone() const { return fewest_[1] > losing_; }

    [[nodiscard]] HWY_INLINE bool passesAny(const Occurring& occurring) const {
        bool any = false;
        for (int lane = 0; lane < LaneBlock::kLanes; lane += lanesPerVector()) {
            const Bytes fewest = hn::IfThenElse(hn::Eq(occurring.wins(lane), splatBytes(0)),
                                                splatBytes(fewest_[0]), splatBytes(fewest_[1]));
            any |= !hn::AllTrue(ByteTag(), hn::Lt(occurring.losingParts(lane), fewest));
        }
        return any;
    }

private:
    const PartCost& cost_;
    int secrets_;
    int losing_;
    std::array<int, 2> fewest_{};  // losing parts, for a guess that cannot win and one that can
};

/// Passes the guesses whose cost, rounded down to fit look-up tables, is below the limit.
/// For one batch of secrets, whose part sizes fit a byte.
class SizeScreen {
public:
    SizeScreen(const PartCost& cost, int secrets, int losing)
        : cost_(cost), largest_(secrets), losing_(losing) {}

    void lowerLimit(Cost limit) {
        limit_ = limit;
        stale_ = true;
    }

    [[nodiscard]] HWY_INLINE SmallSet passing(const PartSizes& sizes) {
        if (stale_) {
            rebuild();
        }
        std::uint64_t passing = 0;
        for (int lane = 0; lane < LaneBlock::kLanes; lane += lanesPerVector()) {
            Bytes largest = splatBytes(0);
            for (int score = 0; score < losing_; ++score) {
                largest = hn::Max(largest, loadBytes(sizes.of(score) + lane));
            }
            auto passes = hn::Not(hn::Gt(largest, splatBytes(largest_)));
            if (cost_.sums() && !hn::AllFalse(ByteTag(), passes)) {
                passes = hn::And(passes, sumPasses(sizes, lane));
            }
            passing |= lanesWhere(ByteTag(), passes).bits() << lane;
        }
        return SmallSet(passing);
    }

private:
    // Table t holds what the sizes from 15 t to 15 t + 15 add to a part's cost.
    static constexpr int kSpan = 15;

    void rebuild() {
        stale_ = false;
        while (largest_ > 0 && cost_.of(largest_) >= limit_) {
            --largest_;
        }
        const Cost steepestRise = cost_.of(largest_) - cost_.of(std::max(0, largest_ - kSpan));
        const int shift = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(steepestRise) / 255));
        const auto rounded = [&](int size) { return cost_.of(std::min(size, largest_)) >> shift; };
        for (int table = 0; table * kSpan < largest_; ++table) {
            for (int step = 0; step <= kSpan; ++step) {
                rises_[table].entries[step] =
                    static_cast<std::uint8_t>(rounded((table * kSpan) + step) - rounded(table * kSpan));
            }
        }
        mostRounded_ = static_cast<std::uint16_t>(std::min<Cost>((limit_ - 1) >> shift, 0xFFFF));
    }

    [[nodiscard]] HWY_INLINE hn::Mask<ByteTag> sumPasses([[maybe_unused]] const PartSizes& sizes,
                                                         [[maybe_unused]] int lane) const {
#if HWY_TARGET == HWY_SCALAR  // one byte lane cannot be read as a wider one
        return hn::FirstN(ByteTag(), 1);
#else
        // Sums take 16 bits, so the even and the odd lanes are kept apart.
        const hn::Repartition<std::uint16_t, ByteTag> wide;
        const auto lowBytes = hn::Set(wide, 0xFF);
        auto even = hn::Zero(wide);
        auto odd = hn::Zero(wide);
        for (int table = 0; table * kSpan < largest_; ++table) {
            const Lookup rise(rises_[table]);
            for (int score = 0; score < losing_; ++score) {
                const Bytes beyond =
                    hn::SaturatedSub(loadBytes(sizes.of(score) + lane), splatBytes(table * kSpan));
                const auto both = hn::BitCast(wide, rise(hn::Min(beyond, splatBytes(kSpan))));
                even = hn::Add(even, hn::And(both, lowBytes));
                odd = hn::Add(odd, hn::ShiftRight<8>(both));
            }
        }
        const auto over = [&](auto sums) HWY_ATTR {
            return hn::VecFromMask(wide, hn::Gt(sums, hn::Set(wide, mostRounded_)));
        };
        return hn::Not(hn::MaskFromVec(
            hn::BitCast(ByteTag(), hn::Or(hn::And(lowBytes, over(even)), hn::AndNot(lowBytes, over(odd))))));
#endif
    }

    const PartCost& cost_;
    int largest_;  // no part that is larger stays below the limit
    int losing_;
    Cost limit_ = kAnyCost;
    bool stale_ = true;
    std::uint16_t mostRounded_ = 0;
    std::array<Table16, ScoringPlan::kBatch / kSpan> rises_;
};

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
