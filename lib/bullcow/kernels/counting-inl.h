#if defined(BULLCOW_KERNELS_COUNTING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BULLCOW_KERNELS_COUNTING_INL_H
#undef BULLCOW_KERNELS_COUNTING_INL_H
#else
#define BULLCOW_KERNELS_COUNTING_INL_H
#endif

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "bullcow/kernels/block_scorer-inl.h"
#include "bullcow/kernels/score_index.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {

// Counts the scores in rows of score indexes, each lane for itself. A look-up table tells 16
// indexes apart, so the scores are taken in groups of 16.
//
// Vectors are kept in plain arrays. On Arm, std::array is not compiled for their target.

inline constexpr int kGroup = 16;
inline constexpr int kMostGroups = 9;  // for the 136 scores of 15 places

/// At most ScoringPlan::kBatch rows, each at `first + id * stride`.
struct ScoreRows {
    const std::uint8_t* first = nullptr;
    std::size_t stride = 0;
    SecretIds ids;
};

/// For a Lookup: 0 to 15 in the low bits for the indexes of a group, and the top bit for any other.
HWY_INLINE Bytes withinGroup(Bytes indexes, int group) {
    return hn::SaturatedAdd(hn::Sub(indexes, splatBytes(group * kGroup)), splatBytes(0x80 - kGroup));
}

/// Table t gives the indexes from t * kFields on a field of its own in a byte.
template <int kFields>
inline constexpr auto kFieldTables = [] {
    std::array<Table16, kGroup / kFields> tables{};
    for (int index = 0; index < kGroup; ++index) {
        tables[index / kFields].entries[index] =
            static_cast<std::uint8_t>(1U << (index % kFields * 8 / kFields));
    }
    return tables;
}();

/// Adds a block of byte counts to wide ones, or replaces those.
template <bool kReplace>
HWY_INLINE void widenInto(const std::uint8_t* counts, std::uint32_t* totals) {
    const hn::CappedTag<std::uint32_t, LaneBlock::kLanes> wide;
    const hn::Rebind<std::uint8_t, decltype(wide)> narrow;
    for (std::size_t lane = 0; lane < LaneBlock::kLanes; lane += hn::Lanes(wide)) {
        const auto widened = hn::PromoteTo(wide, hn::Load(narrow, counts + lane));
        hn::StoreU(kReplace ? widened : hn::Add(widened, hn::LoadU(wide, totals + lane)), wide,
                   totals + lane);
    }
}

/// The largest of the lanes, or `atLeast` if that is more. Quick if it is not much more.
HWY_INLINE int largestOf(Bytes values, int atLeast = 0) {
    while (!hn::AllFalse(ByteTag(), hn::Gt(values, splatBytes(atLeast)))) {
        ++atLeast;
    }
    return atLeast;
}

/// Which scores occur in each lane of a block: a bit for each.
class Occurring {
public:
    /// For rows with no index above `highest`, but for 255, which counts as no score.
    explicit Occurring(int highest) : win_(highest), planes_((win_ / 8) + 1) {}

    template <bool kFirstBatch>
    HWY_INLINE void add(const ScoreRows& rows) {
        for (int lane = 0; lane < LaneBlock::kLanes; lane += lanesPerVector()) {
            if (planes_ <= 2) {
                addGroups<kFirstBatch, 2, true>(rows, 0, lane);
            } else if (planes_ == 3) {
                addGroups<kFirstBatch, 3, false>(rows, 0, lane);
            } else {
                for (int group = 0; 2 * group < planes_; group += 2) {
                    addGroups<kFirstBatch, 4, false>(rows, group, lane);
                }
            }
        }
    }

    /// 1 where the highest index occurs, else 0.
    [[nodiscard]] HWY_INLINE Bytes wins(int lane) const {
        return hn::Min(hn::And(loadBytes(&bits_[win_ / 8].lanes[lane]), splatBytes(1 << (win_ % 8))),
                       splatBytes(1));
    }

    [[nodiscard]] HWY_INLINE Bytes losingParts(int lane) const { return hn::Sub(parts(lane), wins(lane)); }

