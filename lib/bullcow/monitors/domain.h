#pragma once

#include <array>
#include <cstdint>

#include "bullcow/game/code.h"
#include "bullcow/game/code_space.h"
#include "bullcow/game/symbol_set.h"

namespace bullcow {

/// How many copies of each symbol.
using CopyCounts = std::array<std::int8_t, kMaxSymbols>;

/// The codes that a search looks among: which symbols each place may hold, and how many copies
/// of each symbol there may be. Narrow it to ask "does a candidate have 7 here?".
struct Domain {
    explicit Domain(const CodeSpace& space) {
        for (int place = 0; place < space.length; ++place) {
            symbolsAt[place] = space.symbolsAt(place);
        }
        mostCopies.fill(static_cast<std::int8_t>(space.distinct ? 1 : space.length));
    }

    std::array<SymbolSet, kMaxLength> symbolsAt{};
    CopyCounts fewestCopies{};
    CopyCounts mostCopies{};

    friend bool operator==(const Domain&, const Domain&) = default;
};

}  // namespace bullcow
