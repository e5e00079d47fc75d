#include "solver/cli/output/analysis_report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/cli/output/clue_report.h"

namespace bullcow::cli {
namespace {

std::vector<std::string> namesOf(SymbolSet symbols, const Speller& spell) {
    std::vector<std::string> names;
    for (const int symbol : symbols) {
        names.push_back(spell.name(symbol));
    }
    return names;
}

void printCertainties(std::ostream& out, const Certainties& known, const Speller& spell) {
    std::vector<std::string> fixed;
    for (std::size_t place = 0; place < known.fixed.size(); ++place) {
        if (known.fixed[place]) {
            fixed.push_back(fmt::format("{} in place {}", spell.name(*known.fixed[place]), place + 1));
        }
    }
    std::vector<Row> rows;
    const auto add = [&](const char* label, const std::vector<std::string>& items, std::string_view gap) {
        if (!items.empty()) {
            rows.push_back({label, fmt::to_string(fmt::join(items, gap))});
        }
    };
    add("has", namesOf(known.in, spell), " ");
    add("has no", namesOf(known.out, spell), " ");
    add("has", fixed, ", ");
    if (!rows.empty()) {
        out << (known.complete ? "\nIt is certain that the secret:\n"
                               : "\nMore may be certain, but it is proven that the secret:\n");
        printTable(out, "<<", rows);
    }
}

void printRanking(std::ostream& out, const Ranking& ranking, const Speller& spell) {
    std::vector<Row> rows;
    for (const RankedGuess& one : ranking.guesses) {
        rows.push_back({spell(one.guess), grouped(one.worstCase), fmt::format("{:.2f}", one.expectedSize),
                        fmt::format("{:.3f}", one.bits), std::to_string(one.parts),
                        one.candidate ? "yes" : "no"});
    }
    if (!rows.empty()) {
        out << (ranking.sampled
                    ? "\nThese guesses split the codes well. They were chosen on a sample of the codes:\n"
                    : "\nThese guesses split the codes best:\n");
        printTable(out, "<>>>><", {"guess", "most left", "average left", "bits", "parts", "could win"}, rows);
    }
}

}  // namespace

void printAnswer(std::ostream& out, const Style& style, const Findings& findings,
                 std::span<const Hint> hints) {
    const ClueReport report(out, style, findings.rules);
    const Analysis& analysis = findings.analysis;
    const bool solved = analysis.census.count.is(1);
    if (analysis.diagnosis) {
        report.printDiagnosis(findings.clues, *analysis.diagnosis);
        const bool someHidden = analysis.diagnosis->likely < analysis.diagnosis->explanations.size();
        out << (someHidden ? "To see all the causes, add --format json.\n" : "");
    } else if (solved && !hints.empty() && findings.next) {
        out << fmt::format("The answer is {}. No other code fits.\n",
                           style.strong(report.spell()(*findings.next)));
    } else {
        report.printCensus(analysis.census);
    }
    if (!analysis.diagnosis && !solved) {
        printCertainties(out, analysis.certainties, report.spell());
        if (findings.next) {
            out << fmt::format("\nNext guess, by {}: {}\n", findings.strategy,
                               report.describeGuess(*findings.next, findings.clues));
        }
    }
    if (findings.secret) {
        out << '\n';
        report.printWrongRows(findings.clues, *findings.secret);
    }
}

void printExtras(std::ostream& out, const Style& style, const Findings& findings,
                 std::span<const Hint> hints) {
    const ClueReport report(out, style, findings.rules);
    printRanking(out, findings.ranking, report.spell());
    out << (findings.clues.empty() ? "" : "\n");
    if (hints.empty()) {
        report.printReview(findings.clues, findings.reviews);
    } else {
        report.printHints(findings.clues, hints);
    }
}

}  // namespace bullcow::cli
