#include "bullcow/listed/multisets.h"

#include <algorithm>
#include <utility>

#include "bullcow/kernels/partition.h"
#include "bullcow/listed/symmetry.h"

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
    const std::size_t sizes = candidates.size() + 1;
    std::vector<Cost> ofCount((guesses_.length + 1) * sizes);
    for (int present = 0; present <= guesses_.length; ++present) {
        const int parts = present < guesses_.length ? present + 1 : std::max(1, present - 1);
        for (int count = 0; std::cmp_less(count, sizes); ++count) {
            ofCount[(present * sizes) + count] = cost.ofEvenSplit(count, parts);
        }
    }
    const auto leastOf = [&, stride = table.rowBytes(), length = guesses_.length](int multiset) {
        Cost sum = 0;
        Cost largest = 0;
        for (int present = 0; present <= length; ++present) {
            const Cost ofClass = ofCount[(present * sizes) + counts[(present * stride) + multiset]];
            sum += ofClass;
            largest = std::max(largest, ofClass);
        }
        return cost.sums() ? sum : largest;
    };
    const Symmetry deadSymbols(guesses_, symbolsIn(secrets, candidates));
    std::vector<Bound> bounds(sorted_.size() + 1);
    std::size_t kept = 0;  // each is written and only some are kept, which spares a branch
    for (int multiset = 0; multiset < sorted_.size(); ++multiset) {
        if (deadSymbols.keepsSymbols(symbols_[multiset])) {
            bounds[kept] = {
                .first = starts_[multiset], .end = starts_[multiset + 1], .least = leastOf(multiset)};
            kept += static_cast<std::size_t>(bounds[kept].least < limit);
        }
    }
    bounds.resize(kept);
    return bounds;
}

}  // namespace bullcow
