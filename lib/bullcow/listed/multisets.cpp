#include "bullcow/listed/multisets.h"

#include <bit>
#include <map>
#include <tuple>
#include <utility>

namespace bullcow {
namespace {

/// Steps to the next code whose symbols never fall, or always rise. False after the last.
bool advance(Code& code, int symbols, int rise) {
    for (int place = code.length() - 1, highest = symbols - 1; place >= 0; --place, highest -= rise) {
        if (code[place] < highest) {
            for (int symbol = code[place] + 1; place < code.length(); symbol += rise) {
                code.set(place++, symbol);
            }
            return true;
        }
    }
    return false;
}

}  // namespace

Multisets::Multisets(const CodeSpace& guesses)
    : digitBits_(static_cast<int>(std::bit_width(guesses.symbolCount - 1U))),
      copies_(guesses.length, guesses.symbolCount + 1, count(guesses, guesses.symbolCount)),
      arrangements_(guesses) {
    const int rise = guesses.distinct ? 1 : 0;
    Code lowest;
    for (int place = 0; place < guesses.length; ++place) {
        lowest.append(place * rise);
    }
    std::map<Code, std::pair<int, int>> ranges;
    list_.reserve(count(guesses, guesses.symbolCount));
    do {
        copies_.set(list_.size(), {lowest.begin(), lowest.end()});
        Multiset& multiset = list_.emplace_back();
        Code pattern = lowest;
        for (int place = 0, position = 0; place < guesses.length; ++place) {
            position += place > 0 && lowest[place] != lowest[place - 1] ? 1 : 0;
            multiset.symbols.at(position) = lowest[place];
            multiset.lowest = (multiset.lowest << digitBits_) | lowest[place];
            pattern.set(place, position);
        }
        const auto [range, isNew] = ranges.try_emplace(pattern);
        if (isNew) {
            range->second.first = arrangements_.size();
            do {
                arrangements_.add(pattern);
            } while (pattern.rearrange());
            range->second.second = arrangements_.size();
            while (arrangements_.size() % LaneBlock::kLanes != 0) {
                arrangements_.add(pattern);
            }
        }
        std::tie(multiset.first, multiset.end) = range->second;
    } while (advance(lowest, guesses.symbolCount, rise));
}

int Multisets::count(const CodeSpace& guesses, int symbols) {
    int multisets = 1;
    for (int place = 0; place < guesses.length; ++place) {
        multisets = multisets * (symbols + (guesses.distinct ? -place : place)) / (place + 1);
    }
    return multisets;
}

double Multisets::mostArrangements(const CodeSpace& guesses) {
    double arrangements = 1;
    for (int place = 0, copies = 1; place < guesses.length; ++place) {
        copies += place == copies * guesses.symbolCount ? 1 : 0;
        arrangements *= (place + 1.0) / copies;
    }
    return arrangements;
}

}  // namespace bullcow
