#include <fmt/core.h>

#include "bullcow/analysis/advice.h"
#include "bullcow/analysis/analysis.h"
#include "bullcow/text/code_text.h"
#include "bullcow/work/budget.h"
#include "solver/cli/commands/command.h"
#include "solver/cli/options/clue_options.h"
#include "solver/cli/options/rule_options.h"
#include "solver/cli/options/strategy_options.h"
#include "solver/cli/output/analysis_report.h"

namespace bullcow::cli {
namespace {

constexpr Option kList{"list", "N", "show up to N codes (default: 20)"};
constexpr Option kTop{"top", "N", "rank the best N guesses (default: 5)"};
constexpr Option kBrief{"brief", "", "leave out the ranking and what each guess cost"};
constexpr Option kSecret{"secret", "CODE", "the true secret: show the rows scored wrong"};

CensusOptions censusOptions(const Session& session, const Rules& rules) {
    CensusOptions options{.stop = session.stop()};
    options.listed = session.arguments.number<std::size_t>(kList, 0, kMaxListed).value_or(options.listed);
    if (session.timeLimit()) {  // the user has said how long to try
        options.stepsToSettle = Budget::kUnlimited;
    }
    options.onFirstCode = [&session, rules](const Code& code) {
        session.err << fmt::format("{} fits; looking for others.\n", rules.alphabet().spell(code));
    };
    return options;
}

/// What to play next, then what else to play, then what the past guesses cost. A stop leaves out
/// what is still missing.
void addAdvice(Findings& findings, const Session& session, const Player& player, int top) {
    const Rules& rules = findings.rules;
    const Census& census = findings.analysis.census;
    const bool brief = session.arguments.has(kBrief) || session.format() == Format::Csv;
    try {
        if (census.count.is(1) && !census.codes.empty()) {
            findings.next = census.codes.front();
        } else {
            const std::unique_ptr<Generator> generator = player.factory(0);
            generator->setClues(findings.clues);
            findings.next = generator->nextGuess();
        }
        if (!brief && top > 0 && !census.count.is(1)) {
            findings.ranking = rankGuesses(rules, findings.clues, player.name,
                                           session.arguments.has(kConsistent), top, session.stop());
        }
    } catch (const Stopped&) {
        return;
    }
    if (!brief) {
        addCosts(findings.rows, rules, findings.clues, session.stop());
    }
}

Exit analyzeClues(const Session& session) {
    constexpr int kUsualTop = 5;
    constexpr int kMostTop = 1000;
    const Format format = session.format();
    const int top = session.arguments.number(kTop, 0, kMostTop).value_or(kUsualTop);
    const StrategyChoice choice(session);
    OpenRules open = choice.rules();
    const std::optional<Code> secret = session.arguments.read(
        kSecret, [&](std::string_view text) { return readCode(text, open.alphabet, open.length); });
    if (secret) {
        open.length = secret->length();
    }
    const Position position = readPosition(session, open, choice.storedClues());
    const Rules& rules = position.rules;
    const std::span<const Clue> clues = position.clues;
    const Player player = choice.player(rules, kAdviser, session.stop());

    Findings findings{.rules = rules,
                      .clues = position.clues,
                      .analysis = analyze(rules, clues, censusOptions(session, rules)),
                      .strategy = player.name,
                      .secret = secret};
    for (std::size_t row = 0; row < clues.size(); ++row) {
        findings.rows.push_back({.left = findings.analysis.countAfter[row],
                                 .candidate = rules.fits(clues[row].guess, clues.first(row))});
    }
    const Count& count = findings.analysis.census.count;
    if (!count.is(0)) {
        addAdvice(findings, session, player, top);
    }
    printFindings(session.out, format, session.style(), findings);

    if (count.value() != 0) {
        return Exit::Done;
    }
    return count.exact() ? Exit::No : Exit::OutOfTime;
}

}  // namespace

Command analyzeCommand() {
    return {.name = "analyze",
            .operands = "[CLUE...]",
            .summary = "which codes fit, what to play next, which clue is wrong",
            .description =
                "A clue is a guess and its score: 682:1,0 has one bull and no cow. If no code\n"
                "fits, it names the rows that one corrected score would mend. The next guess\n"
                "comes from best unless a strategy is named.",
            .options = {{"Options", {kFile, kList, kTop, kBrief, kSecret, kFormat}},
                        ruleOptions(),
                        strategyOptions(),
                        generalOptions()},
            .examples = {{"682:1,0 614:0,1 206:0,2 738:0,0", "a lock puzzle"},
                         {"--game mastermind 1122:0,3", "what to play next"},
                         {"--game moo 0123:1,1 4567:1,2", "find the slip"},
                         {"--file clues.csv --format json", "from a spreadsheet"}},
            .execute = analyzeClues};
}

}  // namespace bullcow::cli
