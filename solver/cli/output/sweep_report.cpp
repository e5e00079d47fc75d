#include "solver/cli/output/sweep_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <vector>

#include "bullcow/text/alphabet_text.h"
#include "bullcow/text/clue_text.h"
#include "bullcow/text/open_rules.h"
#include "bullcow/text/quoting.h"
#include "solver/cli/output/layout.h"

namespace bullcow::cli {
namespace {

/// `1 place`, `2 to 5 places`, `3 and 5 places`.
std::string describeSizes(std::span<const Rules> games, int (Rules::*size)() const, std::string_view noun) {
    std::set<int> sizes;
    for (const Rules& rules : games) {
        sizes.insert((rules.*size)());
    }
    const int least = *sizes.begin();
    const int most = *sizes.rbegin();
    if (least == most) {
        return counted(least, noun);
    }
    const auto each = listOf(sizes, [](int one) { return std::to_string(one); });
    return most - least + 1 == std::ssize(sizes) ? fmt::format("{} to {} {}s", least, most, noun)
                                                 : fmt::format("{} {}s", inSeries(each, "and"), noun);
}

}  // namespace

std::string describeGames(std::span<const Rules> games) {
    const Rules& first = games.front();
    std::string symbols = describeSizes(games, &Rules::symbolCount, "symbol");
    if (first.hasWords()) {
        symbols = games.size() > 1
                      ? "listed words"
                      : grouped(static_cast<std::uint64_t>(first.secrets().size())) + " listed words";
    } else if (std::ranges::count(games, first.alphabet(), &Rules::alphabet) == std::ssize(games)) {
        symbols += fmt::format(" ({})", writeAlphabet(first.alphabet()));
    }
    return fmt::format("{}, {}, {}", describeSizes(games, &Rules::length, "place"), symbols,
                       variantInWords(first.variant()));
}

std::string describeClues(std::span<const Clue> clues, const Rules& rules) {
    constexpr std::size_t kMostShown = 10;
    auto shown = listOf(clues.first(std::min(clues.size(), kMostShown)),
                        [&](const Clue& clue) { return writeClue(clue, rules); });
    if (clues.size() > kMostShown) {
        shown.push_back(fmt::format("and {} more", clues.size() - kMostShown));
    }
    return joined(shown, "; ");
}

void printRules(std::ostream& out, std::span<const Rules> games, std::span<const Clue> clues) {
    out << fmt::format("Rules: {}.\n", describeGames(games));
    if (!clues.empty()) {
        out << fmt::format("Known at the start: {}.\n", describeClues(clues, games.front()));
    }
}

void printFigures(std::ostream& out, const std::string& title, const Figures& figures) {
    std::set<int> lengths;
    std::set<int> counts;
    for (const auto& [size, figure] : figures) {
        lengths.insert(size.first);
        counts.insert(size.second);
    }
    Row headings{"places"};
    for (const int count : counts) {
        headings.push_back(counted(count, "symbol"));
    }
    std::vector<Row> rows;
    for (const int length : lengths) {
        Row& row = rows.emplace_back(Row{std::to_string(length)});
        for (const int count : counts) {
            const auto figure = figures.find({length, count});
            row.push_back(figure == figures.end() ? "-" : figure->second);
        }
    }
    out << '\n' << title << '\n';
    printTable(out, std::string(headings.size(), '>'), headings, rows);
}

Json withSize(const Rules& rules, const Json& answer) {
    Json row{{"length", rules.length()}, {"symbols", rules.symbolCount()}};
    row.update(answer);
    return row;
}

}  // namespace bullcow::cli
