#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

namespace bullcow {

/// As many byte lanes as the widest vector has. Rows made of these suit every target.
struct alignas(64) LaneBlock {
    static constexpr int kLanes = 64;
    std::array<std::uint8_t, kLanes> lanes;
};

/// Blocks that are not zeroed first, and that need no allocation if they are few. Boost's
/// small_vector would not align them.
template <std::size_t kFew>
class LaneBuffer {
public:
    explicit LaneBuffer(std::size_t blocks)
        : many_(blocks > kFew ? std::make_unique_for_overwrite<LaneBlock[]>(blocks) : nullptr) {}

    LaneBlock& operator[](std::size_t block) { return (many_ ? many_.get() : few_.data())[block]; }
    const LaneBlock& operator[](std::size_t block) const {
        return (many_ ? many_.get() : few_.data())[block];
    }

private:
    std::array<LaneBlock, kFew> few_;
    std::unique_ptr<LaneBlock[]> many_;
};

/// A run of blocks as one array of bytes.
template <class Byte, class Block>
Byte* lanesOf(Block* blocks) {
    static_assert(sizeof(Byte) == 1);
    return reinterpret_cast<Byte*>(blocks);  // bytes may alias anything
}

}  // namespace bullcow
