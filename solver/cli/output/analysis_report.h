#pragma once

#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "bullcow/analysis/advice.h"
#include "bullcow/analysis/analysis.h"
#include "bullcow/game/rules.h"
#include "solver/cli/output/clue_report.h"
#include "solver/cli/output/record.h"
#include "solver/cli/output/style.h"

namespace bullcow::cli {

/// All that `analyze` found out.
struct Findings {
    Rules rules;
    std::vector<Clue> clues;
    Analysis analysis;
    std::vector<RowReview> rows;
    std::string strategy;
    std::optional<Code> next;
    std::vector<RankedGuess> ranking;
    std::optional<Code> secret;  ///< if the user told it
};

void printFindings(std::ostream& out, Format format, const Style& style, const Findings& findings);

}  // namespace bullcow::cli
