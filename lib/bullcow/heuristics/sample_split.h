#pragma once

#include <cstdint>
#include <span>
#include <stop_token>

#include "bullcow/game/random.h"
#include "bullcow/game/rules.h"

namespace bullcow {

/// A guess that splits some candidates well, in a game whose guesses are too many to scan. It
/// climbs from the best of the candidates, a changed place or a swap at a time, towards more entropy.
/// `complete` says that there are no other candidates, so that one of these may win at once.
[[nodiscard]] Code splitSample(const Rules& rules, std::span<const Code> candidates, bool complete,
                               bool consistent, Random& random, const std::stop_token& stop);

}  // namespace bullcow
