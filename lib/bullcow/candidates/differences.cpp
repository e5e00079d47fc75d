#include "bullcow/candidates/differences.h"

#include <algorithm>

namespace bullcow {
namespace {

/// The bulls that a pick gives one guess, less those that it gives the other: -1, 0 or 1.
int gain(const Clue& one, const Clue& other, int symbol, int place) {
    return static_cast<int>(one.guess[place] == symbol) - static_cast<int>(other.guess[place] == symbol);
}

// A pick stays if the other places, at their extremes, could make up the rest of the difference.
void boundGains(const Clue& one, const Clue& other, PlaceSet differing, Domain& domain) {
    const auto least = [&](int place) {
        const SymbolSet symbols = domain.symbolsAt[place];
        return symbols.contains(other.guess[place])
                   ? -1
                   : static_cast<int>(symbols == SymbolSet::only(one.guess[place]));
    };
    const auto most = [&](int place) {
        const SymbolSet symbols = domain.symbolsAt[place];
        return symbols.contains(one.guess[place])
                   ? 1
                   : -static_cast<int>(symbols == SymbolSet::only(other.guess[place]));
    };
    int roomBelow = one.score.bulls - other.score.bulls;
    int roomAbove = -roomBelow;
    for (const int place : differing) {
        roomBelow -= least(place);
        roomAbove += most(place);
    }
    if (std::min(roomBelow, roomAbove) >= 2) {
        return;
    }
    for (const int place : differing) {
        const int low = most(place) - roomAbove;
        const int high = least(place) + roomBelow;
        const auto ifWithin = [&](int value, SymbolSet symbols) {
            return low <= value && value <= high ? symbols : SymbolSet();
        };
        const SymbolSet up = SymbolSet::only(one.guess[place]);
        const SymbolSet down = SymbolSet::only(other.guess[place]);
        SymbolSet& symbols = domain.symbolsAt[place];
        symbols = symbols & (ifWithin(1, up) | ifWithin(-1, down) | ifWithin(0, symbols - up - down));
    }
}

// Tries every pair of picks, since after a swap it matters that a symbol may be in one place only.
void tryPairs(const Clue& one, const Clue& other, PlaceSet differing, Domain& domain) {
    const int left = differing.lowest();
    const int right = (differing - PlaceSet::only(left)).lowest();
    SymbolSet keptLeft;
    SymbolSet keptRight;
    for (const int first : domain.symbolsAt[left]) {
        for (const int second : domain.symbolsAt[right]) {
            if ((first != second || domain.mostCopies[first] > 1) &&
                gain(one, other, first, left) + gain(one, other, second, right) ==
                    one.score.bulls - other.score.bulls) {
                keptLeft.insert(first);
                keptRight.insert(second);
            }
        }
    }
    domain.symbolsAt[left] = keptLeft;
    domain.symbolsAt[right] = keptRight;
}

}  // namespace

bool applyDifferences(std::span<const Clue> clues, Domain& domain) {
    // Keeps the work linear in the clues. No game that this library plays is so long.
    constexpr std::size_t kReach = 300;
    const Domain before = domain;
    for (std::size_t index = 1; index < clues.size(); ++index) {
        const Clue& one = clues[index];
        for (const Clue& other : clues.first(index).last(std::min(index, kReach))) {
            if (!tellsBulls(one) || !tellsBulls(other)) {
                continue;
            }
            PlaceSet differing;
            for (int place = 0; place < one.guess.length(); ++place) {
                differing.insertIf(one.guess[place] != other.guess[place], place);
            }
            if (differing.size() == 2) {
                tryPairs(one, other, differing, domain);
            } else {
                boundGains(one, other, differing, domain);
            }
        }
    }
    return domain != before;
}

}  // namespace bullcow
