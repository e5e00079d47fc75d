#if defined(BULLCOW_CANDIDATES_PROPAGATOR_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BULLCOW_CANDIDATES_PROPAGATOR_INL_H
#undef BULLCOW_CANDIDATES_PROPAGATOR_INL_H
#else
#define BULLCOW_CANDIDATES_PROPAGATOR_INL_H
#endif

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "bullcow/candidates/domain.h"
#include "bullcow/monitors/monitor-inl.h"
#include "bullcow/work/budget.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {

/// A code being filled in any order, with the picks that are still open to it. A search makes a
/// pick or rules one out, and settle() draws the consequences. It saves the state before a pick
/// and restores it after, in place of undoing.
class Propagator {
public:
    Propagator(const Monitors& monitors, Budget& budget)
        : monitors_(monitors),
          budget_(budget),
          length_(monitors.rules().length()),
          symbols_(monitors.rules().symbolCount()),
          rows_(monitors, 2),
          countsWantedCopies_(std::ranges::any_of(monitors.clues(),
                                                  [](const Clue& clue) {
                                                      return clue.kind == Clue::Kind::Cows ||
                                                             clue.kind == Clue::Kind::With;
                                                  })),
          promised_(monitors, countsWantedCopies_ ? 1 : 0) {
        saved_.reserve(length_ + 2);
    }

    /// Starts again with this domain. Returns what settle() does.
    bool reset(const Domain& domain) {
        saved_.clear();
        now_ = {
            .symbolsAt = domain.symbolsAt, .open = PlaceSet::below(length_), .code = Code::filled(length_)};
        for (int place = 0; place < length_; ++place) {
            for (const int symbol : now_.symbolsAt[place]) {
                now_.placesOf[symbol].insert(place);
                ++now_.openPicks;
            }
        }
        rows_.assign(kNeeds, monitors_.counts());
        for (int lane = 0; lane < monitors_.laneCount(); lane += lanesPerVector()) {
            Counts supply = inEveryLane(0);
            for (int place = 0; place < length_; ++place) {
                for (const int symbol : now_.symbolsAt[place]) {
                    supply = supply + load(monitors_.byPlace(symbol, place), lane);
                }
            }
            store(supply, rows_[kSupply], lane);
        }
        budget_.spend(length_ * rows_.blocksPerRow());
        withdrawnCount_ = 0;
        changedPlaces_ = now_.open;
        return canFill(domain) && limitCopies(domain.fewestCopies, domain.mostCopies);
    }

    /// Bounds the copies of each symbol, those in place included. Returns what settle() does.
    bool limitCopies(const CopyCounts& fewest, const CopyCounts& most) {
        fewest_ = fewest;
        most_ = most;
        changedSymbols_ = SymbolSet::below(symbols_);
        return settle();
    }

    void save() {
        saved_.push_back(now_);
        const int row = 2 * static_cast<int>(saved_.size());
        rows_.reserve(row + 2);
        rows_.assign(row + kNeeds, rows_[kNeeds]);
        rows_.assign(row + kSupply, rows_[kSupply]);
    }

    void restore() {
        const int row = 2 * static_cast<int>(saved_.size());
        rows_.assign(kNeeds, rows_[row + kNeeds]);
        rows_.assign(kSupply, rows_[row + kSupply]);
        now_ = saved_.back();
        saved_.pop_back();
        withdrawnCount_ = 0;
        changedPlaces_ = changedSymbols_ = {};
    }

    /// Makes an open pick, or rules it out. Returns what settle() does.
    HWY_INLINE bool decide(int symbol, int place, bool has) {
        if (has) {
            pick(symbol, place);
        } else {
            ruleOut(symbol, place);
        }
        return settle();
    }

    [[nodiscard]] int openPicks() const { return now_.openPicks; }
    [[nodiscard]] PlaceSet openPlaces() const { return now_.open; }
    [[nodiscard]] SymbolSet symbolsAt(int place) const { return now_.symbolsAt[place]; }
    [[nodiscard]] PlaceSet placesOf(int symbol) const { return now_.placesOf[symbol]; }
    [[nodiscard]] int copiesWanted(int symbol) const { return fewest_[symbol] - now_.copies[symbol]; }
    [[nodiscard]] const Code& code() const { return now_.code; }
    [[nodiscard]] const Monitors& monitors() const { return monitors_; }

