#include "solver/cli/output/clue_report.h"

#include <fmt/format.h>

#include "bullcow/text/code_text.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/score_text.h"

namespace bullcow::cli {

std::string ClueReport::describeGuess(const Code& guess, std::span<const Clue> clues) const {
    return style_.strong(spell(guess)) +
           (rules_.fits(guess, clues) ? "" : " (a probe: it cannot be the secret, but its score helps)");
}

std::vector<Row> ClueReport::rowsOf(std::span<const Clue> clues) const {
    std::vector<Row> rows;
    int number = 0;
    for (const Clue& clue : clues) {
        rows.push_back(clue.isFact()
                           ? Row{"", "fact", writeClue(clue, rules_)}
                           : Row{std::to_string(++number), spell(clue.guess), style_.score(clue, rules_)});
    }
    return rows;
}

void ClueReport::printRows(std::span<const Clue> clues) const {
    out_ << (clues.empty() ? "No guess has been scored yet.\n" : "");
    printTable(out_, "><<", rowsOf(clues));
}

std::string ClueReport::describeCost(const GuessCost& cost) const {
    if (cost.loss() < 1e-9) {
        return style_.good(cost.exact ? "none" : "none found");
    }
    return fmt::format("{}{:.{}f}; {} was better", cost.exact ? "" : "about ", cost.loss(),
                       cost.loss() < 0.01 ? 4 : 2, spell(cost.best));
}

void ClueReport::printReview(std::span<const Clue> clues, std::span<const ClueReview> reviews) const {
    std::vector<Row> rows = rowsOf(clues);
    bool costed = false;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const auto& [left, candidate, cost] = reviews[index];
        const bool won = clues[index].score == rules_.winningScore();
        const char* const couldWin = candidate ? "yes" : "no";
        rows[index].push_back(left.toString());
        rows[index].emplace_back(clues[index].isFact() ? "" : couldWin);
        if (cost) {
            rows[index].push_back(won ? style_.good("none; it won") : describeCost(*cost));
            costed = true;
        }
    }
    const Row headings{"#", "guess", "score", "codes left", "could win", costed ? "cost in guesses" : ""};
    printTable(out_, "><<><<", listOf(headings, [this](const auto& one) { return style_.faint(one); }), rows);
    out_ << (costed ? "The cost is how much longer a game takes, on average, than after the best guess.\n"
                    : "");
}

void ClueReport::printHints(std::span<const Clue> clues, std::span<const Hint> hints) const {
    std::vector<Row> rows = rowsOf(clues);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        rows[index].back() = clueInWords(clues[index], rules_);
    }
    for (const Hint& hint : hints) {
        rows[hint.clue].push_back(style_.faint(hint.words));
    }
    out_ << "This is how the hints were read:\n";
    printTable(out_, "><<<", rows);
    out_ << explainScores(rules_) << '\n';
}

void ClueReport::printCensus(const Census& census) const {
    const auto codes = listOf(census.codes, [this](const Code& code) { return spell(code); });
    out_ << codesThatFit(census.count);
    if (codes.empty()) {
        out_ << ".\n";
    } else if (census.count.value() == codes.size()) {
        out_ << ":\n";
    } else {
        out_ << (census.count.exact() ? ", starting with:\n" : ", among them:\n");
    }
    printGrid(out_, codes);
}

void ClueReport::printDiagnosis(std::span<const Clue> clues, const Diagnosis& diagnosis) const {
    constexpr std::size_t kMostNamed = 30;
    const std::size_t conflicting = diagnosis.conflict.size();
    const auto named = [&](std::span<const std::size_t> indices) {
        return indices.empty() || indices.size() > kMostNamed ? "the clues"
                                                              : nameOfClues(rules_, clues, indices);
    };
    out_ << style_.bad(
                fmt::format("No code fits: {} {}.", named(diagnosis.conflict),
                            conflicting == 1 ? "cannot be true in this game" : "contradict each other"))
         << '\n';
    if (diagnosis.suspects.empty() && diagnosis.unsettledRows.empty()) {
        out_ << "Correcting only one clue would not be enough.\n";
    }
    if (diagnosis.likely > 0) {
        out_ << (diagnosis.likely == 1
                     ? "This is probably what went wrong:\n"
                     : "One of these is probably what went wrong. The most likely comes first:\n");
    }
    for (const Explanation& explanation : std::span(diagnosis.explanations).first(diagnosis.likely)) {
        out_ << "  " << explanationInWords(rules_, clues, explanation) << '\n';
    }
    if (const std::size_t others = diagnosis.explanations.size() - diagnosis.likely; others > 0) {
        out_ << fmt::format("{} less likely {} not shown.\n", grouped(others),
                            others == 1 ? "cause is" : "causes are");
    }
    if (!diagnosis.unsettledRows.empty()) {
        out_ << fmt::format("The search could not finish checking {}.\n", named(diagnosis.unsettledRows));
    }
    for (const MixUp mixUp : diagnosis.unsettledMixUps) {
        out_ << fmt::format("The search could not rule this out: {}.\n", wordsFor(mixUp).claim);
    }
}

void ClueReport::printWrongRows(std::span<const Clue> clues, const Code& secret) const {
    if (const auto reason = whyIllegal(secret, rules_.secrets(), rules_.alphabet())) {
        out_ << fmt::format("That secret breaks the rules: {}.\n", *reason);
    }
    const std::vector<WrongRow> wrong = findWrongRows(rules_, clues, secret);
    out_ << fmt::format("For the secret {}, {}\n", spell(secret),
                        wrong.empty()       ? "every clue is right."
                        : wrong.size() == 1 ? "one clue is wrong:"
                                            : "these clues are wrong:");
    for (const auto& [index, right] : wrong) {
        const Explanation slip{.row = index,
                               .score = clues[index].isFact() ? std::nullopt : std::optional(right)};
        out_ << "  " << explanationInWords(rules_, clues, slip) << '\n';
    }
}

}  // namespace bullcow::cli
