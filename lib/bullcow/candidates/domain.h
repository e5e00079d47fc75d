#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "bullcow/monitors/monitors.h"

namespace bullcow {

/// How many copies of each symbol.
using CopyCounts = std::array<std::int8_t, kMaxSymbols>;

/// The codes that a search looks among: which symbols each place may hold, and how many copies
/// of each symbol there may be. Narrow it to ask "does a candidate have 7 here?".
struct Domain {
    /// All that the rules allow, with the bounds on copies that the facts state outright.
    explicit Domain(const Monitors& monitors);

    [[nodiscard]] bool contains(const Code& code) const;

    std::array<SymbolSet, kMaxLength> symbolsAt{};
    CopyCounts fewestCopies{};
    CopyCounts mostCopies{};

    friend bool operator==(const Domain&, const Domain&) = default;
};

[[nodiscard]] inline bool tellsBulls(const Clue& clue) {
    return clue.kind == Clue::Kind::Scored || clue.kind == Clue::Kind::Bulls;
}

/// Two guesses that are much alike differ in their bulls only through the places where they
/// differ, which says more than either does alone. Rules out what that forbids, and returns
/// whether there was any. Where there is no candidate, it may leave a place with no symbol.
bool applyDifferences(std::span<const Clue> clues, Domain& domain);

}  // namespace bullcow
