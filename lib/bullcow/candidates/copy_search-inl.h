#if defined(BULLCOW_CANDIDATES_COPY_SEARCH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BULLCOW_CANDIDATES_COPY_SEARCH_INL_H
#undef BULLCOW_CANDIDATES_COPY_SEARCH_INL_H
#else
#define BULLCOW_CANDIDATES_COPY_SEARCH_INL_H
#endif

#include <algorithm>
#include <array>

#include "bullcow/candidates/domain.h"
#include "bullcow/game/random.h"
#include "bullcow/monitors/counts-inl.h"
#include "bullcow/work/budget.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {

/// Chooses how many copies of each symbol the code has, before any of them has a place. That
/// settles the shared and absent Requirements for every arrangement at once.
class CopySearch {
public:
    CopySearch(const Monitors& monitors, const Domain& domain, Budget& budget)
        : monitors_(monitors),
          budget_(budget),
          symbols_(monitors.rules().symbolCount()),
          fewest_(domain.fewestCopies),
          most_(domain.mostCopies),
          drawingSupply_(monitors, symbols_ + 1),
          otherSupply_(monitors, symbols_ + 1),
          needs_(monitors, symbols_ + 1) {
        needs_.assign(0, monitors.counts());
        const CopyCounts mostByFacts = Domain(monitors).mostCopies;
        for (int symbol = symbols_ - 1; symbol >= 0; --symbol) {
            symbolsFrom_[symbol] = symbolsFrom_[symbol + 1] + static_cast<int>(mostByFacts[symbol] > 0);
            fewestFrom_[symbol] = fewestFrom_[symbol + 1] + fewest_[symbol];
            mostFrom_[symbol] = mostFrom_[symbol + 1] + most_[symbol];
            addSupplies(symbol);
        }
    }

    /// Calls `visit(copies)` for each choice while it returns true: ascending or, given `random`,
    /// with the likelier choices tending to come first. Returns whether it went through them all.
    template <class Visit>
    bool forEach(Random* random, const Visit& visit) {
        return chooseFrom(0, monitors_.rules().length(), random, visit);
    }

private:
    template <class Visit>
    bool chooseFrom(int symbol, int picksLeft, Random* random, const Visit& visit) {
        if (symbol == symbols_) {
            return visit(copies_);
        }
        if (!budget_.spend(1 + needs_.blocksPerRow())) {
            return false;
        }
        for (SmallSet choices = allowedCopies(symbol, picksLeft); !choices.empty();) {
            const int copies = random ? likely(choices, symbol, picksLeft, *random) : choices.lowest();
            choices.erase(copies);
            copies_[symbol] = static_cast<std::int8_t>(copies);
            for (int lane = 0; lane < monitors_.laneCount(); lane += lanesPerVector()) {
                Counts needs = load(needs_[symbol], lane);
                for (int copy = 0; copy < copies; ++copy) {
                    needs = needs - load(monitors_.byCopy(symbol, copy), lane);
                }
                store(needs, needs_[symbol + 1], lane);
            }
            if (!chooseFrom(symbol + 1, picksLeft - copies, random, visit)) {
                return false;
            }
        }
        return true;
    }

    // Of the picks that are left, so many must draw on a Requirement, and the others must not. The
    // later symbols have to supply both. Where bulls draw on it too, fewer copies may do so.
    [[nodiscard]] HWY_INLINE SmallSet allowedCopies(int symbol, int picksLeft) const {
        const int fewest = std::max<int>(fewest_[symbol], picksLeft - mostFrom_[symbol + 1]);
        const int most = std::min<int>(most_[symbol], picksLeft - fewestFrom_[symbol + 1]);
        if (fewest > most) {
            return {};
        }
        SmallSet allowed = SmallSet::below(most + 1) - SmallSet::below(fewest);
        for (int lane = 0; lane < monitors_.laneCount(); lane += lanesPerVector()) {
            const Counts exactly = load(monitors_.copyLanes(), lane);
            const Counts atMost = exactly | load(monitors_.mixedLanes(), lane);
            Counts drawing = load(needs_[symbol], lane);
            SmallSet passing;
            for (int copies = 0; (allowed.bits() >> copies) != 0; ++copies) {
                const Counts others = inEveryLane(picksLeft - copies) - drawing;
                if (!none((overdrawn(drawing) & atMost) | (overdrawn(others) & exactly))) {
                    break;  // as it would be with any more copies
                }
                passing.insertIf(
                    none((outOfReach(drawing, load(drawingSupply_[symbol + 1], lane)) & exactly) |
                         (outOfReach(others, load(otherSupply_[symbol + 1], lane)) & atMost)),
                    copies);
                drawing = drawing - load(monitors_.byCopy(symbol, copies), lane);
            }
            allowed = allowed & passing;
        }
        return allowed;
    }

    // Draws in proportion to the share of all codes that have so many copies.
    [[nodiscard]] int likely(SmallSet choices, int symbol, int picksLeft, Random& random) const {
        if (choices.size() == 1) {
            return choices.lowest();
        }
        const int laterSymbols = symbolsFrom_[symbol + 1];
        if (monitors_.rules().secrets().distinct) {
            return static_cast<int>(random.below(laterSymbols + 1) < picksLeft);
        }
        std::array<double, kMaxLength + 1> weights;
        double binomial = 1;
        for (int copies = 0; (choices.bits() >> copies) != 0; ++copies) {
            weights[copies] = binomial;
            binomial *= (picksLeft - copies) / ((copies + 1.0) * laterSymbols);
        }
        return random.weighted(choices, weights).first;
    }

    void addSupplies(int symbol) {
        for (int lane = 0; lane < monitors_.laneCount(); lane += lanesPerVector()) {
            Counts drawing = inEveryLane(0);
            for (int copy = 0; copy < most_[symbol]; ++copy) {
                drawing = drawing + load(monitors_.byCopy(symbol, copy), lane);
            }
            const auto accumulate = [&](ScratchRows& supply, Counts more) HWY_ATTR {
                store(hn::Min(load(supply[symbol + 1], lane) + more, inEveryLane(kMaxLength)), supply[symbol],
                      lane);
            };
            accumulate(drawingSupply_, drawing);
            accumulate(otherSupply_, inEveryLane(most_[symbol]) - drawing);
        }
    }

    const Monitors& monitors_;
    Budget& budget_;
    int symbols_;
    CopyCounts fewest_;
    CopyCounts most_;
    CopyCounts copies_{};

    // Entry s of each: the sum over the symbols from s on.
    std::array<int, kMaxSymbols + 1> symbolsFrom_{};  // those that no fact rules out
    std::array<int, kMaxSymbols + 1> fewestFrom_{};
    std::array<int, kMaxSymbols + 1> mostFrom_{};
    ScratchRows drawingSupply_;
    ScratchRows otherSupply_;

    ScratchRows needs_;  // row s: what is needed once the symbols before s are chosen
};

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
