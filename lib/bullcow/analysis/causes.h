#pragma once

#include <cstdint>
#include <span>

#include "bullcow/analysis/diagnosis.h"

// The causes that a diagnosis weighs.
//
// How likely each one is follows Bayes' rule: how often people make that mistake, times the
// share of all secrets for which it would have led to exactly these clues.

namespace bullcow {

/// The larger this is, the more rarely a person tells the one score for the other.
[[nodiscard]] int slipDistance(Score told, Score right);

/// `codes` is the number of secrets that the explanation allows. `tellable` holds every
/// score that the row could have told. Only ratios of these likelihoods mean anything.
[[nodiscard]] double likelihoodOfSlip(const Rules& rules, const Clue& told, std::span<const Score> tellable,
                                      Score right, std::uint64_t codes);
[[nodiscard]] double likelihoodOfMixUp(MixUp mixUp, const Rules& rules, const Reading& meant,
                                       std::uint64_t codes);

/// Sorts them, likeliest first, turns their likelihoods into chances, and returns how many to show.
std::size_t rankExplanations(std::span<Explanation> explanations);

/// Tries every mix-up, and enters it in the diagnosis unless it is ruled out. An explanation's
/// `chance` is its likelihood, for rankExplanations.
void findMixUps(const Rules& rules, std::span<const Clue> clues, const std::stop_token& stop,
                Diagnosis& diagnosis);

}  // namespace bullcow
