#include "solver/cli/output/tally_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "solver/cli/output/layout.h"

namespace bullcow::cli {
namespace {

struct Bar {
    int fewest = 0;  // guesses
    int most = 0;
    std::uint64_t games = 0;
    int height = 0;
};

/// Heights go from 0 to `tallest`. They are rounded up, so that a single game shows.
std::vector<Bar> barsOf(const Tally& tally, std::uint64_t tallest) {
    constexpr int kMostBars = 100;
    const int width = 1 + ((tally.worst() - 1) / kMostBars);
    std::vector<Bar> bars;
    for (int guesses = 1; guesses <= tally.worst(); ++guesses) {
        if ((guesses - 1) % width == 0) {
            bars.push_back({.fewest = guesses});
        }
        bars.back().most = guesses;
        bars.back().games += tally.histogram()[guesses - 1];
    }
    const std::uint64_t most = std::ranges::max(bars, {}, &Bar::games).games;
    for (Bar& bar : bars) {
        bar.height = static_cast<int>((bar.games * tallest + most - 1) / most);
    }
    return bars;
}

}  // namespace

std::string summarize(std::uint64_t games, std::uint64_t total, int worst) {
    return fmt::format("{} in all, {:.4f} on average, {} at worst", guessCount(total),
                       static_cast<double>(total) / static_cast<double>(games), worst);
}

std::string summarize(const Tally& tally) { return summarize(tally.games(), tally.total(), tally.worst()); }

void printHistogram(std::ostream& out, const Tally& tally, const Style& style) {
    constexpr int kLongestBar = 40;
    constexpr int kBesideBars = 23;
    const int room =
        columnsOf(out) > 0 ? std::clamp(columnsOf(out) - kBesideBars, 1, kLongestBar) : kLongestBar;
    std::vector<Row> rows;
    for (const auto& [fewest, most, games, height] : barsOf(tally, room)) {
        if (games > 0 || !rows.empty()) {
            rows.push_back({fewest == most ? std::to_string(most) : fmt::format("{}-{}", fewest, most),
                            grouped(games), style.good(repeated("█", height))});
        }
    }
    printTable(out, ">><", {style.faint("guesses"), style.faint("games")}, rows);
}

std::string sparkline(const Tally& tally) {
    constexpr std::array kBlocks{"·", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    std::string line;
    for (const Bar& bar : barsOf(tally, kBlocks.size() - 1)) {
        line += kBlocks[bar.height];
    }
    return line;
}

}  // namespace bullcow::cli
