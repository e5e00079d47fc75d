#pragma once

#include <stop_token>

#include "bullcow/kernels/part_cost.h"
#include "bullcow/listed/listed_game.h"
#include "bullcow/listed/symmetry.h"

namespace bullcow {

/// What cheapestGuess returns, for a game that counts cows and has no word list.
///
/// All arrangements of a multiset of symbols get the same bulls + cows from a secret. So a multiset
/// sorts the candidates into *classes*, and its arrangements differ only in how their bulls split each
/// class. If even splits would cost too much, no arrangement is looked at. That is so for most.
[[nodiscard]] Code searchMultisets(const ListedGame& game, SecretIds candidates, const PartCost& cost,
                                   const Symmetry& symmetry, const std::stop_token& stop);

}  // namespace bullcow
