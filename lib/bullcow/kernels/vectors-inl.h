// Compiled once for each vector target, as is every file that includes it.
#if defined(BULLCOW_KERNELS_VECTORS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BULLCOW_KERNELS_VECTORS_INL_H
#undef BULLCOW_KERNELS_VECTORS_INL_H
#else
#define BULLCOW_KERNELS_VECTORS_INL_H
#endif

#include <hwy/highway.h>

#include <array>
#include <cstdint>
#include <cstring>

#include "bullcow/game/symbol_set.h"
#include "bullcow/kernels/lane_block.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using ByteTag = hn::CappedTag<std::uint8_t, LaneBlock::kLanes>;
using Bytes = hn::Vec<ByteTag>;

HWY_INLINE constexpr int lanesPerVector() { return static_cast<int>(hn::MaxLanes(ByteTag())); }
HWY_INLINE Bytes loadBytes(const std::uint8_t* from) { return hn::Load(ByteTag(), from); }
HWY_INLINE void storeBytes(Bytes bytes, std::uint8_t* to) { hn::Store(bytes, ByteTag(), to); }
HWY_INLINE Bytes splatBytes(int value) { return hn::Set(ByteTag(), static_cast<std::uint8_t>(value)); }

/// 0 in the lanes that hold the value, and 1 in the others.
HWY_INLINE Bytes differ(Bytes bytes, int value) {
    return hn::Min(hn::Xor(bytes, splatBytes(value)), splatBytes(1));
}

template <class Tag>
HWY_INLINE SmallSet lanesWhere(Tag tag, hn::Mask<Tag> mask) {
    std::array<std::uint8_t, sizeof(std::uint64_t)> bytes{};
    hn::StoreMaskBits(tag, mask, bytes.data());
    std::uint64_t bits = 0;
    std::memcpy(&bits, bytes.data(), sizeof bits);
    return SmallSet(bits);
}

HWY_INLINE SmallSet lanesWith(const LaneBlock& block, int value) {
    std::uint64_t lanes = 0;
    for (int lane = 0; lane < LaneBlock::kLanes; lane += lanesPerVector()) {
        lanes |= lanesWhere(ByteTag(), hn::Eq(loadBytes(&block.lanes[lane]), splatBytes(value))).bits()
                 << lane;
    }
    return SmallSet(lanes);
}

struct alignas(16) Table16 {
    std::array<std::uint8_t, 16> entries;
};

/// A Table16 held in a register. The low four bits of an index choose the entry, and the top bit gives 0.
class Lookup {
public:
    Lookup() = default;
    HWY_INLINE explicit Lookup(const Table16& table) : Lookup(table.entries.data()) {}
#if HWY_TARGET == HWY_SCALAR  // one lane cannot hold the table
    HWY_INLINE explicit Lookup(const std::uint8_t* entries) {
        std::memcpy(table_.entries.data(), entries, sizeof table_);
    }
    HWY_INLINE Bytes operator()(Bytes index) const {
        const unsigned entry = hn::GetLane(index);
        return splatBytes(entry >= 0x80 ? 0 : table_.entries[entry % 16]);
    }

private:
    Table16 table_;
#else
    HWY_INLINE explicit Lookup(const std::uint8_t* entries) : table_(hn::LoadDup128(ByteTag(), entries)) {}
    HWY_INLINE Bytes operator()(Bytes index) const {
#if HWY_TARGET == HWY_WASM  // Highway 1.0 has a scalar loop here, ten times as slow
        return Bytes{wasm_i8x16_swizzle(table_.raw, hn::And(index, splatBytes(0x8F)).raw)};
#else
        // Only x86's own instruction ignores the three bits in between.
        constexpr bool kIgnored = HWY_ARCH_X86 && HWY_TARGET != HWY_EMU128;
        return hn::TableLookupBytesOr0(table_, kIgnored ? index : hn::And(index, splatBytes(0x8F)));
#endif
    }

private:
    Bytes table_;
#endif
};

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
