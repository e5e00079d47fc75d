#include "solver/cli/output/layout.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "bullcow/analysis/count.h"
#include "bullcow/text/quoting.h"

namespace bullcow::cli {

namespace {

constexpr int kGap = 2;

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

Table::Table(std::ostream& out, std::string_view alignment, Row headings, int indent)
    : out_(out),
      alignment_(alignment),
      headings_(std::move(headings)),
      indent_(indent),
      widths_(alignment.size()) {
    fit(headings_);
}

void Table::fit(const Row& row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
        widths_[column] = std::max(widths_[column], displayWidth(row[column]));
    }
}

std::size_t Table::columnsThatFit() const {
    const int limit = columnsOf(out_);
    int start = indent_;
    for (std::size_t column = 0; column < widths_.size() && limit > 0; ++column) {
        // The last column of a list without headings is text, which the stream can wrap.
        const bool wraps = headings_.empty() && column + 1 == widths_.size();
        const int width = wraps ? std::min(widths_[column], kNarrowestText) : widths_[column];
        if (column > 0 && width > 0 && start + width > limit) {
            return column;
        }
        start += width > 0 ? width + kGap : 0;
    }
    return widths_.size();
}

void Table::printColumns(const Row& row, std::size_t columns) const {
    std::string line(indent_, ' ');
    for (std::size_t column = 0; column < std::min(columns, row.size()); ++column) {
        const std::string padding(std::max(widths_[column] - displayWidth(row[column]), 0), ' ');
        line += alignment_[column] == '>' ? padding + row[column] : row[column] + padding;
        line.append(widths_[column] > 0 ? kGap : 0, ' ');
    }
    out_ << line.erase(line.find_last_not_of(' ') + 1) << '\n';
}

void Table::print(const Row& row) {
    const std::size_t columns = columnsThatFit();
    if (!std::exchange(started_, true) && !headings_.empty()) {
        printColumns(headings_, columns);
    }
    printColumns(row, columns);
    std::vector<std::string> rest;
    for (std::size_t column = columns; column < row.size(); ++column) {
        if (!row[column].empty()) {
            const bool labelled = column < headings_.size() && !headings_[column].empty();
            rest.push_back((labelled ? headings_[column] + ": " : "") + row[column]);
        }
    }
    if (!rest.empty()) {
        out_ << fmt::format("{:{}}{}\n", "", indent_ + kGap + 1, joined(rest, ", "));
    }
}

void printTable(std::ostream& out, std::string_view alignment, Row headings, std::span<const Row> rows) {
    Table table(out, alignment, std::move(headings));
    for (const Row& row : rows) {
        table.fit(row);
    }
    for (const Row& row : rows) {
        table.print(row);
    }
}

void printGrid(std::ostream& out, std::span<const std::string> items) {
    const int lineWidth = readingWidth(out) - kGap;
    int widest = 0;
    for (const std::string& item : items) {
        widest = std::max(widest, displayWidth(item));
    }
    // Items with spaces of their own would run together.
    const bool spaced = !items.empty() && items.front().find(' ') != std::string::npos;
    const std::size_t perLine = spaced ? 1 : std::max(1, lineWidth / (widest + kGap));
    for (std::size_t index = 0; index < items.size(); ++index) {
        const bool endsLine = (index + 1) % perLine == 0 || index + 1 == items.size();
        out << "  " << items[index] << (endsLine ? "\n" : "");
    }
}

void printParagraph(std::ostream& out, std::string_view text) {
    FittedStream(unwrapped(out), readingWidth(out)) << text << '\n';
}

int readingWidth(std::ostream& out) {
    constexpr int kWidest = 80;
    return columnsOf(out) > 0 ? std::min(columnsOf(out), kWidest) : kWidest;
}

std::string grouped(std::uint64_t number) { return Count::exactly(number).toString(); }

std::string guessCount(std::uint64_t guesses) {
    return grouped(guesses) + (guesses == 1 ? " guess" : " guesses");
}

std::string secretCount(std::uint64_t secrets) {
    return grouped(secrets) + (secrets == 1 ? " secret" : " secrets");
}

std::string duration(Seconds time) {
    return fmt::format("{:.{}f} s", time.count(), time < Seconds(1) ? 3 : 1);
}

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int time = 0; time < times; ++time) {
        all += text;
    }
    return all;
}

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
