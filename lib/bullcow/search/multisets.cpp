#include "bullcow/search/multisets.h"

#include <algorithm>

#include "bullcow/kernels/partition.h"
#include "bullcow/search/symmetry.h"

namespace bullcow {

Multisets::Multisets(const CodeSpace& guesses)
    : guesses_(guesses),
      sorted_(guesses),
      arrangements_(guesses, static_cast<std::size_t>(guesses.size())),
      starts_{0} {
    Code code = Code::filled(guesses.length);
    addFrom(0, 0, code);
}

double Multisets::count(const CodeSpace& guesses) {
    double multisets = 1;
    for (int place = 0; place < guesses.length; ++place) {
        multisets *= (guesses.symbolCount + (guesses.distinct ? -place : place)) / (place + 1.0);
    }
    return multisets;
}

void Multisets::addFrom(int place, int lowestSymbol, Code& code) {
    if (place < guesses_.length) {
        for (int symbol = lowestSymbol; symbol < guesses_.symbolCount; ++symbol) {
            code.set(place, symbol);
            addFrom(place + 1, guesses_.distinct ? symbol + 1 : symbol, code);
        }
        return;
    }
    Code arranged = code;
    do {
        if (arranged[0] != guesses_.barredFirst) {
            arrangements_.add(arranged);
        }
    } while (arranged.rearrange());
    if (arrangements_.size() > starts_.back()) {
        sorted_.add(code);
        symbols_.push_back(symbolsOf(code));
        starts_.push_back(arrangements_.size());
    }
}

// The secrets with t symbols present fall into at most t + 1 parts, by their bulls, and cost
// least if those are even. With all present, a probe has two scores fewer.
std::vector<Multisets::Bound> Multisets::boundsBelow(Cost limit, const ScoreIndex& index,
                                                     std::span<const Code> secrets, SecretIds candidates,
                                                     const PartCost& cost) const {
    const ScoreTable table(index, secrets, sorted_);
    const std::vector<std::uint32_t> counts = countPresent(table, candidates);
    std::vector<Cost> least(sorted_.size());
    std::vector<Cost> ofCount(candidates.size() + 1);
    for (int present = 0; present <= guesses_.length; ++present) {
        const int parts = present < guesses_.length ? present + 1 : std::max(1, present - 1);
        for (int count = 0; count < std::ssize(ofCount); ++count) {
            ofCount[count] = cost.ofEvenSplit(count, parts);
        }
        const std::uint32_t* const row = &counts[present * table.rowBytes()];
        for (std::size_t multiset = 0; multiset < least.size(); ++multiset) {
            least[multiset] = cost.combine(least[multiset], ofCount[row[multiset]]);
        }
    }
    const Symmetry deadSymbols(guesses_, symbolsIn(secrets, candidates));
    std::vector<Bound> bounds;
    for (int multiset = 0; multiset < sorted_.size(); ++multiset) {
        if (least[multiset] < limit && deadSymbols.keepsSymbols(symbols_[multiset])) {
            bounds.push_back(
                {.first = starts_[multiset], .end = starts_[multiset + 1], .least = least[multiset]});
        }
    }
    return bounds;
}

}  // namespace bullcow
