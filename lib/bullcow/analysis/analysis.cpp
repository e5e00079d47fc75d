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

std::vector<TurnReview> reviewGame(const Rules& rules, std::span<const Clue> turns,
                                   const std::stop_token& stop) {
    CensusOptions quick{.listed = 0, .stop = stop};
    quick.stepsToSettle = quick.steps;
    const std::vector<Count> counts =
        countAfterEachClue(rules, turns, takeCensus(rules, turns, quick).count, stop);
    std::vector<TurnReview> reviews;
    reviews.reserve(turns.size());
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
        reviews.push_back(
            {.left = counts[turn],
             .candidate = !turns[turn].isFact() && rules.fits(turns[turn].guess, turns.first(turn))});
    }
    return reviews;
}

}  // namespace bullcow
