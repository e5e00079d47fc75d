#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "bullcow/answers/measurements.h"
#include "bullcow/referee/optimum.h"
#include "bullcow/text/strategy_json.h"
#include "bullcow/text/tree_drawing.h"
#include "bullcow/tree/checker.h"
#include "bullcow/tree/optimality.h"
#include "solver/cli/commands/command.h"
#include "solver/cli/options/game_options.h"
#include "solver/cli/options/strategy_options.h"
#include "solver/cli/output/layout.h"
#include "solver/cli/output/optimize_report.h"
#include "solver/cli/output/status_line.h"

namespace bullcow::cli {
namespace {

constexpr Option kView{"format", "text|json|csv|dot|sheet",
                       "dot is for Graphviz; a sheet is for playing by hand"};
constexpr Option kDepth{"depth", "N", "draw only the first N guesses (default: as a sheet)"};
constexpr Option kOptimal{"optimal", "", "also check that no tree has a lower total"};
constexpr Option kMaxGuesses{"max-guesses", "N", "with --optimal: among trees that win within N guesses"};
constexpr Option kCandidates{"consistent", "",
                             "with --optimal: among trees that guess only possible secrets"};

/// In the order of kView's choices.
enum class View : std::uint8_t { Text, Json, Csv, Dot, Sheet };

void printSuccess(const Session& session, const Strategy& strategy, const Tally& tally) {
    session.out << fmt::format("The strategy wins every game of {}{}.\n", rulesInWords(strategy.rules),
                               strategy.clues.empty() ? "" : ", after its clues")
                << fmt::format("{}: {}.\n", secretCount(tally.games()), summarize(tally));
    printHistogram(session.out, tally, session.style());
}

OptimalityOptions readOptimality(const Session& session) {
    const Arguments& arguments = session.arguments;
    if (!arguments.has(kOptimal) && (arguments.has(kMaxGuesses) || arguments.has(kCandidates))) {
        throw InputError("--max-guesses and --consistent say which trees to compare with; add --optimal");
    }
    return {.maxGuesses = arguments.number(kMaxGuesses, 1, kMaxStrategyDepth),
            .consistent = arguments.has(kCandidates),
            .stop = session.stop()};
}

/// Empty if the tree is one of those that the options describe, and none of them is better.
std::optional<std::string> whyNotOptimal(const Strategy& strategy, const Tally& tally,
                                         const OptimalityOptions& among) {
    if (tally.worst() > among.maxGuesses.value_or(tally.worst())) {
        return fmt::format("it needs up to {}, which is more than --max-guesses allows",
                           guessCount(tally.worst()));
    }
    if (among.consistent && !guessesOnlyCandidates(strategy, among.stop)) {
        return "it guesses codes that cannot be the secret, which --consistent does not allow";
    }
    if (const auto least = leastTotalBelow(tally.total(), strategy.rules, strategy.clues, among)) {
        return fmt::format("the best tree needs {} in all, and this one {}", guessCount(*least),
                           grouped(tally.total()));
    }
    return std::nullopt;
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
    const OptimalityOptions among = readOptimality(session);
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
    } else if (view == View::Text && !verdict.flaw) {
        printSuccess(session, strategy, verdict.tally);
    }
    session.out.flush();

    std::optional<std::string> objection;
    if (verdict.flaw) {
        objection = "wrong: " + verdict.flaw->message;
    } else if (arguments.has(kOptimal)) {
        StatusLine status(session.err, session.host.err, StatusLine::Elsewhere::Silent);
        status.set("searching for a better tree");
        if (const auto why = whyNotOptimal(strategy, verdict.tally, among)) {
            objection = "not optimal: " + *why;
        }
    }
    if (view == View::Json || view == View::Csv) {
        const auto optimal = arguments.has(kOptimal) ? std::optional(!objection) : std::nullopt;
        AnswerWriter(session.out, view == View::Json ? Format::Json : Format::Csv)
            .write(verifyAnswer(strategy.rules, verdict, optimal));
    } else if (view == View::Text && arguments.has(kOptimal) && !objection) {
        session.out << fmt::format(
            "It is optimal: a second search shows that {}.\n",
            whatIsProven({.maxGuesses = among.maxGuesses, .consistent = among.consistent}));
    }
    if (objection) {
        session.out.flush();
        session.err << fmt::format("bullcow: the strategy is {}\n", *objection);
    }
    return objection ? Exit::No : Exit::Done;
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
            .options = {{"Options", {kView, kDepth, kOptimal, kMaxGuesses, kCandidates}},
                        ruleOptions(),
                        factOptions(),
                        generalOptions()},
            .examples = {{"best.json", "check it and count its guesses"},
                         {"best.json --optimal", "check a proof with a second search"},
                         {"best.json --format sheet --depth 2", "a cheat sheet"},
                         {"best.json --format dot | dot -Tsvg", "a picture"}},
            .execute = verify};
}

}  // namespace bullcow::cli
