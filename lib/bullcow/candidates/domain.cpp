#include "bullcow/candidates/domain.h"

#include <algorithm>

namespace bullcow {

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

}  // namespace bullcow
