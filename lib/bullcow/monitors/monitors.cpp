#include "bullcow/monitors/monitors.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

namespace bullcow {

/// The lane of one Requirement in all rows. It holds its own copy of the layout, because a byte
/// store could change the original as far as the compiler knows.
struct Monitors::Column {
    Layout layout;
    std::int8_t* top;
    int on;

    void set(std::size_t row, int value) const { top[row] = static_cast<std::int8_t>(on * value); }

    void writeBulls(const Code& guess, int draw) const {
        for (std::size_t place = 0; place < layout.length; ++place) {
            if (const Symbol symbol = guess.begin()[place]; symbol != kAnySymbol) {
                set(layout.byPlace(symbol, place), draw);
            }
        }
    }

    void writeReach(const Code& guess, bool distinct, bool countsAbsent) const {
        const bool bySymbol = distinct && !countsAbsent;
        int extra = 0;
        for (int place = guess.length() - 1; place > 0; --place) {
            const Symbol symbol = guess[place];
            extra += symbol == kAnySymbol || bySymbol ? -1 : static_cast<int>(countsAbsent && !distinct);
            set(layout.extraReach(place - 1), extra);
            for (int before = 0; bySymbol && symbol != kAnySymbol && before < place; ++before) {
                set(layout.laterBulls(symbol, before), 1);
            }
        }
    }

    // Every copy is absent, but for those that the guess has.
    void writeCopies(const Code& guess, const CodeSpace& space, int shared, int absent) const {
        const int lastCopy = space.distinct ? 0 : space.length - 1;
        const int symbols = space.symbolCount;
        for (int copies = 0; absent != 0 && copies <= lastCopy; ++copies) {
            for (int symbol = 0; symbol < symbols; ++symbol) {
                set(layout.byCopy(symbol, copies), absent);
            }
        }
        if (on == 0 && absent != 0) {
            return;  // all are wiped already
        }
        std::array<std::uint8_t, kMaxSymbols> copies{};
        for (const Symbol symbol : guess) {
            set(layout.byCopy(symbol, lastCopy == 0 ? 0 : std::min<int>(copies[symbol]++, lastCopy)), shared);
        }
    }
};

Monitors::Monitors(Rules rules, std::span<const Clue> clues)
    : rules_(std::move(rules)), layout_(rules_.secrets(), LaneBlock::kLanes), blocks_(layout_.blocks()) {
    clues_.reserve(LaneBlock::kLanes / 3);
    requirements_.reserve(LaneBlock::kLanes);
    for (const Clue& clue : clues) {
        rules_.check(clue);
        addRequirements(rules_, clue, static_cast<int>(clues_.size()), requirements_);
        clues_.push_back(clue);
    }
    writeNewLanes();
}

void Monitors::add(const Clue& clue) {
    addRequirements(rules_, clue, static_cast<int>(clues_.size()), requirements_);
    clues_.push_back(clue);
    writeNewLanes();
}

void Monitors::writeNewLanes() {
    if (requirements_.size() > layout_.rowBytes) {
        // With an odd number of blocks in a row, a lane's bytes do not all compete for one cache set.
        const std::size_t blocks = std::max(2 * layout_.rowBytes, requirements_.size()) / LaneBlock::kLanes;
        layout_ = Layout(rules_.secrets(), ((blocks + 1) | 1U) * LaneBlock::kLanes);
        blocks_.assign(layout_.blocks(), {});
        laneCount_ = 0;
    }
    while (laneCount_ < std::ssize(requirements_)) {
        write(laneCount_++, 1);
    }
}

void Monitors::removeLast() {
    assert(!clues_.empty());
    while (laneCount_ > 0 && requirements_.back().clue + 1 == std::ssize(clues_)) {
        write(--laneCount_, 0);
        requirements_.pop_back();
    }
    clues_.pop_back();
}

// Enters a Requirement in its lane of every row (on = 1), or wipes it out (on = 0).
void Monitors::write(int lane, int on) {
    const Requirement requirement = requirements_[lane];
    const auto [bull, shared, absent] = requirement.draws();
    const Code& guess = guessOf(lane);
    const Column column{.layout = layout_, .top = lanesOf<std::int8_t>(blocks_.data()) + lane, .on = on};

    column.set(column.layout.single(kCounts), requirement.count);
    if (bull > 0) {
        column.set(column.layout.single(kBullLanes), -1);
        column.set(column.layout.single(kMixedLanes), -absent);
    } else if (bull == 0) {
        column.set(column.layout.single(kCopyLanes), -1);
    }
    if (bull != 0) {
        column.writeBulls(guess, bull);
    }
    if (bull > 0) {
        column.writeReach(guess, rules_.secrets().distinct, absent != 0);
    }
    if (shared != absent) {
        column.writeCopies(guess, rules_.secrets(), shared, absent);
    }
}

}  // namespace bullcow
