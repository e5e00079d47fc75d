#if defined(BULLCOW_MONITORS_PICK_ORDER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BULLCOW_MONITORS_PICK_ORDER_INL_H
#undef BULLCOW_MONITORS_PICK_ORDER_INL_H
#else
#define BULLCOW_MONITORS_PICK_ORDER_INL_H
#endif

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "bullcow/game/random.h"
#include "bullcow/monitors/board-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {

struct Pick {
    int symbol = 0;
    int place = 0;
    int firstClue = 0;  ///< the clues in which it would be a bull, as a range of PickOrder's list
    int bulls = 0;
};

/// The order in which a search decides on picks: first those that would be a bull in the most
/// clues. Making one draws on many Requirements and ruling it out starves as many, so both
/// branches narrow the board. That is many times faster than taking the tightest place first.
class PickOrder {
public:
    /// Holds the board's open picks. Given `random`, it shuffles those that tie.
    PickOrder(const Board& board, Random* random) {
        const std::vector<Clue>& clues = board.monitors().clues();
        for (const int place : board.openPlaces()) {
            std::array<int, kMaxSymbols> cursors{};
            for (const Clue& clue : clues) {
                ++cursors[clue.guess[place]];
            }
            for (const int symbol : board.symbolsAt(place)) {
                const int first = static_cast<int>(clues_.size());
                picks_.push_back(
                    {.symbol = symbol, .place = place, .firstClue = first, .bulls = cursors[symbol]});
                clues_.resize(first + cursors[symbol]);
                cursors[symbol] = first;
            }
            for (int clue = 0; clue < std::ssize(clues); ++clue) {
                if (board.symbolsAt(place).contains(clues[clue].guess[place])) {
                    clues_[cursors[clues[clue].guess[place]]++] = clue;
                }
            }
        }
        for (int last = static_cast<int>(picks_.size()) - 1; random != nullptr && last > 0; --last) {
            std::swap(picks_[last], picks_[random->below(last + 1)]);
        }
        std::ranges::stable_sort(picks_, std::greater(), &Pick::bulls);
    }

    [[nodiscard]] const Pick& operator[](int index) const { return picks_[index]; }

    /// The first open pick from `index` on. The board has an open place.
    [[nodiscard]] HWY_INLINE int nextOpen(const Board& board, int index) const {
        while (!board.symbolsAt(picks_[index].place).contains(picks_[index].symbol)) {
            ++index;
        }
        return index;
    }

    /// A guess at the share of the board's candidates that have an open pick, strictly between 0
    /// and 1: its share of the place, swayed by each clue that needs more or fewer bulls than chance.
    [[nodiscard]] HWY_INLINE float chance(const Board& board, const Pick& pick) const {
        const auto weight = [&](int symbol) HWY_ATTR {
            const int wanted = board.copiesWanted(symbol);
            return wanted > 0 ? static_cast<float>(wanted) / static_cast<float>(board.placesOf(symbol).size())
                              : kUnknownWeight;
        };
        float rivals = 0;
        for (const int symbol : board.symbolsAt(pick.place) - SymbolSet::only(pick.symbol)) {
            rivals += weight(symbol);
        }
        const float own = weight(pick.symbol);
        float odds = own / rivals;
        const float usual = static_cast<float>(board.openPlaces().size()) /
                            static_cast<float>(board.openPicks() - board.openPlaces().size());
        for (int index = pick.firstClue; index < pick.firstClue + pick.bulls; ++index) {
            const int lane = Requirement{.clue = clues_[index]}.lane();
            const int needs = board.needs()[lane];
            const float sway =
                static_cast<float>(needs) / (static_cast<float>(board.supply()[lane] - needs) * usual);
            odds = std::min(odds * sway, kCertainOdds);
        }
        return std::clamp(odds / (1 + odds), kLeastChance, 1 - kLeastChance);
    }

private:
    static constexpr float kUnknownWeight = 0.1F;
    static constexpr float kCertainOdds = 1e9F;
    static constexpr float kLeastChance = 0.01F;

    std::vector<Pick> picks_;
    std::vector<int> clues_;
};

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
