#include "bullcow/monitors/monitors.h"

#include <cassert>
#include <utility>

#include "bullcow/game/symbol_set.h"

namespace bullcow {

Monitors::Monitors(Rules rules, std::span<const Clue> clues) : rules_(std::move(rules)), blocks_(rowCount()) {
    clues_.reserve(LaneBlock::kLanes / Requirement::kKinds);
    for (const Clue& clue : clues) {
        add(clue);
    }
}

void Monitors::add(const Clue& clue) {
    rules_.check(clue);
    clues_.push_back(clue);
    const int last = static_cast<int>(clues_.size()) - 1;
    if (std::cmp_greater(laneCount(), blocksPerRow_ * LaneBlock::kLanes)) {
        blocksPerRow_ *= 2;
        blocks_.assign(rowCount() * blocksPerRow_, {});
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
void Monitors::write(int clue, std::int8_t on) {
    using enum Requirement::Kind;
    const auto [guess, score] = clues_[clue];
    const int length = rules_.length();
    const int symbols = rules_.symbolCount();
    const bool distinct = rules_.secrets().distinct;

    // Byte stores may alias anything, so all that the loops need is held in locals.
    std::int8_t* const lanes = blocks_.front().lanes.data() + Requirement{.clue = clue}.lane();
    const std::size_t stride = blocksPerRow_ * LaneBlock::kLanes;
    const auto set = [=](int row, Requirement::Kind kind, int value = 1) {
        lanes[(row * stride) + kind] = static_cast<std::int8_t>(value * on);
    };
    const auto cell = [=](int table, int symbol, int index) { return table + (index * symbols) + symbol; };
    const int byPlace = placeRow(0, 0);
    const int byCopy = copyRow(0, 0);
    const int supply = supplyRow(0, 0);

    set(Placed, Placed, -1);
    set(kNeededRow, Placed, score.bulls);
    for (int place = 0; place < length; ++place) {
        set(cell(byPlace, guess[place], place), Placed);
        for (int before = 0; distinct && before < place; ++before) {
            set(cell(supply, guess[place], before), Placed);
        }
    }
    if (rules_.variant().bullsOnly) {
        return;
    }

    set(Misplaced, Misplaced, -1);
    set(Absent, Absent, -1);
    set(kNeededRow, Misplaced, distinct ? score.cows : score.bulls + score.cows);
    set(kNeededRow, Absent, length - score.bulls - score.cows);
    std::array<int, kMaxSymbols> occurrences{};
    for (const Symbol symbol : guess) {
        ++occurrences[symbol];
    }
    for (int symbol = 0; symbol < symbols; ++symbol) {
        if (distinct) {
            const bool present = occurrences[symbol] > 0;
            set(cell(byCopy, symbol, 0), Absent, static_cast<int>(!present));
            for (int place = 0; place < length; ++place) {
                set(cell(byPlace, symbol, place), Misplaced, static_cast<int>(present) - static_cast<int>(guess[place] == symbol));
                set(cell(supply, symbol, place), present ? Misplaced : Absent);
            }
        } else {
            for (int copies = 0; copies < length; ++copies) {
                set(cell(byCopy, symbol, copies), copies < occurrences[symbol] ? Misplaced : Absent);
            }
        }
    }
}

}  // namespace bullcow
