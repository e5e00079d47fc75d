#pragma once

#include <ostream>
#include <span>
#include <string>

#include "bullcow/analysis/census.h"
#include "bullcow/analysis/diagnosis.h"
#include "bullcow/answers/review.h"
#include "bullcow/answers/wording.h"
#include "bullcow/game/rules.h"
#include "bullcow/text/clue_text.h"
#include "solver/cli/output/layout.h"
#include "solver/cli/output/style.h"

namespace bullcow::cli {

/// Tells a person about a list of clues.
class ClueReport {
public:
    ClueReport(std::ostream& out, Style style, const Rules& rules)
        : out_(out), style_(style), rules_(rules), alphabet_(style.painted(rules.alphabet())) {}

    [[nodiscard]] std::string spell(const Code& code) const { return alphabet_.spell(code); }

    /// The guess, and whether it is a probe.
    [[nodiscard]] std::string describeGuess(const Code& guess, std::span<const Clue> clues) const;

    void printRows(std::span<const Clue> clues) const;
    void printReview(std::span<const Clue> clues, std::span<const ClueReview> reviews) const;

    /// Each hint in words, beside the score that it was read as.
    void printHints(std::span<const Clue> clues, std::span<const Hint> hints) const;

    void printCensus(const Census& census) const;
    void printDiagnosis(std::span<const Clue> clues, const Diagnosis& diagnosis) const;

    /// Each clue that the secret does not fit, and the right score for it.
    void printWrongRows(std::span<const Clue> clues, const Code& secret) const;

private:
    [[nodiscard]] std::vector<Row> rowsOf(std::span<const Clue> clues) const;
    [[nodiscard]] std::string describeCost(const GuessCost& cost) const;

    std::ostream& out_;
    Style style_;
    Rules rules_;
    Alphabet alphabet_;  // painted
};

}  // namespace bullcow::cli
