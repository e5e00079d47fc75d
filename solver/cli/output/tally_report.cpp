#include "solver/cli/output/tally_report.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "solver/cli/output/layout.h"

namespace bullcow::cli {
namespace {

/// A height from 0 to `tallest` for each bar. It is rounded up, so that a single game shows.
std::vector<int> barHeights(const Tally& tally, std::uint64_t tallest) {
    const std::uint64_t most = std::ranges::max(tally.histogram());
    std::vector<int> heights;
    for (const std::uint64_t games : tally.histogram()) {
        heights.push_back(static_cast<int>((games * tallest + most - 1) / most));
    }
    return heights;
}

}  // namespace

std::string summarize(std::uint64_t games, std::uint64_t total, int worst) {
    return fmt::format("{} in all, {:.4f} on average, {} at worst", guessCount(total),
                       static_cast<double>(total) / static_cast<double>(games), worst);
}

std::string summarize(const Tally& tally) { return summarize(tally.games(), tally.total(), tally.worst()); }

void addTally(Record& record, const Tally& tally) {
    record.insert(record.end(), {{"games", tally.games()},
                                 {"total", tally.total()},
                                 {"average", tally.average()},
                                 {"worst", tally.worst()},
                                 {"histogram", Value::list(tally.histogram())}});
}

void printHistogram(std::ostream& out, const Tally& tally, const Style& style) {
    constexpr int kLongestBar = 40;
    const std::vector<int> lengths = barHeights(tally, kLongestBar);
    std::vector<Row> rows{{style.faint("guesses"), style.faint("games")}};
    for (int guesses = 1; guesses <= tally.worst(); ++guesses) {
        const std::uint64_t games = tally.histogram()[guesses - 1];
        if (games > 0 || rows.size() > 1) {
            rows.push_back(
                {std::to_string(guesses), grouped(games), style.good(repeated("█", lengths[guesses - 1]))});
        }
    }
    printTable(out, ">><", rows);
}

std::string sparkline(const Tally& tally) {
    constexpr std::array kBlocks{"·", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    std::string line;
    for (const int height : barHeights(tally, kBlocks.size() - 1)) {
        line += kBlocks[height];
    }
    return line;
}

}  // namespace bullcow::cli
