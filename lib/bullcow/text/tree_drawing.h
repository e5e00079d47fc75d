#pragma once

#include <optional>
#include <ostream>

#include "bullcow/tree/strategy_tree.h"

// A strategy for people to look at. `depth` is how many guesses deep to go: 1 or more, or all.

namespace bullcow {

/// A Graphviz digraph: guesses are nodes, and scores are edges.
void drawGraph(std::ostream& out, const Strategy& strategy, std::optional<int> depth = std::nullopt);

/// An indented sheet to play from: under each guess, a line for each score with the next guess.
void drawSheet(std::ostream& out, const Strategy& strategy, std::optional<int> depth = std::nullopt);

}  // namespace bullcow
