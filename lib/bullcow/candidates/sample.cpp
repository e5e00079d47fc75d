// Importance sampling. A descent decides each pick by chance and never backtracks. If it reaches
// a candidate, the inverse of its own probability is a weight that makes up for the bias.

#include <algorithm>
#include <optional>

#include "bullcow/candidates/candidates.h"
#include "bullcow/candidates/words.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bullcow/candidates/sample.cpp"
#include <hwy/foreach_target.h>  // must precede every -inl.h

#include "bullcow/candidates/copy_search-inl.h"
#include "bullcow/candidates/pick_order-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {
namespace {

/// Things to draw from in proportion to their weights.
template <class Item>
struct Urn {
    std::vector<Item> items;
    std::vector<double> weightsUpTo;

    void add(const Item& item, double weight) {
        items.push_back(item);
        weightsUpTo.push_back(total() + weight);
    }
    [[nodiscard]] double total() const { return weightsUpTo.empty() ? 0 : weightsUpTo.back(); }
    [[nodiscard]] const Item& at(double fraction) const {
        return items[std::ranges::lower_bound(weightsUpTo, fraction * total()) - weightsUpTo.begin()];
    }
};

/// Proportional to the number of ways to arrange the copies.
double arrangements(const CopyCounts& copies) {
    double orderings = 1;
    for (const int count : copies) {
        for (int factor = 2; factor <= count; ++factor) {
            orderings *= factor;
        }
    }
    return 1 / orderings;
}

/// Every choice of copies, or nothing if they are too many to list.
Urn<CopyCounts> listCopies(const Propagator& propagator, Budget& budget) {
    Urn<CopyCounts> urn;
    const Monitors& monitors = propagator.monitors();
    const bool complete = choosesCopiesFirst(monitors) && !monitors.clues().empty() &&
                          budget.lend(budget.left() / 3, [&](Budget& part) {
                              return CopySearch(monitors, propagator.domain(), part)
                                  .forEach(nullptr, [&](const CopyCounts& copies) {
                                      urn.add(copies, arrangements(copies));
                                      return part.spend(2);
                                  });
                          });
    return complete ? urn : Urn<CopyCounts>();
}

/// The weight of the candidate that the propagator holds afterwards, or empty at a dead end.
std::optional<double> descend(Propagator& propagator, const PickOrder& order, Random& random) {
    double weight = 1;
    for (int next = 0; !propagator.openPlaces().empty(); ++next) {
        next = order.nextOpen(propagator, next);
        const double chance = order.chance(propagator, order[next]);
        const bool has = random.fraction() < chance;
        weight /= has ? chance : 1 - chance;
        if (!propagator.decide(order[next].symbol, order[next].place, has)) {
            return std::nullopt;
        }
    }
    return weight;
}

}  // namespace

std::vector<Code> sampleCandidates(const Monitors& monitors, const Domain& domain, int size, Random& random,
                                   Budget& budget) {
    Propagator propagator(monitors, budget);
    if (!propagator.reset(domain)) {
        return {};
    }
    const PickOrder order(propagator, &random);
    const Urn<CopyCounts> choices = listCopies(propagator, budget);

    Urn<Code> hits;
    double squaredWeights = 0;

    const auto effectiveSize = [&] {
        return hits.items.empty() ? 0 : hits.total() * hits.total() / squaredWeights;
    };
    while (budget.spend(1) && effectiveSize() < size) {
        propagator.save();
        double weight = 1;
        bool alive = true;
        if (!choices.items.empty()) {
            const CopyCounts& copies = choices.at(random.fraction());
            weight = choices.total() / arrangements(copies);
            alive = propagator.limitCopies(copies, copies);
        }
        if (const auto rest = alive ? descend(propagator, order, random) : std::nullopt) {
            weight *= *rest;
            hits.add(propagator.code(), weight);
            squaredWeights += weight * weight;
        }
        propagator.restore();
    }

    std::vector<Code> sample;
    for (int draw = 0; draw < size && !hits.items.empty(); ++draw) {
        sample.push_back(hits.at((draw + 0.5) / size));
    }
    std::ranges::sort(sample);
    sample.erase(std::unique(sample.begin(), sample.end()), sample.end());
    return sample;
}

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bullcow {

HWY_EXPORT(sampleCandidates);

std::vector<Code> sampleCandidates(const Monitors& monitors, const Domain& domain, int size, Random& random,
                                   Budget& budget) {
    return monitors.rules().hasWords()
               ? sampleWords(monitors, domain, size, random, budget)
               : HWY_DYNAMIC_DISPATCH(sampleCandidates)(monitors, domain, size, random, budget);
}

}  // namespace bullcow
#endif
