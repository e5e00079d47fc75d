#include "bullcow/monitors/backtracking.h"

#include <array>

#include "bullcow/monitors/prefix.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bullcow/monitors/backtracking.cpp"
#include <hwy/foreach_target.h>  // must precede every -inl.h

#include "bullcow/monitors/monitor-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {
namespace {

using Step = SearchStep::Kind;

/// The parameters only let the compiler leave work out. With kOneVector each loop over the lanes
/// runs once, and without kWatched no trace of the observer remains.
template <bool kDistinct, bool kOneVector, bool kWatched>
class Backtracking {
public:
    Backtracking(const Monitors& monitors, const SearchAids& aids, std::pmr::memory_resource* memory)
        : monitors_(monitors),
          aids_(aids),
          length_(monitors.rules().length()),
          prefix_(monitors.rules().secrets(), aids.from),
          rows_(monitors, (2 * length_) + 1, memory) {
        rows_.assign(0, monitors.counts());
    }

    std::optional<Code> run() { return fill(0) ? std::optional(prefix_.code()) : std::nullopt; }

private:
    /// Fills this place and all later ones. False if no candidate starts with the picks so far.
    bool fill(int place) {
        const Needs needs = needsAt(place);
        const SymbolSet choices = prefix_.choicesAt(place);
#ifndef LAZY
        SymbolSet allowed;
        for (const int symbol : choices) {
            allowed.insertIf(monitorOf(symbol, place).allows(needs), symbol);
        }
        for (const int symbol : prefix_.inOrder(kWatched ? choices : allowed)) {
            const Monitor monitor = monitorOf(symbol, place);
            if (kWatched && !allowed.contains(symbol)) {
#else
        for (const int symbol : prefix_.inOrder(choices)) {
            const Monitor monitor = monitorOf(symbol, place);
            if (!monitor.allows(needs)) {
#endif
                tellRefusal(monitor, needs, symbol, place);
                continue;
            }
            monitor.draw(needs.left, needs.lanes, leftAt(place + 1));
            prefix_.pick(symbol, place);
            if (place < aids_.lookAheadPlaces && !aids_.canBeCompleted(prefix_.code(), place + 1)) {
                prefix_.takeBack(symbol);
                tell(Step::LookAhead, symbol, place);
                continue;
            }
            tell(Step::Pick, symbol, place);
            if (place + 1 == length_ || fill(place + 1)) {
                return true;
            }
            prefix_.takeBack(symbol);
            tell(Step::StepBack, symbol, place);
        }
        tell(Step::DeadEnd, 0, place);
        return false;
    }

    [[nodiscard]] HWY_INLINE Monitor monitorOf(int symbol, int place) const {
        return {monitors_, symbol, place, kDistinct ? 0 : prefix_.copiesOf(symbol)};
    }

    // Each place has rows of its own, so a step back has no counts to restore.
    HWY_INLINE std::int8_t* leftAt(int place) { return rows_[2 * place]; }

    HWY_INLINE Needs needsAt(int place) {
        const int lanes = kOneVector ? 1 : monitors_.laneCount();
        std::int8_t* const reach = rows_[(2 * place) + 1];
        findReach(monitors_, lanes, place, kDistinct ? prefix_.used() : SymbolSet(), reach);
        return {.left = leftAt(place), .reach = reach, .lanes = lanes, .distinct = kDistinct};
    }

    HWY_INLINE void tell(Step step, int symbol, int place, int refusedBy = -1) {
        if (kWatched) {
            const Row left = leftAt(step == Step::Pick ? place + 1 : place);
            aids_.observer->see(step, prefix_.code(), place, symbol, left, refusedBy);
        }
    }

    HWY_INLINE void tellRefusal(const Monitor& monitor, const Needs& needs, int symbol, int place) {
        if (kWatched) {
            const Refusal refusal = monitor.refusal(needs);
            tell(refusal.kind, symbol, place, refusal.requirement);
        }
    }

    const Monitors& monitors_;
    const SearchAids& aids_;
    int length_;
    Prefix prefix_;
    ScratchRows rows_;
};

template <bool kDistinct>
std::optional<Code> search(const Monitors& monitors, const SearchAids& aids) {
    std::array<LaneBlock, (2 * kMaxLength) + 1> room;  // spares most searches an allocation
    std::pmr::monotonic_buffer_resource memory(room.data(), sizeof room);
    if (aids.observer != nullptr) {
        return Backtracking<kDistinct, false, true>(monitors, aids, &memory).run();
    }
    return monitors.laneCount() <= lanesPerVector()
               ? Backtracking<kDistinct, true, false>(monitors, aids, &memory).run()
               : Backtracking<kDistinct, false, false>(monitors, aids, &memory).run();
}

}  // namespace

std::optional<Code> backtrack(const Monitors& monitors, const SearchAids& aids) {
    return monitors.rules().secrets().distinct ? search<true>(monitors, aids) : search<false>(monitors, aids);
}

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bullcow {

HWY_EXPORT(backtrack);

std::optional<Code> backtrack(const Monitors& monitors, const SearchAids& aids) {
    return HWY_DYNAMIC_DISPATCH(backtrack)(monitors, aids);
}

}  // namespace bullcow
#endif
