#include "bullcow/search/optimize.h"

#include <fmt/core.h>

#include <iterator>
#include <system_error>
#include <utility>

#include "bullcow/text/strategy_json.h"
#include "bullcow/tree/trim.h"
#include "solver/cli/commands/command.h"
#include "solver/cli/options/clue_options.h"
#include "solver/cli/options/memory_options.h"
#include "solver/cli/options/rule_options.h"
#include "solver/cli/options/strategy_options.h"
#include "solver/cli/output/optimize_report.h"
#include "solver/cli/output/status_line.h"

namespace bullcow::cli {
namespace {

namespace fs = std::filesystem;

constexpr Option kOutput{"output", "F", "save the best tree as a strategy file", 'o'};
constexpr Option kTrim{"trim", "N", "save only positions with more than N candidates"};
constexpr Option kObjective{"objective", "total|worst", "the least total (default), or worst case first"};
constexpr Option kMaxGuesses{"max-guesses", "N", "win every game within N guesses"};
constexpr Option kWidth{"width", "N", "one pass that weighs N guesses in each position"};
constexpr Option kCheckpoint{"checkpoint", "F", "keep progress in this file, and resume from it"};

/// A search that took this long is saved even if nobody asked.
constexpr Seconds kWorthSaving{2.5};

OptimizeOptions readOptions(const Session& session, const Position& start) {
    const Arguments& arguments = session.arguments;
    return {.clues = start.clues,
            .maxGuesses = arguments.number(kMaxGuesses, 1, kMaxStrategyDepth),
            .objective = Objective(arguments.choice(kObjective).value_or(0)),
            .consistent = arguments.has(kConsistent),
            .width = arguments.number(kWidth, 1, kMaxOptimizeCodes),
            .memoBytes = memoBytes(session),
            .stop = session.stop()};
}

/// The checkpoint file of a run. A failed write does not end the search, whose result is worth
/// more than the file; it is told at once, and again in the exit code unless a later write works.
class Checkpoint {
public:
    explicit Checkpoint(OutputFile file) : file_(std::move(file)) {}

    void attach(const Session& session, OptimizeOptions& options, StatusLine& status) {
        if (fs::is_regular_file(file_.target())) {
            options.resumeFrom = session.readFile(file_.target(), [](std::istream& in) {
                return std::string(std::istreambuf_iterator<char>(in), {});
            });
        }
        options.checkpoint = [this, &status](std::string_view bytes) {
            try {
                file_.replace(bytes);
                failed_ = false;
            } catch (const std::system_error& error) {
                if (!std::exchange(failed_, true)) {
                    status.note(fmt::format("bullcow: {}", error.what()));
                }
            }
        };
    }

    [[nodiscard]] bool failed() const { return failed_; }

private:
    OutputFile file_;
    bool failed_ = false;
};

OptimizeReport search(const Session& session, const Rules& rules, OptimizeOptions options,
                      std::optional<Checkpoint>& checkpoint) {
    const Stopwatch stopwatch;
    StatusLine status(session.err, session.host.err, StatusLine::Elsewhere::Logged);
    options.progress = [&](const OptimizeStatus& now) { status.set(describeProgress(now)); };
    if (checkpoint) {
        checkpoint->attach(session, options, status);
    }
    return {.result = optimize(rules, options), .time = stopwatch.elapsed()};
}

/// Saves the tree in --output, or under a fresh name here or in the temporary folder: whichever
/// works first. Each failure is told. Returns whether the tree is where the user expects it.
bool save(const Session& session, const std::optional<OutputFile>& output, const Strategy& strategy,
          OptimizeReport& report) {
    const std::string json = writeStrategy(strategy);
    const std::string stem = fmt::format("bullcow-{}x{}-{}", strategy.rules.length(),
                                         strategy.rules.symbolCount(), report.result.status.total.value());
    const auto attempt = [&](const std::function<fs::path()>& write) {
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
    if (output && attempt(writeOutput)) {
        return true;
    }
    const bool kept = attempt([&] { return saveUnderFreshName("", stem, json); }) ||
                      attempt([&] { return saveUnderFreshName(fs::temp_directory_path(), stem, json); });
    return kept && !output;
}

Exit optimizeGame(const Session& session) {
    const Format format = session.format();
    const Position start = readPosition(session, readRules(session));
    const OptimizeOptions options = readOptions(session, start);
    const auto trim = session.arguments.number(kTrim, 0, kMaxOptimizeCodes);
    const std::optional<OutputFile> output = session.outputFile(kOutput);
    if (trim && !output) {
        throw InputError("--trim shortens the saved tree; name a file for it with --output");
    }
    std::optional<Checkpoint> checkpoint;
    if (const std::optional<OutputFile> file = session.outputFile(kCheckpoint)) {
        if (output && output->target() == file->target()) {
            throw InputError("--output and --checkpoint name the same file; give each its own");
        }
        checkpoint.emplace(*file);
    }

    OptimizeReport report = search(session, start.rules, options, checkpoint);
    const OptimizeResult& result = report.result;
    bool saved = true;
    if (result.tree && (output || report.time > kWorthSaving)) {
        const Strategy strategy{.rules = start.rules, .clues = start.clues, .tree = *result.tree};
        saved = save(session, output, trim ? trimStrategy(strategy, *trim) : strategy, report);
    }
    if (!result.tree && !result.proven) {
        throwIfStopped(session.stop());
    }
    if (result.tree || !result.outOfMemory) {
        printOptimizeReport(session.out, format, report);
    }
    if (result.outOfMemory) {
        throw std::bad_alloc();
    }
    if (!saved || (checkpoint && checkpoint->failed())) {
        return Exit::Refused;
    }
    // A narrow pass that finds no tree is no answer, as when time runs out.
    return result.tree ? Exit::Done : result.proven ? Exit::No : Exit::OutOfTime;
}

}  // namespace

Command optimizeCommand() {
    return {.name = "optimize",
            .operands = "[CLUE...]",
            .summary = "search for the strategy with the fewest guesses",
            .description =
                "Finds a good tree at once, then better ones, then the proof that none is\n"
                "better. --time-limit and Ctrl-C end it with the best tree so far. A search of\n"
                "more than a few seconds is saved even without --output. Clues start it in\n"
                "mid-game.",
            .options = {{"Options",
                         {kOutput, kTrim, kObjective, kMaxGuesses, kConsistent, kWidth, kMemory, kCheckpoint,
                          kFile, kFormat}},
                        ruleOptions(),
                        generalOptions()},
            .examples = {{"--game mastermind -o best.json", "prove and save the optimum"},
                         {"--game mastermind --max-guesses 4", "show that there is none"},
                         {"-n 5 --symbols 8 --time-limit 60", "the best within a minute"},
                         {"--checkpoint run.state", "run again to resume"}},
            .execute = optimizeGame};
}

}  // namespace bullcow::cli
