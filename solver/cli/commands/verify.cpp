#include <fmt/core.h>

#include "bullcow/text/strategy_json.h"
#include "bullcow/text/tree_drawing.h"
#include "bullcow/tree/checker.h"
#include "solver/cli/commands/command.h"
#include "solver/cli/options/rule_options.h"
#include "solver/cli/options/strategy_options.h"
#include "solver/cli/output/layout.h"
#include "solver/cli/output/tally_report.h"

namespace bullcow::cli {
namespace {

constexpr Option kView{"format", "text|json|csv|dot|sheet", "dot is for Graphviz; a sheet is to play from"};
constexpr Option kDepth{"depth", "N", "draw the first N guesses only; alone, as a sheet"};

/// In the order of kView's choices.
enum class View : std::uint8_t { Text, Json, Csv, Dot, Sheet };

Record recordOf(const Strategy& strategy, const Verdict& verdict) {
    Record record{{"valid", !verdict.flaw}};
    if (!verdict.flaw) {
        addTally(record, verdict.tally);
        return record;
    }
    record.emplace_back("flaw", verdict.flaw->message);
    if (verdict.flaw->kind != Flaw::Kind::NoSecret) {
        record.emplace_back(verdict.flaw->kind == Flaw::Kind::LostSecret ? "secret" : "guess",
                            strategy.rules.alphabet().spell(verdict.flaw->code));
    }
    return record;
}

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
    const Strategy strategy = loadStrategy(session, arguments.operands().front());
    checkAgainstFile(readRules(session, OpenRules::of(strategy.rules)), strategy.rules);
    const Verdict verdict = checkStrategy(strategy, session.stop());

    // A flawed tree is drawn too: that is how one finds the flaw.
    if (view == View::Dot) {
        drawGraph(session.out, strategy, depth);
    } else if (view == View::Sheet) {
        drawSheet(session.out, strategy, depth);
    } else if (view != View::Text) {
        RecordWriter(session.out, view == View::Json ? Format::Json : Format::Csv)
            .write(recordOf(strategy, verdict));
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
                "Names the first guess that breaks the rules, or the first secret that is not\n"
                "found. The rules are the file's; any given here must agree. A - reads standard\n"
                "input.",
            .options = {{"Options", {kView, kDepth}}, ruleOptions(), generalOptions()},
            .examples = {{"best.json", "check it, count its guesses"},
                         {"best.json --format sheet --depth 2", "the openings, to play from"},
                         {"best.json --format dot | dot -Tsvg", "a picture"}},
            .execute = verify};
}

}  // namespace bullcow::cli
