#pragma once

#include <optional>
#include <ostream>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>

#include "bullcow/analysis/advice.h"
#include "bullcow/analysis/census.h"
#include "bullcow/analysis/diagnosis.h"
#include "bullcow/game/rules.h"
#include "solver/cli/output/layout.h"
#include "solver/cli/output/style.h"

namespace bullcow::cli {

/// What there is to say about one row, looking back.
struct RowReview {
    Count left;
    bool candidate = false;
    std::optional<GuessCost> cost;
};

/// Adds what each guess cost against the best one, as far as the game's size and the stop allow.
void addCosts(std::span<RowReview> reviews, const Rules& rules, std::span<const Clue> clues,
              const std::stop_token& stop);

struct MixUpWords {
    std::string_view key;        ///< for programs
    std::string_view condition;  ///< ends "The clues would fit if"
};

[[nodiscard]] MixUpWords wordsFor(MixUp mixUp);

/// `1 code fits`, `At least 5,040 codes fit`.
[[nodiscard]] std::string codesThatFit(const Count& count);

/// Tells a person about a list of clues. Rows are shown counted from 1.
class ClueReport {
public:
    ClueReport(std::ostream& out, Style style, Rules rules);

    [[nodiscard]] const Speller& spell() const { return spell_; }

    /// The guess, and whether it is a probe.
    [[nodiscard]] std::string describeGuess(const Code& guess, std::span<const Clue> clues) const;

    void printRows(std::span<const Clue> clues) const;
    void printReview(std::span<const Clue> clues, std::span<const RowReview> reviews) const;
    void printCensus(const Census& census) const;
    void printDiagnosis(std::span<const Clue> clues, const Diagnosis& diagnosis) const;

    /// Each row that the secret would have scored otherwise, beside its right score.
    void printWrongRows(std::span<const Clue> clues, const Code& secret) const;

private:
    [[nodiscard]] Row cells(std::span<const Clue> clues, std::size_t row) const;
    [[nodiscard]] std::string describeCost(const GuessCost& cost) const;
    void printSuspects(std::span<const Clue> clues, std::span<const Suspect> suspects) const;

    std::ostream& out_;
    Style style_;
    Rules rules_;
    Speller spell_;
};

}  // namespace bullcow::cli