    [[nodiscard]] HWY_INLINE Bytes parts(int lane) const {
        static constexpr Table16 kBitsSet{{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4}};
        const Lookup bitsSet(kBitsSet);
        Bytes parts = splatBytes(0);
        for (int plane = 0; plane < planes_; ++plane) {
            const Bytes bits = loadBytes(&bits_[plane].lanes[lane]);
            parts = hn::Add(
                parts, hn::Add(bitsSet(hn::And(bits, splatBytes(0xF))), bitsSet(hn::ShiftRight<4>(bits))));
        }
        return parts;
    }

private:
    template <bool kFirstBatch, int kPlanes, bool kOnlyGroup>
    HWY_INLINE void addGroups(const ScoreRows& rows, int firstGroup, int lane) {
        const std::array<Lookup, 2> bitOf{Lookup(kFieldTables<8>[0]), Lookup(kFieldTables<8>[1])};
        Bytes seen[kPlanes];
        for (int plane = 0; plane < kPlanes; ++plane) {
            seen[plane] =
                kFirstBatch ? splatBytes(0) : loadBytes(&bits_[(2 * firstGroup) + plane].lanes[lane]);
        }
        for (const std::uint32_t id : rows.ids) {
            const Bytes indexes = loadBytes(rows.first + (id * rows.stride) + lane);
            for (int plane = 0; plane < kPlanes; ++plane) {
                seen[plane] = hn::Or(
                    seen[plane],
                    bitOf[plane % 2](kOnlyGroup ? indexes : withinGroup(indexes, firstGroup + (plane / 2))));
            }
        }
        for (int plane = 0; plane < kPlanes; ++plane) {
            storeBytes(seen[plane], &bits_[(2 * firstGroup) + plane].lanes[lane]);
        }
    }

    int win_;
    int planes_;
    std::array<LaneBlock, 2 * (std::size_t{kMostGroups} + 1)> bits_;
};

/// How often each losing score occurs in each lane of a block.
class PartSizes {
public:
    /// Counts the indexes below `losing`, in rows that hold none above `highest`.
    PartSizes(int losing, int highest) : losing_(losing), onlyGroup_(highest < kGroup) {}

    void count(const ScoreRows& rows) {
        for (int group = 0; group * kGroup < losing_; ++group) {
            const int pairs = (std::min(kGroup, losing_ - (group * kGroup)) + 1) / 2;
            withConstant<kGroup / 2>(pairs, [&](auto constant) HWY_ATTR {
                if constexpr (constant > 0) {
                    onlyGroup_ ? countGroup<constant, true>(rows, group)
                               : countGroup<constant, false>(rows, group);
                }
            });
        }
    }

    [[nodiscard]] const std::uint8_t* of(int score) const { return sizes_[score].lanes.data(); }

private:
    // Each byte of a register holds two 4-bit counters, which are emptied before they overflow.
    template <int kPairs, bool kOnlyGroup>
    HWY_NOINLINE void countGroup(const ScoreRows rows, int group) {
        constexpr std::size_t kNibbleMax = 15;
        Lookup stepOf[kPairs];
        for (int pair = 0; pair < kPairs; ++pair) {
            stepOf[pair] = Lookup(kFieldTables<2>[pair]);
        }
        LaneBlock* const sizes = &sizes_[static_cast<std::size_t>(group) * kGroup];
        std::fill_n(sizes, 2 * kPairs, LaneBlock{});
        for (int lane = 0; lane < LaneBlock::kLanes; lane += lanesPerVector()) {
            for (std::size_t done = 0; done < rows.ids.size(); done += kNibbleMax) {
                Bytes counters[kPairs];
                for (Bytes& counter : counters) {
                    counter = splatBytes(0);
                }
                for (const std::uint32_t id :
                     rows.ids.subspan(done, std::min(kNibbleMax, rows.ids.size() - done))) {
                    const Bytes indexes = loadBytes(rows.first + (id * rows.stride) + lane);
                    const Bytes inGroup = kOnlyGroup ? indexes : withinGroup(indexes, group);
                    for (int pair = 0; pair < kPairs; ++pair) {
                        counters[pair] = hn::Add(counters[pair], stepOf[pair](inGroup));
                    }
                }
                for (std::size_t pair = 0; pair < kPairs; ++pair) {
                    std::uint8_t* const even = &sizes[2 * pair].lanes[lane];
                    std::uint8_t* const odd = &sizes[(2 * pair) + 1].lanes[lane];
                    storeBytes(hn::Add(loadBytes(even), hn::And(counters[pair], splatBytes(0xF))), even);
                    storeBytes(hn::Add(loadBytes(odd), hn::ShiftRight<4>(counters[pair])), odd);
                }
            }
        }
    }

    int losing_;
    bool onlyGroup_;
    std::array<LaneBlock, std::size_t{kMostGroups} * kGroup> sizes_;
};

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
