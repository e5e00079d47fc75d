#include "solver/cli/output/bench_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "bullcow/answers/measurements.h"
#include "bullcow/text/quoting.h"
#include "solver/cli/output/layout.h"
#include "solver/cli/output/sweep_report.h"

namespace bullcow::cli {
namespace {

enum Column : std::uint8_t {
    Length,
    Symbols,
    Name,
    Games,
    Average,
    Precision,
    Above,
    Worst,
    Total,
    Time,
    Sketch
};

std::string precisionOf(const TournamentResult& result) {
    if (result.exact) {
        return "exact";
    }
    return result.margin95() ? fmt::format("±{:.3f} sample", *result.margin95()) : "sample";
}

bool isSample(const Measurement& measurement) { return !measurement.result.exact; }

}  // namespace

BenchReport::BenchReport(std::ostream& out, Format format, Style style, Parts parts)
    : out_(out),
      format_(format),
      style_(style),
      parts_(parts),
      table_(out, ">><>><>>>><",
             shown({"length", "symbols", "strategy", "games", "average", "", "above optimum", "worst",
                    "total", "time", "histogram"}),
             0),
      answers_(out, format) {}

Row BenchReport::shown(Row row) const {
    for (const auto& [column, wanted] : {std::pair{Symbols, parts_.symbolCounts},
                                         {Above, parts_.comparison},
                                         {Sketch, !parts_.histograms}}) {
        if (!wanted) {
            row[column].clear();
        }
    }
    return row;
}

void BenchReport::expect(const std::string& player, std::uint64_t games) {
    Row widest(Sketch + 1);
    widest[Name] = printable(player);
    widest[Games] = grouped(games);
    widest[Precision] = "±0.000 sample";
    widest[Total] = grouped(games * 20);
    widest[Time] = duration(Seconds(0));
    table_.fit(widest);
}

void BenchReport::add(Measurement measurement) {
    const auto& [rules, player, result, time, optimum] = measurement;
    const Tally& tally = result.tally;
    if (format_ == Format::Text) {
        const Row row =
            shown({std::to_string(rules.length()), std::to_string(rules.symbolCount()), printable(player),
                   grouped(tally.games()), fmt::format("{:.4f}", tally.average()), precisionOf(result),
                   optimum ? fmt::format("{:+.4f}", tally.average() - *optimum) : "unknown",
                   std::to_string(tally.worst()), grouped(tally.total()), duration(time),
                   style_.good(sparkline(tally))});
        table_.fit(row);
        table_.print(row);
    } else {
        writeAnswer(measurement);
    }
    out_.flush();
    measurements_.push_back(std::move(measurement));
}

void BenchReport::writeAnswer(const Measurement& measurement) {
    const auto& [rules, player, result, time, optimum] = measurement;
    Json answer = benchAnswer(rules, player, result, time.count());
    answer.erase("seconds");
    if (format_ == Format::Csv) {
        answer.emplace("ci95", nullptr);  // every row needs every column
    }
    if (parts_.comparison) {
        answer.update(comparisonAnswer(rules, result, optimum));
    }
    answer["seconds"] = time.count();
    answers_.write(parts_.symbolCounts ? withSize(rules, answer) : answer);
}

void BenchReport::printAverages() const {
    std::map<std::string, Figures> ofPlayers;
    for (const Measurement& one : measurements_) {
        ofPlayers[one.player][{one.rules.length(), one.rules.symbolCount()}] =
            fmt::format("{}{:.4f}", isSample(one) ? "~" : "", one.result.tally.average());
    }
    const bool anySample = std::ranges::any_of(measurements_, isSample);
    for (const auto& [player, figures] : ofPlayers) {
        printFigures(
            out_,
            fmt::format("Average guesses of {}{}", printable(player), anySample ? " (~ marks a sample)" : ""),
            figures);
    }
}

void BenchReport::printComparison(const Measurement& measurement) const {
    const auto& [rules, player, result, time, optimum] = measurement;
    const auto secrets = listOf(
        result.hardest, [&](const Code& secret) { return measurement.rules.alphabet().spell(secret); });
    const std::uint64_t games = result.tally.histogram().back();
    out_ << fmt::format("  Its longest games took {}, {} {}.\n", guessCount(result.tally.worst()),
                        games > secrets.size() ? "for example against" : "against", inSeries(secrets, "and"));
    if (optimum) {
        out_ << fmt::format("  The best possible average is {:.4f}.\n", *optimum);
    }
}

void BenchReport::finish() const {
    if (format_ != Format::Text) {
        return;
    }
    if (std::ranges::any_of(measurements_,
                            [](const Measurement& one) { return one.result.margin95().has_value(); })) {
        out_ << "The range after ± holds the true average in 95% of samples.\n";
    }
    if (std::ranges::any_of(measurements_,
                            [](const Measurement& one) { return isSample(one) && !one.result.margin95(); })) {
        out_
            << "A sample without ± is too small to show how precise it is; play more games with --games N.\n";
    }
    if (std::ranges::any_of(measurements_, isSample)) {
        out_ << "The worst and the total of a sample count only the games that were played.\n";
    }
    if (parts_.symbolCounts) {
        printAverages();
    }
    for (const Measurement& one : measurements_) {
        if (parts_.histograms || parts_.comparison) {
            out_ << fmt::format("\n{}, {}\n", printable(one.player),
                                nameOfGame(one.rules, parts_.symbolCounts));
        }
        if (parts_.histograms) {
            printHistogram(out_, one.result.tally, style_);
        }
        if (parts_.comparison) {
            printComparison(one);
        }
    }
}

std::string nameOfGame(const Rules& rules, bool withSymbols) {
    return fmt::format("length {}{}", rules.length(),
                       withSymbols ? ", " + counted(rules.symbolCount(), "symbol") : "");
}

}  // namespace bullcow::cli
