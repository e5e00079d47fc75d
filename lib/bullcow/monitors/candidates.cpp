#include "bullcow/monitors/candidates.h"

#include <algorithm>
#include <cstdint>

#include "bullcow/monitors/narrow.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bullcow/monitors/candidates.cpp"
#include <hwy/foreach_target.h>  // must precede every -inl.h

#include "bullcow/monitors/board-inl.h"
#include "bullcow/monitors/copy_search-inl.h"
#include "bullcow/monitors/pick_order-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {
namespace {

using Visit = std::function<bool(const Code&)>;

/// Backtracking in whatever order narrows the board fastest.
class FreeOrder {
public:
    FreeOrder(Board& board, Budget& budget, Random* random, const Visit& visit)
        : board_(board), budget_(budget), random_(random), visit_(visit), order_(board, random) {}

    /// Each of these returns whether it visited every candidate.
    bool chooseCopiesThenArrange() {
        return CopySearch(board_.monitors(), board_.domain(), budget_)
            .forEach(random_, [&](const CopyCounts& copies) {
                board_.save();
                const bool complete = !board_.limitCopies(copies, copies) || arrange(0);
                board_.restore();
                return complete;
            });
    }

    bool arrange(int next) {
        while (!board_.openPlaces().empty()) {
            if (budget_.exhausted()) {
                return false;
            }
            // Each candidate either has the pick or lacks it.
            next = order_.nextOpen(board_, next);
            const Pick& pick = order_[next];
            const bool has = random_ == nullptr || random_->fraction() < order_.chance(board_, pick);
            board_.save();
            const bool complete = !board_.decide(pick.symbol, pick.place, has) || arrange(next + 1);
            board_.restore();
            if (!complete || !board_.decide(pick.symbol, pick.place, !has)) {
                return complete;
            }
        }
        return visit_(board_.code());
    }

private:
    Board& board_;
    Budget& budget_;
    Random* random_;
    const Visit& visit_;
    PickOrder order_;
};

}  // namespace

bool searchFreely(const Monitors& monitors, const Domain& domain, bool copiesFirst, Random* random,
                  Budget& budget, const Visit& visit) {
    Board board(monitors, budget);
    if (!board.reset(domain)) {
        return true;
    }
    FreeOrder search(board, budget, random, visit);
    return copiesFirst ? search.chooseCopiesThenArrange() : search.arrange(0);
}

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bullcow {

HWY_EXPORT(searchFreely);

namespace {

// Narrowing takes about as long as this many steps, so it waits until a search has taken them.
constexpr std::int64_t kWorthNarrowing = 50'000;

bool cowsAreTold(const Monitors& monitors) { return !monitors.rules().variant().bullsOnly; }

}  // namespace

Finding findCandidate(const Monitors& monitors, const Domain& domain, Random& random, Budget& budget) {
    Finding finding;
    std::optional<Domain> left = domain;
    const std::function<bool(const Code&)> keep = [&](const Code& code) {
        finding.code = code;
        return false;
    };
    const auto settles = [&](std::int64_t allowance, bool copiesFirst) {
        return !left || budget.lend(allowance, [&](Budget& run) {
            return HWY_DYNAMIC_DISPATCH(searchFreely)(monitors, *left, copiesFirst, &random, run, keep);
        }) || finding.code;
    };

    // An unlucky start can cost far more than a fresh one. The allowance grows, so that some run
    // is complete where there is no candidate.
    constexpr std::int64_t kSecondOpinionShare = 8;
    for (std::int64_t allowance = kWorthNarrowing; !budget.exhausted(); allowance *= 2) {
        // Where the bulls alone conflict, choosing copies first would find that out for each choice.
        if (settles(allowance, cowsAreTold(monitors)) ||
            (cowsAreTold(monitors) && settles(allowance / kSecondOpinionShare, false))) {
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
    constexpr double kLargeGame = 1e15;
    const std::optional<Domain> left =
        monitors.rules().secrets().size() < kLargeGame ? domain : narrow(monitors, domain, budget.stop());
    return !left ||
           HWY_DYNAMIC_DISPATCH(searchFreely)(monitors, *left, cowsAreTold(monitors), nullptr, budget, visit);
}

}  // namespace bullcow
#endif
