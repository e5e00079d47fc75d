#include "bullcow/candidates/domain.h"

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

// A count of cows alone says so little about each pick that a search would be slow to find these
// two mistakes: too many cows for the guess, and another count for the same guess.
bool couldHaveCows(const Clue& clue, std::span<const Clue> others) {
    const Code& guess = clue.guess;
    const auto crowdsThemOut = [&](Symbol symbol) {
        return clue.score.cows > 2 * (guess.length() - countOccurrences(guess, symbol));
    };
    const auto differs = [&](const Clue& other) {
        return (other.kind == Clue::Kind::Scored || other.kind == Clue::Kind::Cows) && other.guess == guess &&
               other.score.cows != clue.score.cows;
    };
    return std::ranges::none_of(guess, crowdsThemOut) && std::ranges::none_of(others, differs);
}

}  // namespace

Domain::Domain(const Monitors& monitors) {
    const CodeSpace& space = monitors.rules().secrets();
    for (int place = 0; place < space.length; ++place) {
        symbolsAt[place] = space.symbolsAt(place);
    }
    mostCopies.fill(static_cast<std::int8_t>(space.distinct ? 1 : space.length));
    for (const Clue& clue : monitors.clues()) {
        if (clue.kind == Clue::Kind::Without) {
            for (const Symbol symbol : clue.guess) {
                mostCopies[symbol] = 0;
            }
        } else if (clue.kind == Clue::Kind::With) {
            CopyCounts copies{};
            for (const Symbol symbol : clue.guess) {
                fewestCopies[symbol] = std::max(fewestCopies[symbol], ++copies[symbol]);
            }
        }
    }
}

bool Domain::contains(const Code& code) const {
    CopyCounts copies{};
    for (int place = 0; place < code.length(); ++place) {
        if (!symbolsAt[place].contains(code[place]) || ++copies[code[place]] > mostCopies[code[place]]) {
            return false;
        }
    }
    return std::ranges::equal(copies, fewestCopies, std::greater_equal());
}

bool applyDifferences(std::span<const Clue> clues, Domain& domain) {
    // Each clue is set beside this many earlier ones, which in a game that was really played is all
    // of them. The limit keeps thousands of clues quick; see analyzeAnyClues.
    constexpr std::size_t kMostPairs = 100'000;
    const std::size_t reach = kMostPairs / std::max<std::size_t>(clues.size(), 1);
    const Domain before = domain;
    for (std::size_t index = 0; index < clues.size(); ++index) {
        const Clue& one = clues[index];
        if (one.kind == Clue::Kind::Cows &&
            !couldHaveCows(
                one,
                clues.first(std::min(clues.size(), index + reach)).subspan(index - std::min(index, reach)))) {
            domain.symbolsAt.front() = {};
        }
        for (const Clue& other : clues.first(index).last(std::min(index, reach))) {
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
