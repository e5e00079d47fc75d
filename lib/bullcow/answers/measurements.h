#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bullcow/answers/json.h"
#include "bullcow/referee/tournament.h"
#include "bullcow/search/optimize.h"
#include "bullcow/tree/checker.h"

// The answers about whole strategies. docs/measuring.md lists their keys.

namespace bullcow {

/// One row of `bench`.
[[nodiscard]] Json benchAnswer(const Rules& rules, std::string_view strategy, const TournamentResult& result,
                               double seconds);

/// More keys for that row: its distance from the lowest possible average, and its hardest secrets.
[[nodiscard]] Json comparisonAnswer(const Rules& rules, const TournamentResult& result,
                                    std::optional<double> optimum);

/// `file` is where the tree was saved.
[[nodiscard]] Json optimizeAnswer(const OptimizeResult& result, const std::optional<std::string>& file,
                                  double seconds);

/// `optimal` is left out if nobody asked.
[[nodiscard]] Json verifyAnswer(const Rules& rules, const Verdict& verdict, std::optional<bool> optimal = {});

}  // namespace bullcow
