#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "bullcow/generators/strategies.h"
#include "bullcow/referee/tournament.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/strategy_json.h"
#include "solver/cli/commands/command.h"
#include "solver/cli/options/rule_options.h"
#include "solver/cli/options/strategy_options.h"
#include "solver/cli/output/bench_report.h"
#include "solver/cli/output/status_line.h"

namespace bullcow::cli {
namespace {

constexpr Option kLengths{"length", "N", "places: 4, 1-10 or 3,5", 'n'};
constexpr Option kStrategies{"strategy", "NAMES", "some of the strategies below: monitors,knuth", 's'};
constexpr Option kAll{"all", "", "play every secret"};
constexpr Option kGames{"games", "N", "play a sample of N secrets"};
constexpr Option kHistogram{"histogram", "", "draw full histograms, also for several lengths"};
constexpr Option kOutput{"output", "F", "save the tree that one strategy plays", 'o'};

/// One row of the table, ready to be played.
struct Job {
    Rules rules;
    Player player;
    std::optional<std::uint64_t> sample;  ///< empty: every secret
};

std::set<int> readLengths(std::string_view text) {
    std::set<int> lengths;
    for (const std::string& part : splitAtCommas(text)) {
        const std::size_t dash = part.find('-', 1);
        const auto first = readNumber(part.substr(0, dash), 1, kMaxLength);
        const auto last =
            dash == std::string::npos ? first : readNumber(part.substr(dash + 1), first, kMaxLength);
        for (auto length = first; length <= last; ++length) {
            lengths.insert(static_cast<int>(length));
        }
    }
    return lengths;
}

std::set<int> chooseLengths(const Arguments& arguments, const OpenRules& rules) {
    if (arguments.has(kLengths)) {
        return *arguments.read(kLengths, readLengths);
    }
    // A survey of all lengths would soon outgrow a named strategy, or a full replay.
    if (rules.length || arguments.has(kStrategies) || arguments.has(kAll) || arguments.has(kOutput)) {
        return {rules.length.value_or(rules.settled().length())};
    }
    std::set<int> survey = readLengths("1-10");
    std::erase_if(survey,
                  [&](int length) { return rules.variant.distinct && length > rules.alphabet.size(); });
    return survey;
}

std::optional<std::uint64_t> chooseSample(const Arguments& arguments, const StrategyChoice& choice,
                                          const Rules& rules, const Player& player) {
    if (arguments.has(kGames)) {
        return arguments.number<std::uint64_t>(kGames, 1, kMaxGames);
    }
    if (!arguments.has(kAll) && !arguments.has(kOutput) && !choice.stored()) {
        return quickSampleSize(rules, player.name);
    }
    if (choice.storedClues().empty() && rules.secrets().size() > static_cast<double>(kMaxGames)) {
        throw InputError(
            fmt::format("length {} has more than {}, too many to play them all; "
                        "take a sample with --games N",
                        rules.length(), secretCount(kMaxGames)));
    }
    return std::nullopt;
}

/// Every job is checked here, so that a refusal comes before any game.
std::vector<Job> planJobs(const Session& session, const StrategyChoice& choice) {
    const Arguments& arguments = session.arguments;
    if (!arguments.operands().empty()) {
        throw InputError(fmt::format("bench takes only options, not {}; a length goes after --length",
                                     inQuotes(arguments.operands().front())));
    }
    arguments.refuseTogether(kAll, kGames);
    arguments.refuseTogether(kOutput, kGames);

    const OpenRules open = choice.rulesButLength();
    std::vector<Job> jobs;
    for (const int length : chooseLengths(arguments, open)) {
        const Rules rules = open.withLength(length);
        const std::string names = arguments.text(kStrategies).value_or(std::string(defaultStrategy(rules)));
        for (const std::string& name : splitAtCommas(names)) {
            const Player player = choice.playerNamed(name, rules, session.stop());
            jobs.push_back(
                {.rules = rules, .player = player, .sample = chooseSample(arguments, choice, rules, player)});
        }
    }
    if (arguments.has(kOutput) && jobs.size() > 1) {
        throw InputError("--output saves one tree; name one length and one strategy");
    }
    if (arguments.has(kOutput) && jobs.front().player.seedPerGame) {
        throw InputError(jobs.front().player.name +
                         " plays each game anew, so --output has no tree to save; "
                         "name another strategy");
    }
    return jobs;
}

Measurement measure(const Session& session, const Job& job, const std::vector<Clue>& start) {
    const std::string label = fmt::format("{}, length {}", job.player.name, job.rules.length());
    StatusLine status(session.err, session.host.err, StatusLine::Elsewhere::Silent);
    const auto progress = [&](std::uint64_t played, std::uint64_t games) {
        status.set(label + " " + progressBar(played, games));
    };
    progress(0, 1);
    const TournamentOptions options{.clues = start,
                                    .seedPerGame = job.player.seedPerGame,
                                    .keepTree = session.arguments.has(kOutput),
                                    .stop = session.stop(),
                                    .progress = progress};
    const std::uint64_t seed = readSeed(session.arguments).value_or(0);
    const Stopwatch stopwatch;
    TournamentResult result = job.sample
                                  ? playSample(job.rules, job.player.factory, *job.sample, seed, options)
                                  : playAll(job.rules, job.player.factory, options);
    return {.length = job.rules.length(),
            .strategy = job.player.name,
            .result = std::move(result),
            .time = stopwatch.elapsed()};
}

Exit bench(const Session& session) {
    const StrategyChoice choice(session);
    const std::vector<Job> jobs = planJobs(session, choice);
    const std::optional<OutputFile> output = session.outputFile(kOutput);

    int nameWidth = 0;
    for (const Job& job : jobs) {
        nameWidth = std::max(nameWidth, displayWidth(job.player.name));
    }
    const bool oneLength = jobs.front().rules == jobs.back().rules;
    BenchReport report(session.out, session.format(), session.style(), nameWidth,
                       oneLength || session.arguments.has(kHistogram));
    for (const Job& job : jobs) {
        Measurement measurement = measure(session, job, choice.storedClues());
        std::optional<StrategyTree> tree = std::exchange(measurement.result.tree, std::nullopt);
        report.add(std::move(measurement));
        if (output) {
            output->replace(writeStrategy({job.rules, choice.storedClues(), std::move(tree).value()}));
        }
    }
    report.finish();
    return Exit::Done;
}

}  // namespace

Command benchCommand() {
    return {.name = "bench",
            .operands = "",
            .summary = "measure the average guesses for each length and strategy",
            .description =
                "Plays every secret where that is quick, and else a seeded sample, shown with\n"
                "its 95% interval. Lengths are 1 to 10, or 4 once a strategy, --all or --output\n"
                "is given.",
            .options = {{"Options", {kAll, kGames, kHistogram, kOutput, kFormat}},
                        ruleOptions(kLengths),
                        strategyOptions(kStrategies),
                        generalOptions()},
            .examples = {{"", "lengths 1 to 10"},
                         {"--game moo -s monitors,knuth,entropy", "side by side"},
                         {"--distinct -n 1-7 --all --format csv", "exact figures"},
                         {"--game mastermind -s knuth -o knuth.json", "save a strategy"}},
            .execute = bench};
}

}  // namespace bullcow::cli
