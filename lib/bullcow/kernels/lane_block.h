#pragma once

#include <array>
#include <cstdint>

namespace bullcow {

/// As many byte lanes as the widest vector has. Rows made of these suit every target.
struct alignas(64) LaneBlock {
    static constexpr int kLanes = 64;
    std::array<std::uint8_t, kLanes> lanes;
};

/// A run of blocks as one array of bytes.
template <class Byte, class Block>
Byte* lanesOf(Block* blocks) {
    static_assert(sizeof(Byte) == 1);
    return reinterpret_cast<Byte*>(blocks);  // bytes may alias anything
}

}  // namespace bullcow
