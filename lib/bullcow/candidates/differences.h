#pragma once

#include <span>

#include "bullcow/candidates/domain.h"
#include "bullcow/game/clue.h"

namespace bullcow {

[[nodiscard]] inline bool tellsBulls(const Clue& clue) {
    return clue.kind == Clue::Kind::Scored || clue.kind == Clue::Kind::Bulls;
}

/// Two guesses that are much alike differ in their bulls only through the places where they
/// differ, which says more than either does alone. Rules out what that forbids, and returns
/// whether there was any. Where there is no candidate, it may leave a place with no symbol.
bool applyDifferences(std::span<const Clue> clues, Domain& domain);

}  // namespace bullcow
