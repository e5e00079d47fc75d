#include "solver/cli/output/bench_report.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "solver/cli/output/tally_report.h"

namespace bullcow::cli {
namespace {

std::string precisionOf(const TournamentResult& result) {
    if (result.exact) {
        return "exact";
    }
    return result.margin95() ? fmt::format("±{:.3f} sample", *result.margin95()) : "sample";
}

}  // namespace

BenchReport::BenchReport(std::ostream& out, Format format, Style style, int nameWidth, bool histograms)
    : out_(out),
      format_(format),
      style_(style),
      nameWidth_(std::max(nameWidth, displayWidth("strategy"))),
      histograms_(histograms),
      records_(out, format) {}

void BenchReport::add(Measurement measurement) {
    if (format_ == Format::Text) {
        printText(measurement);
    } else {
        writeRecord(measurement);
    }
    out_.flush();
    measurements_.push_back(std::move(measurement));
}

void BenchReport::printRow(const Row& cells) const {
    const std::string line =
        fmt::format("{:>6}  {:<{}}  {:>10}  {:>7} {:<13}  {:>5}  {:>11}  {:>8}", cells[0], cells[1],
                    nameWidth_, cells[2], cells[3], cells[4], cells[5], cells[6], cells[7]);
    out_ << line << (histograms_ ? "" : "  " + cells[8]) << '\n';
}

void BenchReport::printText(const Measurement& measurement) const {
    if (measurements_.empty()) {
        printRow({"length", "strategy", "games", "average", "", "worst", "total", "time", "histogram"});
    }
    const Tally& tally = measurement.result.tally;
    printRow({std::to_string(measurement.length), measurement.strategy, grouped(tally.games()),
              fmt::format("{:.4f}", tally.average()), precisionOf(measurement.result),
              std::to_string(tally.worst()), grouped(tally.total()), duration(measurement.time),
              style_.good(sparkline(tally))});
}

void BenchReport::writeRecord(const Measurement& measurement) {
    const TournamentResult& result = measurement.result;
    Record record{
        {"length", measurement.length}, {"strategy", measurement.strategy}, {"exact", result.exact}};
    addTally(record, result.tally);
    if (!result.exact || format_ == Format::Csv) {
        record.emplace_back("ci95", result.margin95());
    }
    record.emplace_back("seconds", measurement.time.count());
    records_.write(record);
}

void BenchReport::finish() const {
    if (format_ != Format::Text) {
        return;
    }
    if (std::ranges::any_of(measurements_, [](const Measurement& one) { return !one.result.exact; })) {
        out_ << "A sample's ± is the 95% interval of its average; its worst and total are those of its "
                "games.\n";
    }
    for (const Measurement& measurement : measurements_) {
        if (histograms_) {
            out_ << fmt::format("\n{}, length {}\n", measurement.strategy, measurement.length);
            printHistogram(out_, measurement.result.tally, style_);
        }
    }
}

}  // namespace bullcow::cli
