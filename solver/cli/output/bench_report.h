#pragma once

#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <vector>

#include "bullcow/referee/tournament.h"
#include "solver/cli/output/layout.h"
#include "solver/cli/output/style.h"
#include "solver/cli/system/clock.h"

namespace bullcow::cli {

/// One player in one game.
struct Measurement {
    Rules rules;
    std::string player;
    TournamentResult result;
    Seconds time{};
    std::optional<double> optimum;  ///< the lowest average that is possible
};

/// Prints each measurement as it comes, so that a long run that is cut short still shows them.
class BenchReport {
public:
    struct Parts {
        bool histograms = false;    ///< in full and at the end, instead of a sketch in each row
        bool symbolCounts = false;  ///< a column for them, and a table of averages at the end
        bool comparison = false;    ///< the distance from the optimum, and the hardest secrets
    };

    BenchReport(std::ostream& out, Format format, Style style, Parts parts);

    /// Makes room in the table for a row that will come.
    void expect(const std::string& player, std::uint64_t games);

    void add(Measurement measurement);
    void finish() const;

    [[nodiscard]] std::span<const Measurement> measurements() const { return measurements_; }

private:
    /// Empties the cells of the columns that this report does not have.
    [[nodiscard]] Row shown(Row row) const;
    void writeAnswer(const Measurement& measurement);
    void printAverages() const;
    void printComparison(const Measurement& measurement) const;

    std::ostream& out_;
    Format format_;
    Style style_;
    Parts parts_;
    Table table_;
    AnswerWriter answers_;
    std::vector<Measurement> measurements_;
};

/// `length 4`, or `length 4, 6 symbols`.
[[nodiscard]] std::string nameOfGame(const Rules& rules, bool withSymbols);

/// An SVG picture. For one game it shows each player's histogram. For several it shows the averages
/// by the number of symbols, or else by length. `clues` are those that all games started from.
[[nodiscard]] std::string drawChart(std::span<const Measurement> measurements, std::span<const Clue> clues);

}  // namespace bullcow::cli
