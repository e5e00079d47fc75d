#pragma once

#include <ostream>
#include <span>

#include "bullcow/answers/position.h"
#include "bullcow/text/clue_text.h"
#include "solver/cli/output/style.h"

// The text of `analyze`, in two parts, so that the answer need not wait for the extras. Clues with
// hints in words are a riddle: they were nobody's moves, so they get no review.

namespace bullcow::cli {

void printAnswer(std::ostream& out, const Style& style, const Findings& findings,
                 std::span<const Hint> hints);
void printExtras(std::ostream& out, const Style& style, const Findings& findings,
                 std::span<const Hint> hints);

}  // namespace bullcow::cli