    /// What is left of the domain.
    [[nodiscard]] Domain domain() const {
        Domain left(monitors_);
        for (int place = 0; place < length_; ++place) {
            left.symbolsAt[place] =
                now_.open.contains(place) ? symbolsAt(place) : SymbolSet::only(now_.code[place]);
        }
        for (int symbol = 0; symbol < symbols_; ++symbol) {
            left.fewestCopies[symbol] = std::max(fewest_[symbol], now_.copies[symbol]);
            left.mostCopies[symbol] = static_cast<std::int8_t>(
                std::min<int>(most_[symbol], now_.copies[symbol] + placesOf(symbol).size()));
        }
        return left;
    }

    /// For the placed Requirements: the bulls still needed, and the open picks that would be one.
    [[nodiscard]] Row needs() const { return rows_[kNeeds]; }
    [[nodiscard]] Row supply() const { return rows_[kSupply]; }

private:
    static constexpr int kNeeds = 0;
    static constexpr int kSupply = 1;

    struct State {
        std::array<SymbolSet, kMaxLength> symbolsAt{};  // empty at a filled place
        std::array<PlaceSet, kMaxSymbols> placesOf{};   // the same picks, by symbol
        CopyCounts copies{};
        PlaceSet open;
        int openPicks = 0;
        Code code;
    };

    // Whether some numbers of copies keep the bounds and add up to a code.
    [[nodiscard]] bool canFill(const Domain& domain) const {
        int fewest = 0;
        int most = 0;
        for (int symbol = 0; symbol < symbols_; ++symbol) {
            if (domain.fewestCopies[symbol] > domain.mostCopies[symbol]) {
                return false;
            }
            fewest += domain.fewestCopies[symbol];
            most += domain.mostCopies[symbol];
        }
        return fewest <= length_ && length_ <= most;
    }

    // False if the symbol has all its copies already.
    HWY_INLINE bool pick(int symbol, int place) {
        if (now_.copies[symbol] >= most_[symbol]) {
            return false;
        }
        Monitor(monitors_, symbol, place, now_.copies[symbol]++)
            .draw(rows_[kNeeds], monitors_.laneCount(), rows_[kNeeds]);
        for (const int rival : now_.symbolsAt[place]) {
            ruleOut(rival, place);
        }
        now_.open.erase(place);
        now_.code.set(place, symbol);
        return true;
    }

    HWY_INLINE void ruleOut(int symbol, int place) {
        now_.symbolsAt[place].erase(symbol);
        now_.placesOf[symbol].erase(place);
        --now_.openPicks;
        changedPlaces_.insert(place);
        changedSymbols_.insert(symbol);
        withdrawn_[withdrawnCount_++] = monitors_.byPlace(symbol, place);
    }

    // Makes the forced picks and rules out the impossible ones, until nothing more follows.
    // False if no candidate is left.
    bool settle() {
        do {
            budget_.spend(3 + rows_.blocksPerRow());
            if (!settleSymbols() || !settlePlaces() || (countsWantedCopies_ && !settleWantedCopies()) ||
                !settleRequirements()) {
                return false;
            }
        } while (!changedSymbols_.empty());
        return true;
    }

    // The places where a guess could still be a bull.
    [[nodiscard]] HWY_INLINE PlaceSet openBulls(const Code& guess) const {
        PlaceSet places;
        for (int place = 0; place < length_; ++place) {
            places.insertIf(now_.symbolsAt[place].contains(guess[place]), place);
        }
        return places;
    }

    // A symbol with all its copies takes no more places; one with no place to spare takes them all.
    HWY_INLINE bool settleSymbols() {
        const SymbolSet changed = changedSymbols_;
        changedSymbols_ = {};
        for (const int symbol : changed) {
            const PlaceSet places = now_.placesOf[symbol];
            if (places.size() < copiesWanted(symbol) || now_.copies[symbol] > most_[symbol]) {
                return false;
            }
            if (now_.copies[symbol] == most_[symbol]) {
                for (const int place : places) {
                    ruleOut(symbol, place);
                }
            } else if (places.size() == copiesWanted(symbol)) {
                for (const int place : places) {
                    pick(symbol, place);
                }
            }
        }
        return true;
    }

    HWY_INLINE bool settlePlaces() {
        for (const int place : (changedPlaces_ & now_.open)) {
            const SymbolSet symbols = now_.symbolsAt[place];
            if (symbols.size() <= 1 && (symbols.empty() || !pick(symbols.lowest(), place))) {
                return false;
            }
        }
        changedPlaces_ = {};
        return true;
    }

