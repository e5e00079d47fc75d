#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bullcow/candidates/narrow.cpp"
#include <hwy/foreach_target.h>  // must precede every -inl.h

#include "bullcow/candidates/candidates.h"
#include "bullcow/candidates/copy_search-inl.h"
#include "bullcow/candidates/propagator-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {
namespace {

// Where every choice of copies can be seen in good time, their extremes bound each symbol.
void narrowCopies(const Monitors& monitors, Domain& domain, const std::stop_token& stop) {
    // More steps bound the copies in larger games, but every call pays them. See moves/best.
    constexpr std::int64_t kSteps = 50'000;
    Budget budget(kSteps, stop);
    CopyCounts fewest = domain.mostCopies;
    CopyCounts most = domain.fewestCopies;
    const bool complete =
        CopySearch(monitors, domain, budget).forEach(nullptr, [&](const CopyCounts& copies) {
            for (int symbol = 0; symbol < kMaxSymbols; ++symbol) {
                fewest[symbol] = std::min(fewest[symbol], copies[symbol]);
                most[symbol] = std::max(most[symbol], copies[symbol]);
            }
            return true;
        });
    if (complete) {
        domain.fewestCopies = fewest;
        domain.mostCopies = most;
    }
}

}  // namespace

std::optional<Domain> narrow(const Monitors& monitors, const Domain& domain, const std::stop_token& stop) {
    Budget unlimited(Budget::kUnlimited, stop);
    Propagator propagator(monitors, unlimited);
    Domain left = domain;
    const auto settle = [&] {
        for (bool changed = true; changed;) {
            if (!propagator.reset(left)) {
                return false;
            }
            left = propagator.domain();
            changed = applyDifferences(monitors.clues(), left);
        }
        return true;
    };
    if (!settle()) {
        return std::nullopt;
    }
    if (!monitors.rules().variant().bullsOnly) {
        narrowCopies(monitors, left, stop);
    }
    return settle() ? std::optional(left) : std::nullopt;
}

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bullcow {

HWY_EXPORT(narrow);

std::optional<Domain> narrow(const Monitors& monitors, const Domain& domain, const std::stop_token& stop) {
    return HWY_DYNAMIC_DISPATCH(narrow)(monitors, domain, stop);
}

}  // namespace bullcow
#endif
