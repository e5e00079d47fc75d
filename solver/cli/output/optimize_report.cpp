#include "solver/cli/output/optimize_report.h"

#include <fmt/core.h>

#include "bullcow/text/quoting.h"
#include "solver/cli/output/layout.h"
#include "solver/cli/output/tally_report.h"

namespace bullcow::cli {
namespace {

std::string withinCap(const OptimizeStatus& status) {
    return status.maxGuesses ? " within " + guessCount(*status.maxGuesses) : "";
}

std::string verdict(const OptimizeResult& result) {
    const OptimizeStatus& status = result.status;
    if (status.games == 0) {
        return "No code fits the clues; 'bullcow analyze' shows which is wrong";
    }
    if (!result.tree) {
        return result.proven ? fmt::format("Proven: no strategy wins every game{}", withinCap(status))
                             : fmt::format("No strategy{} was found; one may exist, so try a larger --width",
                                           withinCap(status));
    }
    return result.proven ? fmt::format("Proven optimal{}", withinCap(status))
                         : fmt::format("Not proven optimal: the least total{} is at least {}",
                                       withinCap(status), grouped(status.lowerBound));
}

Record recordOf(const OptimizeReport& report) {
    const auto& [status, tree, worst, proven, outOfMemory] = report.result;
    const auto ofTree = [&found = tree](const Value& value) { return found ? value : Value(std::nullopt); };
    const auto total = static_cast<double>(status.total.value_or(0));
    return {{"games", status.games},
            {"total", ofTree(status.total)},
            {"average", ofTree(total / static_cast<double>(status.games))},
            {"worst", ofTree(worst)},
            {"proven", proven},
            {"lower_bound", status.lowerBound},
            {"max_guesses", status.maxGuesses},
            {"file", report.file},
            {"seconds", report.time.count()}};
}

}  // namespace

void printOptimizeReport(std::ostream& out, Format format, const OptimizeReport& report) {
    const OptimizeResult& result = report.result;
    if (format != Format::Text) {
        RecordWriter(out, format).write(recordOf(report));
        return;
    }
    if (result.tree) {
        out << fmt::format("{}: {}.\n", secretCount(result.status.games),
                           summarize(result.status.games, result.status.total.value(), result.worst));
    }
    out << fmt::format("{} ({}).\n", verdict(result), duration(report.time));
    if (report.file) {
        out << fmt::format("Saved as {}\n", shellWord(*report.file));
    }
}

std::string describeProgress(const OptimizeStatus& status) {
    return fmt::format("best total {}, lower bound {}; {}{}",
                       status.total ? grouped(*status.total) : "none yet", grouped(status.lowerBound),
                       status.width ? fmt::format("width {}", *status.width) : "proving", withinCap(status));
}

}  // namespace bullcow::cli
