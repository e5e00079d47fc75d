#if defined(BULLCOW_MONITORS_NEEDS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BULLCOW_MONITORS_NEEDS_INL_H
#undef BULLCOW_MONITORS_NEEDS_INL_H
#else
#define BULLCOW_MONITORS_NEEDS_INL_H
#endif

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory_resource>
#include <vector>

#include "bullcow/kernels/vectors-inl.h"
#include "bullcow/monitors/monitors.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {

// The arithmetic that every search of the Monitors does on the picks still needed.

using LaneTag = hn::RebindToSigned<ByteTag>;
using Counts = hn::Vec<LaneTag>;

HWY_INLINE Counts load(Row row, int lane) { return hn::Load(LaneTag(), row + lane); }
HWY_INLINE void store(Counts counts, std::int8_t* row, int lane) { hn::Store(counts, LaneTag(), row + lane); }
HWY_INLINE Counts splat(int count) { return hn::Set(LaneTag(), static_cast<std::int8_t>(count)); }

/// What is still needed after a pick.
HWY_INLINE Counts draw(Counts needs, Monitor monitor, int lane) {
    return hn::Sub(needs, hn::Add(load(monitor.byPlace, lane), load(monitor.byCopy, lane)));
}

/// The one pruning rule. A lane is negative where a Requirement is overdrawn, or needs more picks
/// than are still to be had; no further pick mends either. Faults add up with Or.
HWY_INLINE Counts faults(Counts needs, Counts supply) { return hn::Or(needs, hn::Sub(supply, needs)); }
HWY_INLINE bool none(Counts faulty) { return hn::AllFalse(LaneTag(), hn::Lt(faulty, splat(0))); }

/// Rows for a search to work in. It keeps one for each depth, so that undoing a pick is free.
class ScratchRows {
public:
    ScratchRows(const Monitors& monitors, int rows,
                std::pmr::memory_resource* memory = std::pmr::new_delete_resource())
        : blocksPerRow_(std::max(1, (monitors.laneCount() + LaneBlock::kLanes - 1) / LaneBlock::kLanes)),
          blocks_(rows * blocksPerRow_, memory) {}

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
    std::pmr::vector<LaneBlock> blocks_;
};

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
