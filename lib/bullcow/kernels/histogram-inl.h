#if defined(BULLCOW_KERNELS_HISTOGRAM_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BULLCOW_KERNELS_HISTOGRAM_INL_H
#undef BULLCOW_KERNELS_HISTOGRAM_INL_H
#else
#define BULLCOW_KERNELS_HISTOGRAM_INL_H
#endif

#include <cstddef>
#include <cstdint>

#include "bullcow/kernels/counting-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {

// A template's kLength is the length of the codes, so that its loops unroll. 0 serves any length.

template <int kLength>
inline constexpr int kRoom = kLength > 0 ? kLength : kMaxLength;

/// Adds 1 in the lanes of the mask. On AVX-512 a mask is no vector, and making one would be a step more.
HWY_INLINE Bytes countIf(hn::Mask<ByteTag> mask, Bytes counts) {
#if HWY_ARCH_X86 && HWY_MAX_BYTES == 64
    return Bytes{_mm512_mask_sub_epi8(counts.raw, mask.raw, counts.raw, splatBytes(-1).raw)};
#else
    return hn::Sub(counts, hn::VecFromMask(ByteTag(), mask));
#endif
}

/// For a word of four equal bytes, which is quicker to spread from memory than one byte.
HWY_INLINE Bytes splatWord(std::uint32_t word) {
#if HWY_TARGET == HWY_SCALAR
    return splatBytes(static_cast<int>(word));
#else
    return hn::BitCast(ByteTag(), hn::Set(hn::Repartition<std::uint32_t, ByteTag>(), word));
#endif
}

/// The bulls + cows of one code against a vector of others. See CopyTable. `shift` is added to each offset.
HWY_INLINE Bytes presentIn(const std::uint8_t* lanes, const std::uint16_t* offsets, std::ptrdiff_t shift,
                           int length) {
    Bytes present = loadBytes(lanes + (offsets[0] + shift));
    for (int place = 1; place < length; ++place) {
        present = hn::Add(present, loadBytes(lanes + (offsets[place] + shift)));
    }
    return present;
}

/// Counts how often each lane has each value from 0 to the length, in at most 255 vectors.
template <int kLength>
class Histogram {
public:
    HWY_INLINE explicit Histogram(int length) : length_(length) {
        for (int value = 0; value <= length; ++value) {
            counts_[value] = splatBytes(0);
        }
        counts_[length + 1] = splatBytes(0);
        for (Bytes& pair : pairs_) {
            pair = splatBytes(0);
        }
    }

    HWY_INLINE void add(Bytes values) {
        if constexpr (kLength == 0) {
            for (int value = 0; value <= length_; ++value) {
                counts_[value] = countIf(hn::Eq(values, splatBytes(value)), counts_[value]);
            }
        } else {
            for (int pair = 0; pair < kPairs; ++pair) {
                pairs_[pair] = hn::Add(pairs_[pair], Lookup(kFieldTables<2>[pair])(values));
            }
            if (--room_ == 0) {
                flush();
            }
        }
    }

    /// Call it before reading the counts.
    HWY_INLINE void flush() {
        for (int pair = 0; kLength > 0 && pair < kPairs; ++pair) {
            counts_[2 * pair] = hn::Add(counts_[2 * pair], hn::And(pairs_[pair], splatBytes(kNibbleMax)));
            counts_[(2 * pair) + 1] = hn::Add(counts_[(2 * pair) + 1], hn::ShiftRight<4>(pairs_[pair]));
            pairs_[pair] = splatBytes(0);
        }
        room_ = kNibbleMax;
    }

    HWY_INLINE Bytes operator[](int value) const { return counts_[value]; }

private:
    static constexpr int kPairs = (kLength / 2) + 1;
    static constexpr int kNibbleMax = 15;

    int length_;
    int room_ = kNibbleMax;
    Bytes pairs_[kPairs];  // two 4-bit counters in each byte
    Bytes counts_[kRoom<kLength> + 2];
};

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
