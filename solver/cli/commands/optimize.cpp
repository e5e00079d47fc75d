#include "bullcow/search/optimize.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <iterator>
#include <system_error>
#include <utility>

#include "bullcow/referee/optimum.h"
#include "bullcow/text/strategy_json.h"
#include "bullcow/tree/checker.h"
#include "bullcow/tree/trim.h"
#include "solver/cli/commands/command.h"
#include "solver/cli/options/game_options.h"
#include "solver/cli/options/output_options.h"
#include "solver/cli/options/session.h"
#include "solver/cli/options/strategy_options.h"
#include "solver/cli/output/bench_report.h"
#include "solver/cli/output/layout.h"
#include "solver/cli/output/optimize_report.h"
#include "solver/cli/output/status_line.h"

namespace bullcow::cli {
namespace {

constexpr Option kTrim{"trim", "N", "save only positions where more than N codes fit"};
constexpr Option kObjective{"objective", "total|worst", "what to make lowest first (default: total)"};
constexpr Option kMaxGuesses{"max-guesses", "N", "win every game within N guesses"};
constexpr Option kWidth{"width", "N", "make one pass that tries N guesses in each position"};

/// A search that took this long is saved even if nobody asked.
constexpr Seconds kWorthSaving{2.5};

OptimizeOptions readOptions(const Session& session) {
    const Arguments& arguments = session.arguments;
    return {.maxGuesses = arguments.number(kMaxGuesses, 1, kMaxStrategyDepth),
            .objective = Objective(arguments.choice(kObjective).value_or(0)),
            .consistent = arguments.has(kConsistent),
            .width = arguments.number(kWidth, 1, kMaxOptimizeCodes),
            .memoBytes = memoBytes(session),
            .stop = session.stop(),
            .network = session.host.network,
            .threadsPerRank = session.threads().value_or(1)};
}

/// The strategy in the file, if it is one for the same secrets under the same rules.
std::optional<Strategy> earlierStrategy(const OutputFile& file, const Strategy& found) {
    if (!file.hasContents()) {
        return std::nullopt;
    }
    try {
        std::ifstream in(file.target(), std::ios::binary);
        Strategy earlier = readStrategy(in);
        const Rules& rules = found.rules;
        bool same = earlier.rules == rules;
        rules.secrets().forEachWhile([&](const Code& secret) {
            return same = same && rules.fits(secret, earlier.clues) == rules.fits(secret, found.clues);
        });
        return same ? std::optional(std::move(earlier)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// What the output holds, compared with the tree that was found.
enum class Rival : std::uint8_t { None, Better, Unknown };

Rival judgeRival(const Session& session, const OutputFile& output, const Strategy& found,
                 const OptimizeOptions& asked, const OptimizeResult& result) {
    const std::optional<Strategy> earlier = earlierStrategy(output, found);
    if (!earlier || (asked.consistent && !guessesOnlyCandidates(*earlier))) {
        return Rival::None;
    }
    const std::string name = describePath(*session.arguments.text(kOutput));
    const auto [tally, flaw] = checkStrategy(*earlier);
    if (flaw) {
        if (result.proven || flaw->kind != Flaw::Kind::LostSecret) {
            return Rival::None;
        }
        session.err << fmt::format(
            "bullcow: {} is kept, because it holds a trimmed tree for the same problem, "
            "which may be better than this unproven one\n",
            name);
        return Rival::Unknown;
    }
    const auto rank = [&](std::uint64_t total, int worst) {
        return std::tuple(asked.objective == Objective::Worst ? worst : 0, total, worst);
    };
    if (tally.worst() > asked.maxGuesses.value_or(tally.worst()) ||
        rank(tally.total(), tally.worst()) >= rank(result.status.total.value(), result.worst)) {
        return Rival::None;
    }
    session.err << fmt::format(
        "bullcow: {} is kept, because it holds a better tree for the same problem: {}\n", name,
        summarize(tally));
    return Rival::Better;
}

/// Saves the tree in `output`, unless a better one is there. Without an output, or if writing it fails,
/// the tree goes under a fresh name here or in the temporary folder. Returns false if a write failed
/// and the tree is not where the user expects it.
bool saveTree(const Session& session, std::optional<OutputFile>& output, const OptimizeOptions& asked,
              std::optional<int> trim, OptimizeReport& report) {
    const OptimizeResult& result = report.result;
    const Strategy found{.rules = report.rules, .clues = asked.clues, .tree = result.tree.value()};
    const bool provenBook = trim && result.proven;  // it is wanted for its size, and loses nothing
    const Rival rival =
        output && !provenBook ? judgeRival(session, *output, found, asked, result) : Rival::None;
    if (rival == Rival::Better) {
        return true;
    }
    const std::string json = writeStrategy(trim ? trimStrategy(found, *trim) : found);
    const auto attempt = [&](const std::function<std::filesystem::path()>& write) {
        try {
            report.file = write().string();
        } catch (const std::system_error& error) {
            session.err << fmt::format("bullcow: {}\n", error.what());
        }
        return report.file.has_value();
    };
    const auto writeOutput = [&] {
        output->replace(json);
        return *session.arguments.text(kOutput);
    };
    const bool toOutput = output && rival == Rival::None;
    if (toOutput && attempt(writeOutput)) {
        return true;
    }
    const std::string stem = fmt::format("bullcow-{}x{}-{}", found.rules.length(), found.rules.symbolCount(),
                                         result.status.total.value());
    const bool kept = attempt([&] { return saveUnderFreshName("", stem, json); }) || attempt([&] {
                          return saveUnderFreshName(std::filesystem::temp_directory_path(), stem, json);
                      });
    return kept && !toOutput;
}

/// Runs searches, and saves their trees and checkpoints.
class Optimizer {
public:
    explicit Optimizer(const Session& session)
        : session_(session),
          asked_(readOptions(session)),
          trim_(session.arguments.number(kTrim, 0, kMaxOptimizeCodes)),
          outputs_(openOutputs(session)) {
        if (trim_ && !outputs_.tree) {
            throw InputError("--trim shortens the saved tree; name a file for it with --output");
        }
    }

    /// `label` starts the status line.
    OptimizeReport solve(const Position& start, const std::string& label) {
        asked_.clues = start.clues;
        OptimizeReport report = search(start.rules, label);
        if (report.result.tree && (outputs_.tree || report.time > kWorthSaving)) {
            treeFailed_ |= !saveTree(session_, outputs_.tree, asked_, trim_, report);
        }
        return report;
    }

    [[nodiscard]] const OptimizeOptions& asked() const { return asked_; }

    [[nodiscard]] Exit exitAfter(const OptimizeResult& result) const {
        if (result.outOfMemory) {
            throw std::bad_alloc();
        }
        if (treeFailed_ || checkpointFailed_) {
            return Exit::Refused;
        }
        // A narrow pass that finds no tree is no answer, as when time runs out.
        return result.tree ? Exit::Done : result.proven ? Exit::No : Exit::OutOfTime;
    }

private:
    OptimizeReport search(const Rules& rules, const std::string& label) {
        const Stopwatch stopwatch;
        StatusLine status(session_.err, session_.host.err, StatusLine::Elsewhere::Logged);
        OptimizeOptions options = asked_;
        options.progress = [&](const OptimizeStatus& now) { status.set(label + describeProgress(now)); };
        if (outputs_.checkpoint) {
            if (outputs_.checkpoint->hasContents()) {
                options.resumeFrom = session_.readFile(outputs_.checkpoint->target(), [](std::istream& in) {
                    return std::string(std::istreambuf_iterator<char>(in), {});
                });
            }
            options.checkpoint = [&](std::string_view bytes) { saveCheckpoint(bytes, status); };
        }
        return {.rules = rules, .result = optimize(rules, options), .time = stopwatch.elapsed()};
    }

    /// A failed write does not end the search, whose result is worth more than the file. It is told
    /// at once, and again in the exit code unless a later write works.
    void saveCheckpoint(std::string_view bytes, StatusLine& status) {
        try {
            outputs_.checkpoint->replace(bytes);
            checkpointFailed_ = false;
        } catch (const std::system_error& error) {
            if (!std::exchange(checkpointFailed_, true)) {
                status.note(fmt::format("bullcow: {}", error.what()));
            }
        }
    }

    const Session& session_;
    OptimizeOptions asked_;
    std::optional<int> trim_;
    Outputs outputs_;
    bool treeFailed_ = false;
    bool checkpointFailed_ = false;
};

Exit optimizeOne(const Session& session, Format format, const Position& start) {
    Optimizer optimizer(session);
    const OptimizeReport report = optimizer.solve(start, "");
    const OptimizeResult& result = report.result;
    if (!result.tree && !result.proven) {
        throwIfStopped(session.stop());
    }
    if (session.arguments.has(kSymbolCounts) && format != Format::Text) {
        printOptimizeTable(session.out, format, {&report, 1}, optimizer.asked());
    } else if (result.tree || !result.outOfMemory) {
        printOptimizeReport(session.out, format, report, optimizer.asked());
    }
    return optimizer.exitAfter(result);
}

/// Small games come first, so that a time limit leaves as full a table as it can.
Exit optimizeSweep(const Session& session, Format format, std::vector<Position> games) {
    for (const Option& option : {kOutput, kCheckpoint}) {
        if (session.arguments.has(option)) {
            throw InputError(
                fmt::format("--{} is for one game; give one length and one number of symbols", option.name));
        }
    }
    std::ranges::stable_sort(games, {}, [](const Position& game) { return game.rules.guesses().size(); });
    if (const Rules& largest = games.back().rules; largest.guesses().size() > kMaxOptimizeCodes) {
        throw InputError(
            fmt::format("the game of {} has more than {} codes, which is too many for optimize; "
                        "ask for a smaller table",
                        nameOfGame(largest, true), grouped(kMaxOptimizeCodes)));
    }
    Optimizer optimizer(session);
    std::vector<OptimizeReport> reports;
    bool outOfMemory = false;
    for (auto game = games.begin(); game != games.end() && !outOfMemory && !session.stop().stop_requested();
         ++game) {
        reports.push_back(optimizer.solve(*game, nameOfGame(game->rules, true) + ": "));
        outOfMemory = reports.back().result.outOfMemory;
    }
    std::ranges::sort(reports, {}, [](const OptimizeReport& one) {
        return std::pair(one.rules.length(), one.rules.symbolCount());
    });
    if (!reports.empty()) {
        printOptimizeTable(session.out, format, reports, optimizer.asked());
    }
    Exit exit = reports.size() < games.size() ? Exit::OutOfTime : Exit::Done;
    for (const OptimizeReport& report : reports) {
        exit = std::max(exit, optimizer.exitAfter(report.result));
    }
    return exit;
}

Exit optimizeGames(const Session& session) {
    const Format format = session.format();
    std::vector<Position> games = readSweep(session, readRulesButLength(session));
    return games.size() == 1 ? optimizeOne(session, format, games.front())
                             : optimizeSweep(session, format, std::move(games));
}

}  // namespace

Command optimizeCommand() {
    return {.name = "optimize",
            .operands = "[CLUE...]",
            .summary = "search for the strategy with the fewest guesses",
            .description =
                "First finds a good tree of guesses, then looks for better ones and proves that no "
                "tree is better. After --time-limit or Ctrl-C it gives the best tree so far. A "
                "search that takes more than a few seconds is saved even without --output. With "
                "clues, it starts in the middle of a game.",
            .options = {{"Options",
                         {kOutput, kTrim, kObjective, kMaxGuesses, kConsistent, kWidth, kMemory, kCheckpoint,
                          kFile, kColumns, kFormat}},
                        sweepOptions(),
                        factOptions(),
                        generalOptions()},
            .examples = {{"--game mastermind -o best.json", "prove and save the optimum"},
                         {"--game mastermind --max-guesses 4", "show that there is none"},
                         {"-n 5 --symbols 8 --time-limit 60", "the best within a minute"},
                         {"-n 2-4 --symbol-counts 2-7", "a table of optima"},
                         {"--checkpoint run.state", "run it again to go on"}},
            .execute = optimizeGames};
}

}  // namespace bullcow::cli
