#include <algorithm>
#include <functional>

#include "bullcow/candidates/candidates.h"

namespace bullcow {
namespace {

// Going from the left is a slow way to learn that a short prefix is a dead end. The search in free
// order tells much sooner, but costs more to start. So it is asked only while at least this many
// codes share the prefix. Tuned by monitorsWithRepeats and monitorsBesidePlain.
constexpr double kManyCodes = 1e6;
constexpr double kManyDistinctCodes = 1e7;

int placesThatLookAhead(const Monitors& monitors) {
    const CodeSpace& space = monitors.rules().secrets();
    const double many = space.distinct ? kManyDistinctCodes : kManyCodes;
    double codes = 1;
    int place = space.length - 1;
    for (; place > 0 && codes < many; --place) {
        codes *= space.distinct ? space.symbolCount - place : space.symbolCount;
    }
    return codes < many || space.words || monitors.clues().empty() ? 0 : place + 1;
}

}  // namespace

std::optional<Code> firstCandidate(const Monitors& monitors, const Code* from, const std::stop_token& stop,
                                   Observer* observer) {
    throwIfStopped(stop);
    std::optional<Code> witness;  // the last candidate that a look ahead found
    const auto canBeCompleted = [&](const Code& code, int filled) {
        if (witness && std::equal(code.begin(), code.begin() + filled, witness->begin())) {
            return true;
        }
        Domain domain(monitors);
        for (int place = 0; place < filled; ++place) {
            domain.symbolsAt[place] = SymbolSet::only(code[place]);
        }
        Random random(0);
        Budget budget(Budget::kUnlimited, stop);
        const std::optional<Code> found = findCandidate(monitors, domain, random, budget).code;
        witness = found ? found : witness;
        return found.has_value();
    };
    return backtrack(monitors, {.from = from,
                                .lookAheadPlaces = placesThatLookAhead(monitors),
                                .canBeCompleted = std::cref(canBeCompleted),
                                .observer = observer});
}

}  // namespace bullcow
