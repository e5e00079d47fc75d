#if defined(BULLCOW_CANDIDATES_PICK_ORDER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BULLCOW_CANDIDATES_PICK_ORDER_INL_H
#undef BULLCOW_CANDIDATES_PICK_ORDER_INL_H
#else
#define BULLCOW_CANDIDATES_PICK_ORDER_INL_H
#endif

#include <algorithm>
#include <array>
#include <vector>

#include "bullcow/candidates/propagator-inl.h"
#include "bullcow/game/random.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {

struct Pick {
    int symbol = 0;
    int place = 0;
    int firstLane = 0;  ///< the Requirements for which it would be a bull, as a range of PickOrder's list
    int bulls = 0;
};

/// The order in which a search decides on picks: first those that would be a bull in the most
/// clues. Making one draws on many Requirements and ruling it out starves as many, so both
/// branches narrow the search. That is many times faster than taking the tightest place first.
class PickOrder {
public:
    /// Holds the open picks. Given `random`, it shuffles those that tie.
    PickOrder(const Propagator& propagator, Random* random) {
        const Monitors& monitors = propagator.monitors();
        std::vector<std::pair<int, const Code*>> guesses;  // by lane, where a bull draws
        guesses.reserve(monitors.clues().size());
        for (int lane = 0; lane < monitors.laneCount(); ++lane) {
            if (monitors.bullLanes()[lane] != 0) {
                guesses.emplace_back(lane, &monitors.guessOf(lane));
            }
        }
        picks_.reserve(propagator.openPicks());
        lanes_.reserve(guesses.size() * propagator.openPlaces().size());
        for (const int place : propagator.openPlaces()) {
            std::array<int, kAnySymbol + 1> cursors{};
            for (const auto& [lane, guess] : guesses) {
                ++cursors[(*guess)[place]];
            }
            for (const int symbol : propagator.symbolsAt(place)) {
                const int first = static_cast<int>(lanes_.size());
                picks_.push_back(
                    {.symbol = symbol, .place = place, .firstLane = first, .bulls = cursors[symbol]});
                lanes_.resize(first + cursors[symbol]);
                cursors[symbol] = first;
            }
            for (const auto& [lane, guess] : guesses) {
                if (propagator.symbolsAt(place).contains((*guess)[place])) {
                    lanes_[cursors[(*guess)[place]]++] = lane;
                }
            }
        }
        for (int last = static_cast<int>(picks_.size()) - 1; random != nullptr && last > 0; --last) {
            std::swap(picks_[last], picks_[random->below(last + 1)]);
        }
        std::ranges::stable_sort(picks_, std::greater(), &Pick::bulls);
    }

    [[nodiscard]] const Pick& operator[](int index) const { return picks_[index]; }

    /// The first open pick from `index` on. Some place is open.
    [[nodiscard]] HWY_INLINE int nextOpen(const Propagator& propagator, int index) const {
        while (!propagator.symbolsAt(picks_[index].place).contains(picks_[index].symbol)) {
            ++index;
        }
        return index;
    }

    /// A guess at the share of the candidates that have an open pick, strictly between 0
    /// and 1: its share of the place, swayed by each clue that needs more or fewer bulls than chance.
    [[nodiscard]] HWY_INLINE float chance(const Propagator& propagator, const Pick& pick) const {
        const auto weight = [&](int symbol) HWY_ATTR {
            const int wanted = propagator.copiesWanted(symbol);
            return wanted > 0
                       ? static_cast<float>(wanted) / static_cast<float>(propagator.placesOf(symbol).size())
                       : kUnknownWeight;
        };
        float rivals = 0;
        for (const int symbol : propagator.symbolsAt(pick.place) - SymbolSet::only(pick.symbol)) {
            rivals += weight(symbol);
        }
        const float own = weight(pick.symbol);
        float odds = own / rivals;
        const float usual = static_cast<float>(propagator.openPlaces().size()) /
                            static_cast<float>(propagator.openPicks() - propagator.openPlaces().size());
        for (int index = pick.firstLane; index < pick.firstLane + pick.bulls; ++index) {
            const int lane = lanes_[index];
            if (propagator.monitors().mixedLanes()[lane] != 0) {
                continue;  // what is left of it is not a number of bulls
            }
            const int needs = propagator.needs()[lane];
            const float sway =
                static_cast<float>(needs) / (static_cast<float>(propagator.supply()[lane] - needs) * usual);
            odds = std::min(odds * sway, kCertainOdds);
        }
        return std::clamp(odds / (1 + odds), kLeastChance, 1 - kLeastChance);
    }

private:
    // The weight of a symbol whose copies are not chosen, beside wanted ones. It sways speed only.
    static constexpr float kUnknownWeight = 0.1F;
    static constexpr float kCertainOdds = 1e9F;  // keeps the product finite

    // Less follows the guess more closely, but gives a rare candidate a huge weight in a sample.
    // See moves/best.
    static constexpr float kLeastChance = 0.01F;

    std::vector<Pick> picks_;
    std::vector<int> lanes_;
};

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
