#include "bullcow/monitors/monitors.h"

#include <array>
#include <cassert>
#include <utility>

namespace bullcow {

Monitors::Monitors(Rules rules, std::span<const Clue> clues)
    : rules_(std::move(rules)),
      layout_{.length = rules_.length(), .symbols = rules_.symbolCount()},
      blocks_(layout_.blocks()) {
    clues_.reserve(LaneBlock::kLanes / Requirement::kKinds);
    for (const Clue& clue : clues) {
        rules_.check(clue);
        add(clue);
    }
}

void Monitors::add(const Clue& clue) {
    assert(clue.guess.length() == rules_.length());
    clues_.push_back(clue);
    const int last = static_cast<int>(clues_.size()) - 1;
    if (std::cmp_greater(laneCount(), layout_.rowBytes)) {
        layout_.rowBytes *= 2;
        blocks_.assign(layout_.blocks(), {});
        for (int earlier = 0; earlier < last; ++earlier) {
            write(earlier, 1);
        }
    }
    write(last, 1);
}

void Monitors::removeLast() {
    assert(!clues_.empty());
    write(static_cast<int>(clues_.size()) - 1, 0);
    clues_.pop_back();
}

// Enters a clue in its three lanes (on = 1), or wipes them (on = 0).
void Monitors::write(int clue, int on) {
    using enum Requirement::Kind;
    const auto [guess, score, told] = clues_[clue];
    const int length = rules_.length();
    const bool distinct = rules_.secrets().distinct;
    const int onWithCows = rules_.variant().bullsOnly ? 0 : on;

    // Byte stores may alias anything, so all that the loops need is held in locals.
    const Layout layout = layout_;
    std::int8_t* const lanes = lanesOf<std::int8_t>(blocks_.data()) + Requirement{.clue = clue}.lane();
    const auto set = [=](std::size_t row, Requirement::Kind kind, int value) {
        lanes[row + kind] = static_cast<std::int8_t>(value);
    };

    set(layout.lanesOf(Placed), Placed, -on);
    set(layout.lanesOf(Absent), Absent, -onWithCows);
    set(layout.needed(), Placed, on * score.bulls);
    set(layout.needed(), Misplaced, onWithCows * (distinct ? score.cows : score.bulls + score.cows));
    set(layout.needed(), Absent, onWithCows * (length - score.bulls - score.cows));

    std::array<std::uint8_t, kMaxSymbols> occurrences{};
    for (int place = 0; place < length; ++place) {
        const Symbol symbol = guess[place];
        ++occurrences[symbol];
        set(layout.byPlace(symbol, place), Placed, on);
        if (distinct) {
            set(layout.byPlace(symbol, place), Misplaced, -onWithCows);
            for (int before = 0; before < place; ++before) {
                set(layout.supplyAfter(symbol, before), Placed, on);
            }
        }
    }
    for (int copies = 0; copies < (distinct ? 1 : length); ++copies) {
        for (int symbol = 0; symbol < layout.symbols; ++symbol) {
            set(layout.byCopy(symbol, copies), copies < occurrences[symbol] ? Misplaced : Absent, onWithCows);
        }
    }
}

}  // namespace bullcow
