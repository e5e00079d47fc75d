#pragma once

#include <span>
#include <stop_token>

#include "bullcow/analysis/diagnosis.h"

namespace bullcow {

/// Tries every mix-up, and enters it in the diagnosis unless it is ruled out. An explanation's
/// `chance` is its likelihood, for rankExplanations.
void findMixUps(const Rules& rules, std::span<const Clue> clues, const std::stop_token& stop,
                Diagnosis& diagnosis);

}  // namespace bullcow
