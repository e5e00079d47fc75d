#pragma once

#include <cstdint>
#include <vector>

#include "bullcow/game/code.h"
#include "bullcow/monitors/requirement.h"

// The Monitors and their search as plain data, for those who show them. Places count from 0, and
// a Requirement is named by its index in MonitorTable::requirements.

namespace bullcow {

struct MonitorTable {
    struct Cell {
        std::vector<int> drawsOn;  ///< for the first copy of the symbol; a later one may differ
        bool ruledOut = false;     ///< by the rules, or by a Requirement whose count is 0
    };

    std::vector<Requirement> requirements;    ///< in the order of their clues
    std::vector<std::vector<Cell>> monitors;  ///< by symbol, then by place
};

/// One event of the backtracking search.
struct SearchStep {
    enum class Kind : std::uint8_t {
        Pick,        ///< the Monitor allows the pick, and the search makes it
        UsedUp,      ///< it refuses: the pick would draw on `refusedBy`, which has too little left
        OutOfReach,  ///< it refuses: the later places could not give what `refusedBy` would still need
        LookAhead,   ///< it allows the pick, but a look ahead shows that no candidate starts this way
        DeadEnd,     ///< no symbol is left to try in this place
        StepBack,    ///< the search takes the pick back
    };

    Kind kind = Kind::Pick;
    int place = 0;
    Symbol symbol = 0;         ///< 0 in a dead end
    std::vector<int> drawsOn;  ///< what the pick draws on, would draw on, or gives back
    int refusedBy = -1;        ///< for UsedUp and OutOfReach
    Code prefix;               ///< the picks that stand after this step
    std::vector<int> left;     ///< what each Requirement still needs after this step
};

}  // namespace bullcow
