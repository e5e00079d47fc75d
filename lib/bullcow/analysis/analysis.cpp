#include "bullcow/analysis/analysis.h"

#include <algorithm>
#include <cstddef>

namespace bullcow {

Analysis analyze(const Rules& rules, std::span<const Clue> clues, const CensusOptions& options) {
    // A short list that is complete settles what is certain without another search.
    constexpr std::size_t kFewestListed = 200;
    CensusOptions longerList = options;
    longerList.listed = std::max(options.listed, kFewestListed);

    Analysis analysis{.census = takeCensus(rules, clues, longerList)};
    Census& census = analysis.census;
    analysis.certainties = findCertainties(rules, clues, census, options.stop);
    census.codes.resize(std::min(census.codes.size(), options.listed));
    if (census.count.is(0)) {
        analysis.diagnosis = diagnose(rules, clues, options.stop);
    }
    analysis.countAfter = countAfterEachClue(rules, clues, census.count, options.stop);
    return analysis;
}

}  // namespace bullcow
