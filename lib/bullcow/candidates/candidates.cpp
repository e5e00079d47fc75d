#include "bullcow/candidates/candidates.h"

#include <algorithm>
#include <cstdint>

#include "bullcow/candidates/words.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bullcow/candidates/candidates.cpp"
#include <hwy/foreach_target.h>  // must precede every -inl.h

#include "bullcow/candidates/copy_search-inl.h"
#include "bullcow/candidates/pick_order-inl.h"
#include "bullcow/candidates/propagator-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {
namespace {

using Visit = std::function<bool(const Code&)>;

/// Backtracking in whatever order narrows the search fastest.
class FreeOrder {
public:
    FreeOrder(Propagator& propagator, Budget& budget, Random* random, const Visit& visit)
        : propagator_(propagator),
          budget_(budget),
          random_(random),
          visit_(visit),
          order_(propagator, random) {}

    /// Each of these returns whether it visited every candidate.
    bool chooseCopiesThenArrange() {
        return CopySearch(propagator_.monitors(), propagator_.domain(), budget_)
            .forEach(random_, [&](const CopyCounts& copies) {
                propagator_.save();
                const bool complete = !propagator_.limitCopies(copies, copies) || arrange(0);
                propagator_.restore();
                return complete;
            });
    }

    bool arrange(int next) {
        while (!propagator_.openPlaces().empty()) {
            if (budget_.exhausted()) {
                return false;
            }
            // Each candidate either has the pick or lacks it.
            next = order_.nextOpen(propagator_, next);
            const Pick& pick = order_[next];
            const bool has = random_ == nullptr || random_->fraction() < order_.chance(propagator_, pick);
            propagator_.save();
            const bool complete = !propagator_.decide(pick.symbol, pick.place, has) || arrange(next + 1);
            propagator_.restore();
            if (!complete || !propagator_.decide(pick.symbol, pick.place, !has)) {
                return complete;
            }
        }
        return visit_(propagator_.code());
    }

private:
    Propagator& propagator_;
    Budget& budget_;
    Random* random_;
    const Visit& visit_;
    PickOrder order_;
};

}  // namespace

bool searchFreely(const Monitors& monitors, const Domain& domain, bool copiesFirst, Random* random,
                  Budget& budget, const Visit& visit) {
    Propagator propagator(monitors, budget);
    if (!propagator.reset(domain)) {
        return true;
    }
    FreeOrder search(propagator, budget, random, visit);
    return copiesFirst ? search.chooseCopiesThenArrange() : search.arrange(0);
}

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bullcow {

HWY_EXPORT(searchFreely);

namespace {

// Narrowing takes about as long as this many steps, so it waits until a search has taken them. It is
// also the first allowance: less restarts too often, more wastes time on a bad start. See moves/random.
constexpr std::int64_t kWorthNarrowing = 50'000;

}  // namespace

bool choosesCopiesFirst(const Monitors& monitors) {
    const auto tellsOnlyBulls = [](const Clue& clue) { return clue.kind == Clue::Kind::Bulls; };
    const auto tellsCopies = [&](const Clue& clue) { return !clue.isFact() && !tellsOnlyBulls(clue); };
    return !monitors.rules().variant().bullsOnly &&
           std::ranges::count_if(monitors.clues(), tellsOnlyBulls) <=
               2 * std::ranges::count_if(monitors.clues(), tellsCopies);
}

Finding findCandidate(const Monitors& monitors, const Domain& domain, Random& random, Budget& budget) {
    if (monitors.rules().hasWords()) {
        const std::vector<Code> drawn = sampleWords(monitors, domain, 1, random, budget);
        return {.code = drawn.empty() ? std::nullopt : std::optional(drawn.front())};
    }
    Finding finding;
    std::optional<Domain> left = domain;
    const std::function<bool(const Code&)> keep = [&](const Code& code) {
        finding.code = code;
        return false;
    };
    const auto settles = [&](std::int64_t allowance, bool withCopies) {
        return !left || budget.lend(allowance, [&](Budget& run) {
            return HWY_DYNAMIC_DISPATCH(searchFreely)(monitors, *left, withCopies, &random, run, keep);
        }) || finding.code;
    };

    // An unlucky start can cost far more than a fresh one. The allowance grows, so that some run
    // is complete where there is no candidate.
    //
    // The other order of work gets a small share too, as some conflicts show at once in only one.
    constexpr std::int64_t kSecondOpinionShare = 8;
    const bool copiesFirst = choosesCopiesFirst(monitors);
    for (std::int64_t allowance = kWorthNarrowing; !budget.exhausted(); allowance *= 2) {
        if (settles(allowance, copiesFirst) || (!monitors.rules().variant().bullsOnly &&
                                                settles(allowance / kSecondOpinionShare, !copiesFirst))) {
            return finding;
        }
        if (allowance == kWorthNarrowing) {
            left = narrow(monitors, domain, budget.stop());
        }
    }
    return {.code = std::nullopt, .settled = !left};
}

bool forEachCandidate(const Monitors& monitors, const Domain& domain, Budget& budget,
                      const std::function<bool(const Code&)>& visit) {
    if (monitors.rules().hasWords()) {
        return forEachWord(monitors, domain, budget, visit);
    }
    // Narrowing first costs more than it saves in small games. In large ones it decides whether the
    // search can finish. See analyzeHalfPlayed and analyzeSlip.
    constexpr double kLargeGame = 1e15;
    const std::optional<Domain> left =
        monitors.rules().secrets().size() < kLargeGame ? domain : narrow(monitors, domain, budget.stop());
    return !left || HWY_DYNAMIC_DISPATCH(searchFreely)(monitors, *left, choosesCopiesFirst(monitors), nullptr,
                                                       budget, visit);
}

}  // namespace bullcow
#endif
