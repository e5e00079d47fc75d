#include <fmt/format.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "bullcow/answers/position.h"
#include "bullcow/text/code_text.h"
#include "bullcow/text/quoting.h"
#include "solver/cli/commands/command.h"
#include "solver/cli/options/game_options.h"
#include "solver/cli/options/strategy_options.h"
#include "solver/cli/output/clue_report.h"

namespace bullcow::cli {
namespace {

constexpr Option kList{"list", "N", "show up to N codes (default: 20)"};
constexpr Option kTop{"top", "N", "rank the best N guesses (default: 5)"};
constexpr Option kBrief{"brief", "", "leave out the ranking and the cost of each guess"};
constexpr Option kSecret{"secret", "CODE", "give the true secret, to see which clues are wrong"};

PositionRequest readRequest(const Session& session, const StrategyChoice& choice, const Position& position) {
    constexpr int kMostTop = 1000;
    const Arguments& arguments = session.arguments;
    const Rules& rules = position.rules;
    const Player player = choice.player(rules, kAdviser, session.stop());
    PositionRequest request{.census = {.stop = session.stop()},
                            .strategy = player.name,
                            .play = {.consistent = arguments.has(kConsistent)},
                            .factory = player.factory};
    request.census.listed =
        arguments.number<std::size_t>(kList, 0, kMaxListed).value_or(request.census.listed);
    request.census.onFirstCode = [&](const Code& code) {
        session.err << fmt::format("{} fits. Looking for other codes.\n", rules.alphabet().spell(code));
    };
    if (session.timeLimit()) {  // the user has said how long to try
        request.census.stepsToSettle = std::numeric_limits<std::int64_t>::max();
        request.effort = Effort::Thorough;
    }
    const bool isRiddle = !position.hints.empty();
    const bool brief = arguments.has(kBrief) || session.format() == Format::Csv;
    const int top = arguments.number(kTop, 0, kMostTop).value_or(isRiddle ? 0 : request.ranked);
    request.ranked = brief ? 0 : top;
    request.costs = !brief && !isRiddle;
    request.secret = arguments.read(
        kSecret, [&](std::string_view text) { return readCode(text, rules.alphabet(), rules.length()); });
    return request;
}

void printCertainties(std::ostream& out, const Certainties& known, const Alphabet& alphabet) {
    std::vector<std::string> fixed;
    for (std::size_t place = 0; place < known.fixed.size(); ++place) {
        if (known.fixed[place]) {
            fixed.push_back(fmt::format("{} in place {}", alphabet.name(*known.fixed[place]), place + 1));
        }
    }
    std::vector<Row> rows;
    const auto add = [&](const char* label, const std::vector<std::string>& items, std::string_view gap) {
        if (!items.empty()) {
            rows.push_back({label, joined(items, gap)});
        }
    };
    const auto name = [&](int symbol) { return alphabet.name(symbol); };
    add("has", listOf(known.in, name), " ");
    add("has no", listOf(known.out, name), " ");
    add("has", fixed, ", ");
    if (!rows.empty()) {
        out << (known.complete ? "\nIt is certain that the secret:\n"
                               : "\nMore may be certain, but it is proven that the secret:\n");
        printTable(out, "<<", rows);
    }
}

void printRanking(std::ostream& out, const Ranking& ranking, const Alphabet& alphabet) {
    std::vector<Row> rows;
    for (const RankedGuess& one : ranking.guesses) {
        rows.push_back({alphabet.spell(one.guess), grouped(one.worstCase),
                        fmt::format("{:.2f}", one.expectedSize), fmt::format("{:.3f}", one.bits),
                        std::to_string(one.parts), one.candidate ? "yes" : "no"});
    }
    if (!rows.empty()) {
        out << (ranking.sampled
                    ? "\nThese guesses split the codes well. They were chosen on a sample of the codes:\n"
                    : "\nThese guesses split the codes best:\n");
        printTable(out, "<>>>><", {"guess", "most left", "average left", "bits", "parts", "could win"}, rows);
    }
}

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
                           style.strong(report.spell(*findings.next)));
    } else {
        report.printCensus(analysis.census);
    }
    if (!analysis.diagnosis && !solved) {
        printCertainties(out, analysis.certainties, style.painted(findings.rules.alphabet()));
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

/// Printed apart, so that the answer need not wait for them. Clues with hints in words are a riddle:
/// they were nobody's moves, so they get no review.
void printExtras(std::ostream& out, const Style& style, const Findings& findings,
                 std::span<const Hint> hints) {
    const ClueReport report(out, style, findings.rules);
    printRanking(out, findings.ranking, style.painted(findings.rules.alphabet()));
    out << (findings.clues.empty() ? "" : "\n");
    if (hints.empty()) {
        report.printReview(findings.clues, findings.reviews);
    } else {
        report.printHints(findings.clues, hints);
    }
}

Exit analyzeClues(const Session& session) {
    const Format format = session.format();
    const StrategyChoice choice(session);
    OpenRules open = choice.rules();
    if (const auto rules = session.arguments.read(
            kSecret, [&](std::string_view text) { return rulesForCode(text, open); })) {
        open.length = rules->length();
    }
    const Position position = readPosition(session, open, choice.storedClues(), format != Format::Text);
    const PositionRequest request = readRequest(session, choice, position);

    Findings findings = examine(position.rules, position.clues, request);
    if (format == Format::Text) {
        printAnswer(session.out, session.style(), findings, position.hints);
        session.out.flush();
        addExtras(findings, request);
        printExtras(session.out, session.style(), findings, position.hints);
    } else if (format == Format::Json) {
        addExtras(findings, request);
        AnswerWriter(session.out, format).write(toJson(findings));
    } else {
        writeCsv(unwrapped(session.out), findings);
    }

    const Count& count = findings.analysis.census.count;
    if (count.value() != 0) {
        return Exit::Done;
    }
    return count.exact() ? Exit::No : Exit::OutOfTime;
}

}  // namespace

Command analyzeCommand() {
    return {.name = "analyze",
            .operands = "[CLUE...]",
            .summary = "show which codes fit, what to play next, or which clue is wrong",
            .description =
                "A clue is a guess and its score. 682:1,0 has one bull (a right symbol in the right place) "
                "and no cow (a right symbol in a wrong place). Write ? for a number that you do not know, or "
                "give a hint in words, as riddles do. If no code fits, it says which clue is probably "
                "wrong. The next guess comes from the strategy best, unless you name another one.",
            .options = withSharedOptions({kFile, kColumns, kList, kTop, kBrief, kSecret, kFormat}),
            .examples = {{"682:1,0 614:0,1 206:0,2 738:0,0", "a lock puzzle"},
                         {"'738 Nothing is correct' --with 4", "a hint in words, and a fact"},
                         {"--game mastermind 1122:0,3", "what to play next"},
                         {"--game moo 0123:1,1 4567:1,2", "find the wrong score"},
                         {"--file clues.csv --format json", "clues from a spreadsheet"}},
            .execute = analyzeClues};
}

}  // namespace bullcow::cli
