#if defined(BULLCOW_MONITORS_COUNTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BULLCOW_MONITORS_COUNTS_INL_H
#undef BULLCOW_MONITORS_COUNTS_INL_H
#else
#define BULLCOW_MONITORS_COUNTS_INL_H
#endif

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include "bullcow/kernels/vectors-inl.h"
#include "bullcow/monitors/monitors.h"

// The vector operations that the searches do on rows. A row is read one vector at a time, and
// `lane` is the first lane of that vector:
//
//     lane      0                               lanesPerVector()
//     row     | P1 M1 A1 P2 M2 A2 ... P6      | M6 A6 P7 M7 A7  0  0 ...  0 |
//               '--- load(row, 0) ---'          '--- the next load ---'
//
// The operators +, -, & and | work on all lanes of a vector at once.

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {

using LaneTag = hn::RebindToSigned<ByteTag>;
using Counts = hn::Vec<LaneTag>;

HWY_INLINE Counts load(Row row, int lane) { return hn::Load(LaneTag(), row + lane); }
HWY_INLINE void store(Counts counts, std::int8_t* row, int lane) { hn::Store(counts, LaneTag(), row + lane); }
HWY_INLINE Counts inEveryLane(int count) { return hn::Set(LaneTag(), static_cast<std::int8_t>(count)); }

/// A fault is a negative lane, so faults add up with |, and & keeps those of some lanes.
HWY_INLINE Counts overdrawn(Counts left) { return left; }
HWY_INLINE Counts outOfReach(Counts left, Counts reach) { return reach - left; }
HWY_INLINE bool none(Counts faults) { return hn::AllFalse(LaneTag(), faults < inEveryLane(0)); }
HWY_INLINE SmallSet faultyLanes(Counts faults) { return lanesWhere(LaneTag(), faults < inEveryLane(0)); }

/// Both kinds of fault in one step, for a reach that is not negative: 0 in each lane that has
/// neither. As an unsigned byte, a count that is overdrawn lies above any reach.
HWY_INLINE Bytes excess(Counts left, Counts reach) {
    return hn::SaturatedSub(hn::BitCast(ByteTag(), left), hn::BitCast(ByteTag(), reach));
}
HWY_INLINE bool allZero(Bytes bytes) { return hn::AllTrue(ByteTag(), bytes == splatBytes(0)); }

/// Rows for a search to work in. It keeps one for each depth, so that undoing a pick is free.
class ScratchRows {
public:
    ScratchRows(const Monitors& monitors, int rows)
        : blocksPerRow_(monitors.blocksInUse()), blocks_(rows * blocksPerRow_) {}

    std::int8_t* operator[](int row) { return lanesOf<std::int8_t>(&blocks_[row * blocksPerRow_]); }
    Row operator[](int row) const { return lanesOf<const std::int8_t>(&blocks_[row * blocksPerRow_]); }

    void reserve(int rows) {
        if (rows * blocksPerRow_ > blocks_.size()) {
            blocks_.resize(2 * blocksPerRow_ * rows);
        }
    }

    void assign(int row, Row from) {
        for (std::size_t block = 0; block < blocksPerRow_; ++block) {
            std::memcpy(&blocks_[(row * blocksPerRow_) + block], from + (block * sizeof(LaneBlock)),
                        sizeof(LaneBlock));
        }
    }

    /// The same on every target, so that budgets can count it.
    [[nodiscard]] int blocksPerRow() const { return static_cast<int>(blocksPerRow_); }

private:
    std::size_t blocksPerRow_;
    std::vector<LaneBlock> blocks_;
};

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
