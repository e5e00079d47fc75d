#include "bullcow/monitors/first_candidate.h"

#include <algorithm>
#include <array>
#include <cstddef>

#include "bullcow/monitors/candidates.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bullcow/monitors/first_candidate.cpp"
#include <hwy/foreach_target.h>  // must precede every -inl.h

#include "bullcow/monitors/needs-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {
namespace {

/// The Monitors algorithm: fill the places from the left, and backtrack where no pick is allowed.
/// With kOneVector, the compiler knows that each loop over the lanes runs once.
template <bool kDistinct, bool kOneVector>
class LeftToRight {
public:
    LeftToRight(const Monitors& monitors, const std::optional<Code>& from, const std::stop_token& stop,
                std::pmr::memory_resource* memory)
        : monitors_(monitors),
          space_(monitors.rules().secrets()),
          from_(from),
          stop_(stop),
          needs_(monitors, space_.length + 1, memory),
          code_(Code::filled(space_.length)),
          lookAheadBefore_(placesThatLookAhead()) {
        needs_.assign(0, monitors.needed());
    }

    std::optional<Code> run() { return fill(0, {}, from_.has_value()) ? std::optional(code_) : std::nullopt; }

private:
    // `resuming`: the places so far equal those of from_.
    bool fill(int place, SymbolSet used, bool resuming) {
        SymbolSet fresh = space_.symbolsAt(place) - used;
        SymbolSet again = kDistinct ? SymbolSet() : used;
        if (resuming) {
            const SymbolSet passed = SymbolSet::below((*from_)[place]);
            const bool freshPassed = used.contains((*from_)[place]);
            fresh = freshPassed ? SymbolSet() : fresh - passed;
            again = freshPassed ? again - passed : again;
        }
        const SymbolSet allowed = allowedAmong(fresh | again, place, used);
        return tryEach(fresh & allowed, place, used, resuming) ||
               tryEach(again & allowed, place, used, resuming);
    }

    HWY_INLINE bool tryEach(SymbolSet symbols, int place, SymbolSet used, bool resuming) {
        for (const int symbol : symbols) {
            code_.set(place, symbol);
            if (place + 1 == space_.length) {
                return true;
            }
            if (place < lookAheadBefore_ && !canBeCompleted(place + 1)) {
                continue;
            }
            for (int lane = 0; lane < laneCount(); lane += lanesPerVector()) {
                store(draw(load(needs_[place], lane), monitor(symbol, place), lane), needs_[place + 1], lane);
            }
            ++copies_[symbol];
            if (fill(place + 1, used | SymbolSet::only(symbol), resuming && symbol == (*from_)[place])) {
                return true;
            }
            --copies_[symbol];
        }
        return false;
    }

    // Asks each Monitor of the place whether its pick leaves every Requirement within reach.
    [[nodiscard]] HWY_INLINE SymbolSet allowedAmong(SymbolSet symbols, int place, SymbolSet used) const {
        const int openPlaces = space_.length - place - 1;
        for (int lane = 0; lane < laneCount(); lane += lanesPerVector()) {
            const Counts needs = load(needs_[place], lane);
            const auto keepWithin = [&](const auto& supplyWithout) HWY_ATTR {
                SymbolSet passing;
                for (const int symbol : symbols) {
                    passing.insertIf(
                        none(faults(draw(needs, monitor(symbol, place), lane), supplyWithout(symbol))),
                        symbol);
                }
                symbols = passing;
            };
            if (!kDistinct) {
                keepWithin([&](int) HWY_ATTR { return splat(openPlaces); });
                continue;
            }
            // Of distinct symbols, only the unused ones can still be bulls.
            Counts supply = hn::AndNot(load(monitors_.placedLanes(), lane), splat(openPlaces));
            for (const int symbol : SymbolSet::below(space_.symbolCount) - used) {
                supply = hn::Add(supply, load(monitors_.supplyAfter(symbol, place), lane));
            }
            keepWithin([&](int symbol) HWY_ATTR {
                return hn::Sub(supply, load(monitors_.supplyAfter(symbol, place), lane));
            });
        }
        return symbols;
    }

    // Going from the left is a slow way to learn that a short prefix is a dead end. The search
    // that picks its own order tells much sooner.
    HWY_NOINLINE bool canBeCompleted(int filled) {
        if (witness_ && std::equal(code_.begin(), code_.begin() + filled, witness_->begin())) {
            return true;
        }
        Domain domain(space_);
        for (int place = 0; place < filled; ++place) {
            domain.symbolsAt[place] = SymbolSet::only(code_[place]);
        }
        Random random(0);
        Budget budget(Budget::kUnlimited, stop_);
        const std::optional<Code> found = findCandidate(monitors_, domain, random, budget).code;
        witness_ = found ? found : witness_;
        return found.has_value();
    }

    // Looking ahead pays while many codes share the prefix. It also heeds the stop token.
    [[nodiscard]] int placesThatLookAhead() const {
        constexpr double kManyCodes = kDistinct ? 1e7 : 1e6;
        double codes = 1;
        int place = space_.length - 1;
        for (; place > 0 && codes < kManyCodes; --place) {
            codes *= kDistinct ? space_.symbolCount - place : space_.symbolCount;
        }
        return codes < kManyCodes || monitors_.clues().empty() ? 0 : place + 1;
    }

    [[nodiscard]] HWY_INLINE Monitor monitor(int symbol, int place) const {
        return monitors_.at(symbol, place, kDistinct ? 0 : copies_[symbol]);
    }
    [[nodiscard]] HWY_INLINE int laneCount() const { return kOneVector ? 1 : monitors_.laneCount(); }

    const Monitors& monitors_;
    const CodeSpace space_;
    const std::optional<Code>& from_;
    const std::stop_token& stop_;
    ScratchRows needs_;  // row p: what is needed once p places are filled
    Code code_;
    std::array<std::int16_t, kMaxSymbols> copies_{};
    int lookAheadBefore_;
    std::optional<Code> witness_;  // the last candidate that a look ahead found
};

template <bool kDistinct>
std::optional<Code> search(const Monitors& monitors, const std::optional<Code>& from,
                           const std::stop_token& stop) {
    std::array<LaneBlock, kMaxLength + 1> room;
    std::pmr::monotonic_buffer_resource memory(room.data(), sizeof room);
    return monitors.laneCount() <= lanesPerVector()
               ? LeftToRight<kDistinct, true>(monitors, from, stop, &memory).run()
               : LeftToRight<kDistinct, false>(monitors, from, stop, &memory).run();
}

}  // namespace

std::optional<Code> firstCandidate(const Monitors& monitors, const std::optional<Code>& from,
                                   const std::stop_token& stop) {
    return monitors.rules().secrets().distinct ? search<true>(monitors, from, stop)
                                               : search<false>(monitors, from, stop);
}

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bullcow {

HWY_EXPORT(firstCandidate);

std::optional<Code> firstCandidate(const Monitors& monitors, const std::optional<Code>& from,
                                   const std::stop_token& stop) {
    throwIfStopped(stop);
    return HWY_DYNAMIC_DISPATCH(firstCandidate)(monitors, from, stop);
}

}  // namespace bullcow
#endif
