#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "bullcow/answers/measurements.h"
#include "bullcow/text/strategy_json.h"
#include "bullcow/text/tree_drawing.h"
#include "bullcow/tree/checker.h"
#include "solver/cli/commands/command.h"
#include "solver/cli/options/rule_options.h"
#include "solver/cli/options/strategy_options.h"
#include "solver/cli/output/answer_writer.h"
#include "solver/cli/output/layout.h"
#include "solver/cli/output/tally_report.h"

namespace bullcow::cli {
namespace {

constexpr Option kView{"format", "text|json|csv|dot|sheet",
                       "dot is for Graphviz; a sheet is for playing by hand"};
constexpr Option kDepth{"depth", "N", "draw only the first N guesses (default: as a sheet)"};

/// In the order of kView's choices.
enum class View : std::uint8_t { Text, Json, Csv, Dot, Sheet };

void printSuccess(const Session& session, const Strategy& strategy, const Tally& tally) {
    session.out << fmt::format("The strategy wins every game of {}{}.\n", rulesInWords(strategy.rules),
                               strategy.clues.empty() ? "" : ", after its clues")
                << fmt::format("{}: {}.\n", secretCount(tally.games()), summarize(tally));
    printHistogram(session.out, tally, session.style());
}

Exit verify(const Session& session) {
    const Arguments& arguments = session.arguments;
    if (arguments.operands().size() != 1) {
        throw InputError("verify takes one strategy file, as in 'bullcow verify best.json'");
    }
    const std::optional<int> depth = arguments.number(kDepth, 1, kMaxStrategyDepth);
    const View view = arguments.has(kView) ? View(*arguments.choice(kView))
                      : depth              ? View::Sheet
                                           : View::Text;
    if (depth && view != View::Dot && view != View::Sheet) {
        throw InputError("--depth is for drawings; use it with --format dot or --format sheet");
    }
    Strategy strategy = loadStrategy(session, arguments.operands().front());
    checkAgainstFile(readRules(session, OpenRules::of(strategy.rules)), strategy.rules);
    for (const Clue& fact : readFacts(session, strategy.rules)) {
        if (std::ranges::count(strategy.clues, fact) == 0) {
            strategy.clues.push_back(fact);
        }
    }
    const Verdict verdict = checkStrategy(strategy, session.stop());

    // A flawed tree is drawn too: that is how one finds the flaw.
    if (view == View::Dot) {
        drawGraph(unwrapped(session.out), strategy, depth);
    } else if (view == View::Sheet) {
        drawSheet(session.out, strategy, depth);
    } else if (view != View::Text) {
        AnswerWriter(session.out, view == View::Json ? Format::Json : Format::Csv)
            .write(verifyAnswer(strategy.rules, verdict));
    } else if (!verdict.flaw) {
        printSuccess(session, strategy, verdict.tally);
    }
    if (verdict.flaw) {
        session.out.flush();
        session.err << fmt::format("bullcow: the strategy is wrong: {}\n", verdict.flaw->message);
        return Exit::No;
    }
    return Exit::Done;
}

}  // namespace

Command verifyCommand() {
    return {.name = "verify",
            .operands = "FILE",
            .summary = "replay a strategy file against every secret, or draw it",
            .description =
                "Names the first guess that breaks the rules, or the first secret that is not "
                "found. It uses the rules in the file, and rule options must agree with them. "
                "Facts leave fewer secrets to check. If FILE is -, it reads standard input.",
            .options = {{"Options", {kView, kDepth}}, ruleOptions(), factOptions(), generalOptions()},
            .examples = {{"best.json", "check it and count its guesses"},
                         {"best.json --format sheet --depth 2", "a cheat sheet"},
                         {"best.json --format dot | dot -Tsvg", "a picture"}},
            .execute = verify};
}

}  // namespace bullcow::cli
