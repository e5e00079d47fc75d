#include "solver/cli/output/optimize_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include "bullcow/answers/measurements.h"
#include "bullcow/text/quoting.h"
#include "solver/cli/output/layout.h"
#include "solver/cli/output/sweep_report.h"

namespace bullcow::cli {
namespace {

std::string within(std::optional<int> cap) { return cap ? " within " + guessCount(*cap) : ""; }

/// The strategies that a proof speaks of.
std::string noStrategy(const OptimizeOptions& asked) {
    return asked.consistent ? "no strategy that guesses only possible secrets" : "no strategy";
}

std::string verdict(const OptimizeResult& result, const OptimizeOptions& asked) {
    const OptimizeStatus& status = result.status;
    if (status.games == 0) {
        return "No code fits the clues; 'bullcow analyze' shows which one is wrong";
    }
    if (!result.tree) {
        return result.proven
                   ? fmt::format("Proven: {} wins every game{}", noStrategy(asked), within(status.maxGuesses))
                   : fmt::format("No strategy was found that wins{}. One may exist, so try a larger --width",
                                 within(status.maxGuesses));
    }
    return result.proven ? "Proven optimal: " + whatIsProven(asked)
                         : fmt::format("Not proven optimal: the lowest possible total{} is at least {}",
                                       within(status.maxGuesses), grouped(status.lowerBound));
}

/// One or two digits, as the estimate is no better than that.
std::string roughly(double seconds) {
    constexpr double kDay = 24 * 3600;
    constexpr auto kUnits = std::to_array<std::pair<double, const char*>>(
        {{365.25 * kDay, "years"}, {kDay, "days"}, {3600, "hours"}, {60, "minutes"}, {1, "s"}});
    const auto [length, name] = *std::ranges::find_if(
        kUnits.begin(), kUnits.end() - 1, [&](const auto& unit) { return seconds >= 2 * unit.first; });
    const double count = std::clamp(seconds / length, 1.0, 1e15);
    const double step = std::pow(10, std::floor(std::log10(std::max(1.0, count / 2))));
    return fmt::format("{} {}", grouped(std::llround(std::round(count / step) * step)), name);
}

std::string inWords(const OptimizeStatus::Forecast& forecast) {
    return fmt::format("; proof {}% done, roughly {} left", static_cast<int>(100 * forecast.shareDone),
                       roughly(forecast.secondsLeft));
}

Json answerOf(const OptimizeReport& report) {
    return optimizeAnswer(report.result, report.file, report.time.count());
}

void printFile(std::ostream& out, const OptimizeReport& report) {
    if (report.file) {
        out << fmt::format("Saved as {}\n", shellWord(*report.file));
    }
}

}  // namespace

std::string whatIsProven(const OptimizeOptions& asked) {
    if (asked.objective == Objective::Worst) {
        return noStrategy(asked) + " has a lower worst case, and none with this worst case has a lower total";
    }
    return asked.maxGuesses ? fmt::format("{} {} always wins{} has a lower total", noStrategy(asked),
                                          asked.consistent ? "and" : "that", within(asked.maxGuesses))
                            : noStrategy(asked) + " has a lower total";
}

void printOptimizeReport(std::ostream& out, Format format, const OptimizeReport& report,
                         const OptimizeOptions& asked) {
    const OptimizeResult& result = report.result;
    if (format != Format::Text) {
        AnswerWriter(out, format).write(answerOf(report));
        return;
    }
    printRules(out, {&report.rules, 1}, asked.clues);
    if (result.tree) {
        out << fmt::format("{}: {}.\n", secretCount(result.status.games),
                           summarize(result.status.games, result.status.total.value(), result.worst));
    }
    out << fmt::format("{} ({}).\n", verdict(result, asked), duration(report.time));
    if (const std::optional<OptimizeStatus::Forecast>& forecast = result.status.forecast) {
        out << fmt::format("By a sample of its jobs, the proof is {}% done, and needs roughly {} more.\n",
                           static_cast<int>(100 * forecast->shareDone), roughly(forecast->secondsLeft));
    }
    if (result.tree && result.proven && asked.objective == Objective::Total && result.worst > 2) {
        out << "The worst case may not be the lowest; --objective worst finds that one.\n";
    }
    printFile(out, report);
}

void printOptimizeTable(std::ostream& out, Format format, std::span<const OptimizeReport> reports,
                        const OptimizeOptions& asked) {
    if (format != Format::Text) {
        AnswerWriter answers(out, format);
        for (const OptimizeReport& report : reports) {
            answers.write(withSize(report.rules, answerOf(report)));
        }
        return;
    }
    std::vector<Rules> games;
    Figures totals;
    Figures averages;
    Figures worsts;
    for (const auto& [rules, result, time, file] : reports) {
        games.push_back(rules);
        const std::pair size{rules.length(), rules.symbolCount()};
        const std::string mark = result.proven ? "" : "*";
        const std::uint64_t total = result.status.total.value_or(0);
        const double average = static_cast<double>(total) / static_cast<double>(result.status.games);
        totals[size] = mark + (result.tree ? grouped(total) : "none");
        averages[size] = mark + (result.tree ? fmt::format("{:.4f}", average) : "none");
        worsts[size] = mark + (result.tree ? std::to_string(result.worst) : "none");
    }
    printRules(out, games, asked.clues);
    printFigures(out, "Total guesses over all secrets", totals);
    printFigures(out, "Average guesses", averages);
    if (asked.objective == Objective::Worst) {
        printFigures(out, "Guesses at worst", worsts);
    }
    const bool allProven =
        std::ranges::all_of(reports, [](const OptimizeReport& one) { return one.result.proven; });
    out << fmt::format(
        "\n{} proven optimal: {}.\n",
        allProven ? "Each figure is" : "A figure with * is only the best that was found. Any other is",
        whatIsProven(asked));
    if (std::ranges::any_of(reports, [](const OptimizeReport& one) { return !one.result.tree; })) {
        out << "In a game marked none, no strategy met the conditions, or no code fits the facts.\n";
    }
    for (const OptimizeReport& report : reports) {
        printFile(out, report);
    }
}

std::string describeProgress(const OptimizeStatus& status) {
    return fmt::format("best total {}, lower bound {}; {}{}{}",
                       status.total ? grouped(*status.total) : "none yet", grouped(status.lowerBound),
                       status.width ? fmt::format("width {}", *status.width) : "proving",
                       within(status.maxGuesses), status.forecast ? inWords(*status.forecast) : "");
}

}  // namespace bullcow::cli
