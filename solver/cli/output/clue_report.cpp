#include "solver/cli/output/clue_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/text/code_text.h"
#include "bullcow/text/score_text.h"

namespace bullcow::cli {
namespace {

/// Looking ahead takes a moment for each row, and no real game is longer than this.
constexpr std::size_t kMostCostedRows = 20;

/// `row 2`, `rows 1, 2 and 5`.
std::string rowsInWords(std::span<const std::size_t> rows) {
    std::vector<std::string> numbers;
    for (const std::size_t row : rows) {
        numbers.push_back(std::to_string(row + 1));
    }
    return (rows.size() == 1 ? "row " : "rows ") + listInWords(numbers, "and");
}

}  // namespace

MixUpWords wordsFor(MixUp mixUp) {
    switch (mixUp) {
        case MixUp::Repeats:
            return {"repeats", "repeats were allowed"};
        case MixUp::LeadingZero:
            return {"leading_zero", "a leading zero were allowed"};
        case MixUp::RepeatsAndLeadingZero:
            return {"repeats_and_leading_zero", "both repeats and a leading zero were allowed"};
        case MixUp::Swapped:
            return {"swapped", "bulls and cows were swapped in every row"};
        case MixUp::SecondIsTotal:
            return {"second_is_total", "each second number were the total of bulls and cows"};
        case MixUp::CowsPerPlace:
            return {"cows_per_place", "a cow were counted for every symbol that the secret has anywhere"};
    }
    return {};
}

void addCosts(std::span<RowReview> reviews, const Rules& rules, std::span<const Clue> clues,
              const std::stop_token& stop) {
    try {
        for (std::size_t row = 0; row < std::min(reviews.size(), kMostCostedRows); ++row) {
            reviews[row].cost = costOfGuess(rules, clues.first(row), clues[row].guess, stop);
        }
    } catch (const Stopped&) {
        return;  // the rest of the review stands without them
    }
}

std::string codesThatFit(const Count& count) {
    if (count.value() == 0) {
        return count.exact() ? "No code fits" : "No code was found, but the search did not finish";
    }
    std::string text = count.toString() + (count.value() == 1 ? " code fits" : " codes fit");
    text.front() = static_cast<char>(std::toupper(text.front()));
    return text;
}

ClueReport::ClueReport(std::ostream& out, Style style, Rules rules)
    : out_(out), style_(style), rules_(std::move(rules)), spell_(rules_.alphabet(), style) {}

std::string ClueReport::describeGuess(const Code& guess, std::span<const Clue> clues) const {
    return style_.strong(spell_(guess)) +
           (rules_.fits(guess, clues) ? "" : " (a probe: it cannot be the secret)");
}

Row ClueReport::cells(std::span<const Clue> clues, std::size_t row) const {
    return {std::to_string(row + 1), spell_(clues[row].guess), style_.score(clues[row].score, rules_)};
}

void ClueReport::printRows(std::span<const Clue> clues) const {
    if (clues.empty()) {
        out_ << "No guess has been scored yet.\n";
    }
    std::vector<Row> rows;
    for (std::size_t row = 0; row < clues.size(); ++row) {
        rows.push_back(cells(clues, row));
    }
    printTable(out_, "><<", rows);
}

std::string ClueReport::describeCost(const GuessCost& cost) const {
    const double loss = cost.averageWithGuess - cost.averageWithBest;
    if (loss < 1e-9) {
        return style_.good(cost.exact ? "best" : "none better found");
    }
    return fmt::format("{}+{:.{}f} against {}", cost.exact ? "" : "about ", loss, loss < 0.01 ? 4 : 2,
                       spell_(cost.best));
}

void ClueReport::printReview(std::span<const Clue> clues, std::span<const RowReview> reviews) const {
    if (reviews.empty()) {
        return;
    }
    const bool costed = std::ranges::any_of(reviews, [](const RowReview& row) { return !!row.cost; });
    std::vector<Row> rows{
        {"#", "guess", "score", "codes left", "could win", costed ? "cost in guesses" : ""}};
    for (std::string& heading : rows.front()) {
        heading = style_.faint(heading);
    }
    for (std::size_t row = 0; row < reviews.size(); ++row) {
        const auto& [left, candidate, cost] = reviews[row];
        rows.push_back(cells(clues, row));
        rows.back().insert(rows.back().end(),
                           {left.toString(), candidate ? "yes" : "no", cost ? describeCost(*cost) : ""});
    }
    printTable(out_, "><<><<", rows);
}

void ClueReport::printCensus(const Census& census) const {
    std::vector<std::string> codes;
    for (const Code& code : census.codes) {
        codes.push_back(spell_(code));
    }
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

void ClueReport::printSuspects(std::span<const Clue> clues, std::span<const Suspect> suspects) const {
    out_ << "Correcting one score would mend it. The likeliest slip comes first:\n";
    std::vector<Row> rows;
    for (const auto& [row, scores, complete] : suspects) {
        std::vector<std::string> mends;
        for (const Score score : scores) {
            mends.push_back(style_.strong(writeScore(score, rules_)));
        }
        rows.push_back(
            {fmt::format("row {}", row + 1), spell_(clues[row].guess),
             "scored " + writeScore(clues[row].score, rules_),
             fmt::format("fits as {}{}", fmt::join(mends, " or "), complete ? "" : " (and perhaps others)")});
    }
    printTable(out_, "<<<<", rows);
}

void ClueReport::printDiagnosis(std::span<const Clue> clues, const Diagnosis& diagnosis) const {
    out_ << style_.bad("No code fits: the scores contradict each other.") << '\n';
    if (!diagnosis.suspects.empty()) {
        printSuspects(clues, diagnosis.suspects);
    } else {
        out_ << (diagnosis.unsettledRows.empty() ? "No single score is to blame.\n"
                                                 : "No single score was found to blame.\n");
        out_ << fmt::format(
            "The conflict lies in {}{}.\n", rowsInWords(diagnosis.conflict),
            diagnosis.conflictIrreducible ? ", and needs each of them" : ", or perhaps in fewer");
    }
    if (!diagnosis.unsettledRows.empty()) {
        out_ << fmt::format("Not settled: whether correcting {} would mend it.\n",
                            rowsInWords(diagnosis.unsettledRows));
    }
    for (const MixUp mixUp : diagnosis.mixUps) {
        out_ << fmt::format("The clues would fit if {}.\n", wordsFor(mixUp).condition);
    }
    for (const MixUp mixUp : diagnosis.unsettledMixUps) {
        out_ << fmt::format("Not settled: whether the clues would fit if {}.\n", wordsFor(mixUp).condition);
    }
}

void ClueReport::printWrongRows(std::span<const Clue> clues, const Code& secret) const {
    if (const auto reason = whyIllegal(secret, rules_.secrets(), rules_.alphabet())) {
        out_ << fmt::format("That secret breaks the rules: {}.\n", *reason);
    }
    std::vector<Row> rows;
    for (const auto& [row, right] : findWrongRows(rules_, clues, secret)) {
        rows.push_back({fmt::format("row {}", row + 1), spell_(clues[row].guess),
                        "scored " + style_.bad(writeScore(clues[row].score, rules_)),
                        "should be " + style_.good(writeScore(right, rules_))});
    }
    out_ << fmt::format("For the secret {}, {}\n", spell_(secret),
                        rows.empty()       ? "every score is right."
                        : rows.size() == 1 ? "one score is wrong:"
                                           : "these scores are wrong:");
    printTable(out_, "<<<<", rows);
}

}  // namespace bullcow::cli
