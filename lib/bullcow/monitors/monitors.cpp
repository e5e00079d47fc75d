#include "bullcow/monitors/monitors.h"

#include <array>
#include <cassert>
#include <utility>

namespace bullcow {

Monitors::Monitors(Rules rules, std::span<const Clue> clues)
    : rules_(std::move(rules)),
      layout_{.length = static_cast<std::size_t>(rules_.length()),
              .symbols = static_cast<std::size_t>(rules_.symbolCount())},
      blocks_(layout_.blocks()) {
    clues_.reserve(LaneBlock::kLanes / 3);
    requirements_.reserve(LaneBlock::kLanes);
    for (const Clue& clue : clues) {
        rules_.check(clue);
        add(clue);
    }
}

void Monitors::add(const Clue& clue) {
    addRequirements(rules_, clue, static_cast<int>(clues_.size()), requirements_);
    clues_.push_back(clue);
    if (requirements_.size() > layout_.rowBytes) {
        layout_.rowBytes *= 2;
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
    // A byte store may change any memory as far as the compiler knows, so the loops read only locals.
    const Requirement requirement = requirements_[lane];
    const auto [bull, shared, absent] = requirement.draws();
    const Code guess = clues_[requirement.clue].guess;
    const bool distinct = rules_.secrets().distinct;
    const int length = rules_.length();
    const Layout layout = layout_;
    std::int8_t* const column = lanesOf<std::int8_t>(blocks_.data()) + lane;
    const auto set = [=](std::size_t row, int value) {
        column[row * layout.rowBytes] = static_cast<std::int8_t>(on * value);
    };

    set(kCounts, requirement.count);
    set(kBullLanes, bull > 0 ? -1 : 0);
    set(kCopyLanes, bull == 0 ? -1 : 0);
    set(kMixedLanes, bull > 0 && absent > 0 ? -1 : 0);

    for (int place = length - 1, extraReach = 0; bull != 0 && place >= 0; --place) {
        set(Layout::extraReach(place), extraReach);
        if (guess[place] == kAnySymbol) {
            --extraReach;
            continue;
        }
        extraReach += distinct ? 0 : absent;
        set(layout.byPlace(guess[place], place), bull);
        for (int before = 0; distinct && shared + absent == 0 && before < place; ++before) {
            set(layout.laterBulls(guess[place], before), 1);
        }
    }

    // Every copy is absent, but for those that the guess has.
    const int mostCopies = distinct ? 1 : length;
    for (std::size_t row = layout.byCopy(0, 0); absent != 0 && row < layout.byCopy(0, mostCopies); ++row) {
        set(row, absent);
    }
    if (shared != absent) {
        std::array<std::uint8_t, kMaxSymbols> copies{};
        for (const Symbol symbol : guess) {
            if (copies[symbol] < mostCopies) {
                set(layout.byCopy(symbol, copies[symbol]++), shared);
            }
        }
    }
}

}  // namespace bullcow
