#include "bullcow/heuristics/bulls_screen.h"

#include <algorithm>

namespace bullcow {
namespace {

// Any price is sound. The best is what one more member adds to the largest part, less what it adds
// to the next. These are their usual shares of the candidates; the benchmark `allSecrets` tunes them.
Cost priceOfABull(const PartCost& cost, std::size_t size) {
    constexpr double kLargest = 0.2;
    constexpr double kNext = 0.12;
    const auto stepAt = [&](double share, std::size_t more) {
        const std::size_t members = static_cast<std::size_t>(share * static_cast<double>(size)) + more;
        return cost.of(members + 1) - cost.of(members);
    };
    return std::max<Cost>(1, stepAt(kLargest, 1) - stepAt(kNext, 0));
}

}  // namespace

BullsScreen::BullsScreen(const PartCost& cost, int length, std::span<const std::uint32_t> symbols,
                         std::pmr::memory_resource* memory)
    : size_(symbols.size() / length),
      price_(priceOfABull(cost, size_)),
      pricedLeast_(length * (size_ + 1), memory),
      weights_(length, memory) {
    // The cost is convex, so each member goes where it adds least: to the new part, or to the ones before.
    for (std::size_t members = 0; members <= size_; ++members) {
        pricedLeast_[members] = cost.of(members);
    }
    for (int bulls = 1; bulls < length; ++bulls) {
        const Cost* const before = &pricedLeast_[(bulls - 1) * (size_ + 1)];
        Cost* const least = &pricedLeast_[bulls * (size_ + 1)];
        const auto total = [&, price = price_ * bulls](std::size_t members, std::size_t inNew) {
            return before[members - inNew] + cost.of(inNew) + (price * static_cast<Cost>(inNew));
        };
        for (std::size_t members = 1, inNew = 0; members <= size_; ++members) {
            const Cost toOld = total(members, inNew);
            const Cost toNew = total(members, inNew + 1);
            least[members] = std::min(toOld, toNew);
            inNew += static_cast<std::size_t>(toNew < toOld);
        }
    }

    std::pmr::vector<std::array<int, kMostSymbols>> counts(length, memory);
    for (std::size_t first = 0; first < symbols.size(); first += length) {
        for (int place = 0; place < length; ++place) {
            ++counts[place][symbols[first + place] % kMostSymbols];
        }
    }
    Cost mostBulls = 0;
    for (const auto& ofPlace : counts) {
        mostBulls += std::ranges::max(ofPlace);
    }
    unit_ = 1 + (mostBulls / (UINT8_MAX - length));
    for (int place = 0; place < length; ++place) {
        std::ranges::transform(counts[place], weights_[place].lanes.begin(), [&](int count) {
            return static_cast<std::uint8_t>((count + unit_ - 1) / unit_);
        });
    }
}

int BullsScreen::weightNeeded(Cost pricedLeast, Cost limit) const {
    return pricedLeast < limit
               ? 0
               : static_cast<int>(std::min<Cost>(1 + ((pricedLeast - limit) / (price_ * unit_)), UINT8_MAX));
}

}  // namespace bullcow
