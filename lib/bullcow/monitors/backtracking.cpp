#include "bullcow/monitors/backtracking.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

#include "bullcow/monitors/prefix.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bullcow/monitors/backtracking.cpp"
#include <hwy/foreach_target.h>  // must precede every -inl.h

#include "bullcow/monitors/monitor-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {
namespace {

using Step = SearchStep::Kind;

/// The search is fill(). The template's parameters only let the compiler leave work out: with
/// kOneVector each loop over the lanes runs once, and without kWatched every tell() is empty.
template <bool kDistinct, bool kOneVector, bool kWatched>
class Backtracking {
public:
    /// `rows` has room for two rows in each place, and one more.
    HWY_INLINE Backtracking(const Monitors& monitors, const SearchAids& aids, LaneBlock* rows)
        : monitors_(monitors),
          aids_(aids),
          length_(monitors.rules().length()),
          lookAheadPlaces_(aids.lookAheadPlaces),
          prefix_(monitors.rules().secrets(), aids.from),
          rows_(rows) {
        std::memcpy(rows, monitors.counts(), blocksPerRow() * sizeof(LaneBlock));
    }

    std::optional<Code> run() { return fill(0) ? std::optional(prefix_.code()) : std::nullopt; }

private:
    /// Fills this place and all later ones. False if no candidate starts with the picks so far.
    bool fill(int place) {
        const InOrder choices = prefix_.choicesAt(place);
        const Needs needs = needsAt(place, choices.used);
        const SymbolSet allowed = askMonitors(choices.symbols, place, needs);

        // Only an observer wants to hear of the picks that are refused.
        for (const int symbol : kWatched ? choices : choices.among(allowed)) {
            if (kWatched && !allowed.contains(symbol)) {
                tellRefusal(symbol, place, needs);
                continue;
            }
            monitorOf(symbol, place).draw(needs.left, needs.lanes, leftAt(place + 1));
            prefix_.pick(symbol, place);
            if (place < lookAheadPlaces_ && !aids_.canBeCompleted(prefix_.code(), place + 1)) [[unlikely]] {
                tell(Step::LookAhead, symbol, place);
            } else {
                tell(Step::Pick, symbol, place);
                if (place + 1 == length_ || fill(place + 1)) {
                    return true;
                }
                tell(Step::StepBack, symbol, place);
            }
            prefix_.takeBack(symbol, choices.used);
        }
        tell(Step::DeadEnd, 0, place);
        return false;
    }

    // Asking them all first is much faster than a branch on each answer, which no CPU can foresee.
    [[nodiscard]] HWY_INLINE SymbolSet askMonitors(SymbolSet symbols, int place, const Needs& needs) const {
        SymbolSet allowed;
        for (const int symbol : symbols) {
            allowed.insertIf(monitorOf(symbol, place).allows(needs), symbol);
        }
        return allowed;
    }

    [[nodiscard]] HWY_INLINE Monitor monitorOf(int symbol, int place) const {
        return {monitors_, symbol, place, prefix_.copiesOf(symbol)};
    }

    // Each place has rows of its own, so a step back has no counts to restore.
    HWY_INLINE std::int8_t* leftAt(int place) { return row(2 * place); }
    HWY_INLINE std::int8_t* row(int index) { return lanesOf<std::int8_t>(rows_ + (index * blocksPerRow())); }
    [[nodiscard]] HWY_INLINE std::size_t blocksPerRow() const {
        return kOneVector ? 1 : monitors_.blocksInUse();
    }

    HWY_INLINE Needs needsAt(int place, SymbolSet used) {
        const int lanes = kOneVector ? 1 : std::max(1, monitors_.laneCount());
        std::int8_t* const reach = row((2 * place) + 1);
        const SymbolSet unused =
            kDistinct ? SymbolSet::below(monitors_.rules().symbolCount()) - used : SymbolSet();
        findReach(monitors_, lanes, place, unused, reach);
        return {.left = leftAt(place), .reach = reach, .lanes = lanes, .distinct = kDistinct};
    }

    HWY_INLINE void tell(Step step, int symbol, int place, int refusedBy = -1) {
        if (kWatched) {
            const Row left = leftAt(step == Step::Pick ? place + 1 : place);
            aids_.observer->see(step, prefix_.code(), place, symbol, left, refusedBy);
        }
    }

    HWY_INLINE void tellRefusal(int symbol, int place, const Needs& needs) {
        const Refusal refusal = monitorOf(symbol, place).refusal(needs);
        tell(refusal.kind, symbol, place, refusal.requirement);
    }

    const Monitors& monitors_;
    const SearchAids& aids_;
    int length_;
    int lookAheadPlaces_;
    Prefix<kDistinct> prefix_;
    LaneBlock* rows_;
};

template <bool kDistinct>
std::optional<Code> search(const Monitors& monitors, const SearchAids& aids) {
    std::array<LaneBlock, (2 * kMaxLength) + 1> room;  // spares most searches an allocation
    const std::size_t blocks = ((2 * monitors.rules().length()) + 1) * monitors.blocksInUse();
    std::vector<LaneBlock> moreRoom(blocks > room.size() ? blocks : 0);
    LaneBlock* const rows = moreRoom.empty() ? room.data() : moreRoom.data();
    if (aids.observer != nullptr) {
        return Backtracking<kDistinct, false, true>(monitors, aids, rows).run();
    }
    return monitors.laneCount() <= lanesPerVector()
               ? Backtracking<kDistinct, true, false>(monitors, aids, rows).run()
               : Backtracking<kDistinct, false, false>(monitors, aids, rows).run();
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
