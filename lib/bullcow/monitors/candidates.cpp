#include "bullcow/monitors/candidates.h"

#include <algorithm>
#include <cstdint>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bullcow/monitors/candidates.cpp"
#include <hwy/foreach_target.h>  // must precede every -inl.h

#include "bullcow/monitors/board-inl.h"
#include "bullcow/monitors/copy_search-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {
namespace {

using Visit = std::function<bool(const Code&)>;

struct Pick {
    int symbol = 0;
    int place = 0;
};

/// Backtracking in whatever order narrows the board fastest.
class FreeOrder {
public:
    FreeOrder(const Monitors& monitors, Budget& budget, Random* random, const Visit& visit)
        : monitors_(monitors), budget_(budget), random_(random), visit_(visit), board_(monitors, budget) {}

    /// Returns whether it visited every candidate.
    bool run(const Domain& domain, bool copiesFirst) {
        if (!board_.reset(domain)) {
            return true;
        }
        if (!copiesFirst) {
            return arrange();
        }
        return CopySearch(monitors_, board_.domain(), budget_).forEach(random_, [&](const CopyCounts& copies) {
            board_.save();
            const bool complete = !board_.limitCopies(copies, copies) || arrange();
            board_.restore();
            return complete;
        });
    }

private:
    // Each candidate either has the pick or lacks it.
    bool arrange() {
        while (!board_.openPlaces().empty()) {
            if (budget_.exhausted()) {
                return false;
            }
            const auto [symbol, place] = choosePick();
            board_.save();
            const bool complete = !board_.pick(symbol, place) || !board_.settle() || arrange();
            board_.restore();
            if (!complete) {
                return false;
            }
            board_.ruleOut(symbol, place);
            if (!board_.settle()) {
                return true;
            }
        }
        return visit_(board_.code());
    }

    Pick choosePick() {
        static const int mode = getenv("MODE") ? atoi(getenv("MODE")) : 0;
        const int place = board_.tightestPlace();
        const SymbolSet symbols = board_.symbolsAt(place);
        if (mode == 0) return {random_ ? random_->memberOf(symbols) : symbols.lowest(), place};
        return {};
    }

    const Monitors& monitors_;
    Budget& budget_;
    Random* random_;
    const Visit& visit_;
    Board board_;
};

}  // namespace

bool searchFreely(const Monitors& monitors, const Domain& domain, bool copiesFirst, Random* random,
                  Budget& budget, const Visit& visit) {
    return FreeOrder(monitors, budget, random, visit).run(domain, copiesFirst);
}

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bullcow {

HWY_EXPORT(searchFreely);

Finding findCandidate(const Monitors& monitors, const Domain& domain, Random& random, Budget& budget) {
    Finding finding;
    const std::function<bool(const Code&)> keep = [&](const Code& code) {
        finding.code = code;
        return false;
    };
    // An unlucky start can cost far more than a fresh one. The allowance grows, so that some run
    // is complete where there is no candidate.
    constexpr std::int64_t kFirstAllowance = 4000;
    constexpr std::int64_t kSecondOpinionShare = 8;
    const bool cowsTold = !monitors.rules().variant().bullsOnly;
    const auto settles = [&](std::int64_t allowance, bool copiesFirst) {
        const std::int64_t steps = std::min(allowance, budget.left());
        Budget run(steps, budget.stop());
        const bool complete = HWY_DYNAMIC_DISPATCH(searchFreely)(monitors, domain, copiesFirst, &random, run, keep);
        budget.spend(steps - run.left());
        return complete || finding.code;
    };
    for (std::int64_t allowance = kFirstAllowance; !budget.exhausted(); allowance *= 2) {
        // Where the bulls alone conflict, choosing copies first would find that out for each choice.
        if (settles(allowance, cowsTold) || (cowsTold && settles(allowance / kSecondOpinionShare, false))) {
            return finding;
        }
    }
    return {.code = std::nullopt, .settled = false};
}

bool forEachCandidate(const Monitors& monitors, const Domain& domain, Budget& budget,
                      const std::function<bool(const Code&)>& visit) {
    return HWY_DYNAMIC_DISPATCH(searchFreely)(monitors, domain, !monitors.rules().variant().bullsOnly, nullptr, budget, visit);
}

}  // namespace bullcow
#endif
