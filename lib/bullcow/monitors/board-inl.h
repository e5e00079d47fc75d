#if defined(BULLCOW_MONITORS_BOARD_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BULLCOW_MONITORS_BOARD_INL_H
#undef BULLCOW_MONITORS_BOARD_INL_H
#else
#define BULLCOW_MONITORS_BOARD_INL_H
#endif

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "bullcow/monitors/domain.h"
#include "bullcow/monitors/needs-inl.h"
#include "bullcow/work/budget.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {

/// A code being filled in any order, with the picks that are still open to it. A search makes a
/// pick or rules one out, and settle() draws the consequences. It saves the board before a pick
/// and restores it after, in place of undoing.
class Board {
public:
    Board(const Monitors& monitors, Budget& budget)
        : monitors_(monitors),
          budget_(budget),
          length_(monitors.rules().length()),
          symbols_(monitors.rules().symbolCount()),
          rows_(monitors, 2) {
        saved_.reserve(length_ + 2);
    }

    /// Starts afresh. Returns what settle() does.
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
        rows_.assign(kNeeds, monitors_.needed());
        for (int lane = 0; lane < monitors_.laneCount(); lane += lanesPerVector()) {
            Counts supply = splat(0);
            for (int place = 0; place < length_; ++place) {
                for (const int symbol : now_.symbolsAt[place]) {
                    supply = hn::Add(supply, load(monitors_.byPlace(symbol, place), lane));
                }
            }
            store(supply, rows_[kSupply], lane);
        }
        budget_.spend(length_ * rows_.blocksPerRow());
        withdrawnCount_ = 0;
        changedPlaces_ = now_.open;
        return limitCopies(domain.fewestCopies, domain.mostCopies);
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
        Domain left(monitors_.rules().secrets());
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

    // False if the symbol has all its copies already.
    HWY_INLINE bool pick(int symbol, int place) {
        if (now_.copies[symbol] >= most_[symbol]) {
            return false;
        }
        const Monitor monitor = monitors_.at(symbol, place, now_.copies[symbol]++);
        for (int lane = 0; lane < monitors_.laneCount(); lane += lanesPerVector()) {
            store(draw(load(rows_[kNeeds], lane), monitor, lane), rows_[kNeeds], lane);
        }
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
    // False if the board has no candidate.
    bool settle() {
        do {
            budget_.spend(3 + rows_.blocksPerRow());
            if (!settleSymbols() || !settlePlaces() || !settleRequirements()) {
                return false;
            }
        } while (!changedSymbols_.empty());
        return true;
    }

    // The places where a clue's guess could still be a bull.
    [[nodiscard]] HWY_INLINE PlaceSet openBulls(int clue) const {
        const Code& guess = monitors_.clues()[clue].guess;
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
        for (const int place : changedPlaces_& now_.open) {
            const SymbolSet symbols = now_.symbolsAt[place];
            if (symbols.size() <= 1 && (symbols.empty() || !pick(symbols.lowest(), place))) {
                return false;
            }
        }
        changedPlaces_ = {};
        return true;
    }

    // A placed Requirement that is met allows no more bulls; one with none to spare takes them all.
    // Consequences are drawn in the order of the clues, whatever the width of a vector.
    HWY_INLINE bool settleRequirements() {
        Counts faulty = splat(0);
        for (int lane = 0; lane < monitors_.laneCount(); lane += lanesPerVector()) {
            Counts supply = load(rows_[kSupply], lane);
            for (int index = 0; index < withdrawnCount_; ++index) {
                supply = hn::Sub(supply, load(withdrawn_[index], lane));
            }
            const auto placed = hn::MaskFromVec(load(monitors_.placedLanes(), lane));
            const Counts needs = load(rows_[kNeeds], lane);
            supply = hn::IfThenElseZero(placed, supply);
            store(supply, rows_[kSupply], lane);
            faulty = hn::Or(faulty, faults(needs, hn::IfThenElse(placed, supply, splat(now_.open.size()))));
        }
        withdrawnCount_ = 0;
        if (!none(faulty)) {
            return false;
        }
        for (int lane = 0; lane < monitors_.laneCount(); lane += lanesPerVector()) {
            const Counts supply = load(rows_[kSupply], lane);
            const auto met = hn::And(hn::Eq(load(rows_[kNeeds], lane), splat(0)), hn::Gt(supply, splat(0)));
            for (const int offset : lanesWhere(LaneTag(), met)) {
                const int clue = Requirement::clueOfLane(lane + offset);
                for (const int place : openBulls(clue)) {
                    ruleOut(monitors_.clues()[clue].guess[place], place);
                }
            }
        }
        return withdrawnCount_ > 0 || takeLastBulls();
    }

    HWY_INLINE bool takeLastBulls() {
        for (int lane = 0; lane < monitors_.laneCount(); lane += lanesPerVector()) {
            const Counts supply = load(rows_[kSupply], lane);
            const SmallSet tight = lanesWhere(
                LaneTag(), hn::And(hn::Eq(load(rows_[kNeeds], lane), supply), hn::Gt(supply, splat(0))));
            if (!tight.empty()) {
                const int clue = Requirement::clueOfLane(lane + tight.lowest());
                for (const int place : openBulls(clue)) {
                    if (!pick(monitors_.clues()[clue].guess[place], place)) {
                        return false;
                    }
                }
                break;
            }
        }
        return true;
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

    // What settle() has yet to look at.
    PlaceSet changedPlaces_;
    SymbolSet changedSymbols_;
    std::array<Row, std::size_t{kMaxLength} * kMaxSymbols> withdrawn_;
    int withdrawnCount_ = 0;
};

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
