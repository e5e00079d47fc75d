#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "bullcow/referee/tournament.h"
#include "solver/cli/output/layout.h"
#include "solver/cli/output/record.h"
#include "solver/cli/output/style.h"
#include "solver/cli/system/clock.h"

namespace bullcow::cli {

struct Measurement {
    int length = 0;
    std::string strategy;
    TournamentResult result;
    Seconds time{};
};

/// Prints each measurement as it comes, so that a long run that is cut short still shows them.
class BenchReport {
public:
    /// With `histograms`, text gets a full histogram for each row at the end, not a one-line sketch.
    BenchReport(std::ostream& out, Format format, Style style, int nameWidth, bool histograms);

    void add(Measurement measurement);
    void finish() const;

private:
    void printRow(const Row& cells) const;
    void printText(const Measurement& measurement) const;
    void writeRecord(const Measurement& measurement);

    std::ostream& out_;
    Format format_;
    Style style_;
    int nameWidth_;
    bool histograms_;
    RecordWriter records_;
    std::vector<Measurement> measurements_;
};

}  // namespace bullcow::cli