    // The copies that are still wanted will take places, and what they will draw by copy is known
    // now. So once all copies are chosen, a count of cows is just a count of bulls.
    bool settleWantedCopies() {
        SymbolSet wanted;
        sparePlaces_ = now_.open.size();
        for (int symbol = 0; symbol < symbols_; ++symbol) {
            wanted.insertIf(copiesWanted(symbol) > 0, symbol);
            sparePlaces_ -= std::max(0, copiesWanted(symbol));
        }
        for (int lane = 0; lane < monitors_.laneCount(); lane += lanesPerVector()) {
            Counts promised = inEveryLane(0);
            for (const int symbol : wanted) {
                for (int copy = now_.copies[symbol]; copy < fewest_[symbol]; ++copy) {
                    promised = promised + load(monitors_.byCopy(symbol, copy), lane);
                }
            }
            store(promised & load(monitors_.mixedLanes(), lane), promised_[0], lane);
        }
        for (const int place : sparePlaces_ == 0 ? now_.open : PlaceSet()) {
            for (const int symbol : now_.symbolsAt[place] - wanted) {
                ruleOut(symbol, place);
            }
        }
        budget_.spend((3 + (withdrawnCount_ / 4)) * rows_.blocksPerRow());
        return sparePlaces_ >= 0;
    }

    /// For each Requirement: what is left of its count, the open picks that would be a bull for it,
    /// and the most that could still be drawn.
    struct Balance {
        Counts left;
        Counts bulls;
        Counts reach;
    };

    [[nodiscard]] HWY_INLINE Balance balance(int lane) const {
        const Counts left = load(rows_[kNeeds], lane);
        const Counts bulls = load(rows_[kSupply], lane);
        const Counts reach =
            bulls + hn::AndNot(load(monitors_.bullLanes(), lane), inEveryLane(now_.open.size()));
        if (!countsWantedCopies_) {
            return {.left = left, .bulls = bulls, .reach = reach};
        }
        return {.left = left - load(promised_[0], lane),
                .bulls = bulls,
                .reach = reach + (inEveryLane(sparePlaces_) & load(monitors_.mixedLanes(), lane))};
    }

    // A Requirement that is met allows no more bulls; one with none to spare takes them all.
    // Consequences are drawn in the order of the clues, whatever the width of a vector.
    HWY_INLINE bool settleRequirements() {
        Counts faults = inEveryLane(0);
        for (int lane = 0; lane < monitors_.laneCount(); lane += lanesPerVector()) {
            Counts supply = load(rows_[kSupply], lane);
            for (int index = 0; index < withdrawnCount_; ++index) {
                supply = supply - load(withdrawn_[index], lane);
            }
            store(supply & load(monitors_.bullLanes(), lane), rows_[kSupply], lane);
            const Balance now = balance(lane);
            faults = faults | overdrawn(now.left) | outOfReach(now.left, now.reach);
        }
        withdrawnCount_ = 0;
        if (!none(faults)) {
            return false;
        }
        for (int lane = 0; lane < monitors_.laneCount(); lane += lanesPerVector()) {
            const Balance now = balance(lane);
            for (const int met : withOpenBulls(now, inEveryLane(0))) {
                const Code& guess = monitors_.guessOf(lane + met);
                for (const int place : openBulls(guess)) {
                    ruleOut(guess[place], place);
                }
            }
        }
        return withdrawnCount_ > 0 || takeLastBulls();
    }

    HWY_INLINE bool takeLastBulls() {
        for (int lane = 0; lane < monitors_.laneCount(); lane += lanesPerVector()) {
            const Balance now = balance(lane);
            if (const SmallSet tight = withOpenBulls(now, now.reach); !tight.empty()) {
                const Code& guess = monitors_.guessOf(lane + tight.lowest());
                for (const int place : openBulls(guess)) {
                    if (!pick(guess[place], place)) {
                        return false;
                    }
                }
                break;
            }
        }
        return true;
    }

    // The lanes that have exactly so much left, and an open pick that would be a bull.
    [[nodiscard]] HWY_INLINE static SmallSet withOpenBulls(const Balance& now, Counts left) {
        return lanesWhere(LaneTag(), hn::And(now.left == left, now.bulls > inEveryLane(0)));
    }

    const Monitors& monitors_;
    Budget& budget_;
    int length_;
    int symbols_;
    CopyCounts fewest_{};
    CopyCounts most_{};
    State now_;
    std::vector<State> saved_;
    ScratchRows rows_;  // needs and supply: now, then for each saved state

    // What settleWantedCopies() found, for the clues that need it.
    bool countsWantedCopies_;
    ScratchRows promised_;
    int sparePlaces_ = 0;

    // What settle() has yet to look at.
    PlaceSet changedPlaces_;
    SymbolSet changedSymbols_;
    std::array<Row, std::size_t{kMaxLength} * kMaxSymbols> withdrawn_;
    int withdrawnCount_ = 0;
};

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
