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

/// The costs of parts whose sizes fit a byte, rounded down to fit look-up tables.
class RoundedCosts {
public:
    /// The cost of the guesses in a vector. Sums take 16 bits, so the even and the odd lanes are kept apart.
    class Sum {
    public:
#if HWY_TARGET == HWY_SCALAR  // one byte lane cannot be read as a wider one
        HWY_INLINE void add(Bytes /*costs*/) {}
        [[nodiscard]] HWY_INLINE static hn::Mask<ByteTag> atMost(std::uint16_t /*most*/) {
            return hn::FirstN(ByteTag(), 1);
        }
#else
        HWY_INLINE Sum() : both_(hn::Zero(Wide())), odd_(both_) {}

        HWY_INLINE void add(Bytes costs) {
            both_ = hn::Add(both_, hn::BitCast(Wide(), costs));
            odd_ = hn::Add(odd_, hn::ShiftRight<8>(hn::BitCast(Wide(), costs)));
        }

        [[nodiscard]] HWY_INLINE hn::Mask<ByteTag> atMost(std::uint16_t most) const {
            const auto over = [&](auto sums) HWY_ATTR {
                return hn::Min(hn::SaturatedSub(sums, hn::Set(Wide(), most)), hn::Set(Wide(), 1));
            };
            const auto even = hn::Sub(both_, hn::ShiftLeft<8>(odd_));
            return hn::Eq(hn::BitCast(ByteTag(), hn::Or(over(even), hn::ShiftLeft<8>(over(odd_)))),
                          splatBytes(0));
        }

    private:
        using Wide = hn::Repartition<std::uint16_t, ByteTag>;

        hn::Vec<Wide> both_;  // the even lanes, plus the odd ones times 256
        hn::Vec<Wide> odd_;
#endif
    };

    RoundedCosts(const PartCost& cost, int secrets) : cost_(cost), largest_(secrets) {}

    /// The lower the limit, the finer the rounding. A Sum from before no longer counts.
    HWY_INLINE void lowerLimit(Cost limit) {
        if (shift_ < 0 || (largest_ > 0 && cost_.of(largest_) >= limit)) {
            rebuild(limit);
        }
    }

    /// No part that is larger stays below the limit.
    [[nodiscard]] int largest() const { return largest_; }

    /// Adds the costs of some parts, which have at most `most` secrets.
    template <class SizesOf>
    HWY_INLINE void add(Sum& sum, int parts, int most, const SizesOf& sizesOf) const {
        for (int table = 0; table * kSpan < std::min(most, largest_); ++table) {
            const Lookup rise(rises_[table]);
            for (int part = 0; part < parts; ++part) {
                sum.add(rise(
                    hn::Min(hn::SaturatedSub(sizesOf(part), splatBytes(table * kSpan)), splatBytes(kSpan))));
            }
        }
    }

    [[nodiscard]] HWY_INLINE hn::Mask<ByteTag> mayBeBelow(const Sum& sum, Cost limit) const {
        return sum.atMost(static_cast<std::uint16_t>(std::min<Cost>((limit - 1) >> shift_, 0xFFFF)));
    }

private:
    // Table t holds what the sizes from 15 t to 15 t + 15 add to a part's cost.
    static constexpr int kSpan = 15;

    HWY_NOINLINE void rebuild(Cost limit) {
        while (largest_ > 0 && cost_.of(largest_) >= limit) {
            --largest_;
        }
        const Cost steepestRise = cost_.of(largest_) - cost_.of(std::max(0, largest_ - kSpan));
        const int shift = shift_ =
            static_cast<int>(std::bit_width(static_cast<std::uint64_t>(steepestRise) / 255));
        const int largest = cost_.sums() ? largest_ : 0;
        for (int table = 0; table * kSpan < largest; ++table) {
            Table16 rises;
            for (int step = 0; step <= kSpan; ++step) {
                rises.entries[step] =
                    static_cast<std::uint8_t>((cost_.of(std::min((table * kSpan) + step, largest)) >> shift) -
                                              (cost_.of(std::size_t{kSpan} * table) >> shift));
            }
            rises_[table] = rises;
        }
    }

    const PartCost& cost_;
    int largest_;
    int shift_ = -1;  // until the tables are built
    std::array<Table16, ScoringPlan::kBatch / kSpan> rises_;
};

/// Passes the guesses whose rounded cost is below the limit. For one batch of secrets.
class SizeScreen {
public:
    SizeScreen(const PartCost& cost, int secrets, int losing)
        : rounded_(cost, secrets), sums_(cost.sums()), losing_(losing) {}

    void lowerLimit(Cost limit) { limit_ = limit; }

    [[nodiscard]] HWY_INLINE SmallSet passing(const PartSizes& sizes) {
        rounded_.lowerLimit(limit_);
        std::uint64_t passing = 0;
        for (int lane = 0; lane < LaneBlock::kLanes; lane += lanesPerVector()) {
            const auto sizesOf = [&](int score) HWY_ATTR { return loadBytes(sizes.of(score) + lane); };
            Bytes largest = splatBytes(0);
            for (int score = 0; score < losing_; ++score) {
                largest = hn::Max(largest, sizesOf(score));
            }
            auto passes = hn::Not(hn::Gt(largest, splatBytes(rounded_.largest())));
            if (sums_ && !hn::AllFalse(ByteTag(), passes)) {
                RoundedCosts::Sum sum;
                rounded_.add(sum, losing_, rounded_.largest(), sizesOf);
                passes = hn::And(passes, rounded_.mayBeBelow(sum, limit_));
            }
            passing |= lanesWhere(ByteTag(), passes).bits() << lane;
        }
        return SmallSet(passing);
    }

private:
    RoundedCosts rounded_;
    bool sums_;
    int losing_;
    Cost limit_ = kAnyCost;
};

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
