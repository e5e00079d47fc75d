#if defined(BULLCOW_MONITORS_MONITOR_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BULLCOW_MONITORS_MONITOR_INL_H
#undef BULLCOW_MONITORS_MONITOR_INL_H
#else
#define BULLCOW_MONITORS_MONITOR_INL_H
#endif

#include "bullcow/monitors/counts-inl.h"
#include "bullcow/monitors/observer.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {

/// Where the Requirements stand when the search comes to a place.
struct Needs {
    Row left;   ///< what the earlier picks have left of each count
    Row reach;  ///< the most that the later places could draw from it
    int lanes;
    bool distinct;
};

/// Watches one pick: a symbol in a place, when the code has so many copies of it already.
class Monitor {
public:
    HWY_INLINE Monitor(const Monitors& monitors, int symbol, int place, int copies)
        : byPlace_(monitors.byPlace(symbol, place)),
          byCopy_(monitors.byCopy(symbol, copies)),
          laterBulls_(monitors.laterBulls(symbol, place)) {}

    /// A pick is allowed unless it overdraws a Requirement, or leaves one out of reach. Counts and
    /// reach only fall, so no later pick could repair either. After the last place nothing is in
    /// reach, and so a pick that is allowed there leaves every count at exactly 0.
    [[nodiscard]] HWY_INLINE bool allows(const Needs& needs) const {
        Bytes faults = excess(leftAfter(needs.left, 0), reachAfter(needs, 0));
        for (int lane = lanesPerVector(); lane < needs.lanes; lane += lanesPerVector()) {
            faults = faults | excess(leftAfter(needs.left, lane), reachAfter(needs, lane));
        }
        return allZero(faults);
    }

    /// Makes the pick, and writes what it leaves of each count.
    HWY_INLINE void draw(Row before, int lanes, std::int8_t* after) const {
        for (int lane = 0; lane < lanes; lane += lanesPerVector()) {
            store(leftAfter(before, lane), after, lane);
        }
    }

    /// Why a pick is not allowed. A Requirement that is used up is the plainer reason, so it comes first.
    [[nodiscard]] Refusal refusal(const Needs& needs) const {
        for (const auto kind : {SearchStep::Kind::UsedUp, SearchStep::Kind::OutOfReach}) {
            for (int lane = 0; lane < needs.lanes; lane += lanesPerVector()) {
                const Counts left = leftAfter(needs.left, lane);
                const SmallSet faulty =
                    faultyLanes(kind == SearchStep::Kind::UsedUp ? overdrawn(left)
                                                                 : outOfReach(left, reachAfter(needs, lane)));
                if (!faulty.empty()) {
                    return {.kind = kind, .requirement = lane + faulty.lowest()};
                }
            }
        }
        return {};
    }

private:
    [[nodiscard]] HWY_INLINE Counts leftAfter(Row before, int lane) const {
        return load(before, lane) - load(byPlace_, lane) - load(byCopy_, lane);
    }

    // Once a distinct symbol is picked, it cannot be a bull in a later place.
    [[nodiscard]] HWY_INLINE Counts reachAfter(const Needs& needs, int lane) const {
        return needs.distinct ? load(needs.reach, lane) - load(laterBulls_, lane) : load(needs.reach, lane);
    }

    Row byPlace_;
    Row byCopy_;
    Row laterBulls_;
};

/// Writes the most that the places after this one could draw. Where symbols are distinct, only
/// the `unused` ones can still be bulls; elsewhere that set is empty.
HWY_INLINE void findReach(const Monitors& monitors, int lanes, int place, SymbolSet unused,
                          std::int8_t* reach) {
    for (int lane = 0; lane < lanes; lane += lanesPerVector()) {
        Counts most =
            inEveryLane(monitors.rules().length() - place - 1) + load(monitors.extraReach(place), lane);
        for (const int symbol : unused) {
            most = most + load(monitors.laterBulls(symbol, place), lane);
        }
        store(most, reach, lane);
    }
}

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
