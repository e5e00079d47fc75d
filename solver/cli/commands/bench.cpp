#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <list>
#include <memory>
#include <utility>

#include "bullcow/generators/strategies.h"
#include "bullcow/referee/optimum.h"
#include "bullcow/referee/tournament.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/strategy_json.h"
#include "solver/cli/commands/command.h"
#include "solver/cli/dialogue/bot.h"
#include "solver/cli/options/game_options.h"
#include "solver/cli/options/output_options.h"
#include "solver/cli/options/strategy_options.h"
#include "solver/cli/output/bench_report.h"
#include "solver/cli/output/status_line.h"
#include "solver/cli/output/sweep_report.h"

namespace bullcow::cli {
namespace {

constexpr Option kStrategies{"strategy", "NAMES", "some of the strategies below: monitors,knuth", 's', true};
constexpr Option kFiles{"strategy-file", "F", "play a saved strategy; it may be given again", 0, true};
constexpr Option kAll{"all", "", "play every secret"};
constexpr Option kGames{"games", "N", "play a sample of N secrets"};
constexpr Option kHistogram{"histogram", "", "print full histograms, also for several games"};
constexpr Option kCompare{"compare", "", "show the optimum and the hardest secrets"};
constexpr Option kBot{"bot", "COMMAND", "referee a program; it may be given again", 0, true};
constexpr Option kMoveTime{"move-time", "SECONDS", "the time that a bot has for a guess (default: 10)"};
constexpr Option kMaxGuesses{"max-guesses", "N", "the guesses that a bot has for a game (default: 1000)"};

constexpr Seconds kUsualMoveTime{10};
constexpr std::size_t kUsualMaxGuesses = 1000;
constexpr Seconds kProofTime{1};

/// A bot's speed is unknown. It plays every secret up to this many, and else a sample.
constexpr double kMostSecretsForBot = 10'000;
constexpr std::uint64_t kSampleForBot = 1000;

/// What a bot did wrong, in several lines.
class BotFailure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// One row of the table, ready to be played.
struct Job {
    Player player;
    std::unique_ptr<Bot> bot;
    std::optional<std::size_t> maxGuesses;
    std::optional<std::uint64_t> sample;  ///< empty: every secret
};

struct Game {
    Position start;
    double secrets = 0;
    std::vector<Job> jobs;
};

/// The strategy options, with each strategy file read once.
class Players {
public:
    explicit Players(const Session& session) : session_(session), builtIn_(session, std::nullopt) {
        for (const std::string& path : session.arguments.texts(kFiles)) {
            files_.emplace_back(session, path);
            if (!std::ranges::is_permutation(files_.back().storedClues(), first().storedClues())) {
                throw InputError(
                    "the strategy files start from different clues; measure them in separate runs");
            }
        }
    }

    /// It settles the rules, and the clues that all players start from.
    [[nodiscard]] const StrategyChoice& first() const { return files_.empty() ? builtIn_ : files_.front(); }

    /// In the order of the command line.
    [[nodiscard]] std::vector<Job> jobsFor(const Position& start) const {
        const Seconds moveTime = session_.seconds(kMoveTime).value_or(kUsualMoveTime);
        const auto maxGuesses =
            session_.arguments.number<std::size_t>(kMaxGuesses, 1, 1'000'000).value_or(kUsualMaxGuesses);
        std::vector<Job> jobs;
        const auto add = [&](const StrategyChoice& choice, std::string_view name) {
            jobs.push_back({.player = choice.playerNamed(name, start.rules, session_.stop())});
        };
        auto file = files_.begin();
        for (const Arguments::Setting& given : session_.arguments.settings()) {
            if (given.name == kStrategies.name) {
                for (const std::string& name : split(*given.value, ',')) {
                    add(builtIn_, name);
                }
            } else if (given.name == kFiles.name) {
                add(*file++, "");
            } else if (given.name == kBot.name) {
                auto bot =
                    std::make_unique<Bot>(*given.value, start.rules, start.clues, moveTime, session_.stop());
                const Player player{.name = *given.value, .factory = bot->factory()};
                jobs.push_back({.player = player, .bot = std::move(bot), .maxGuesses = maxGuesses});
            }
        }
        if (jobs.empty()) {
            add(builtIn_, defaultStrategy(start.rules));
        }
        return jobs;
    }

private:
    const Session& session_;
    StrategyChoice builtIn_;
    std::list<StrategyChoice> files_;
};

/// How many games of a built-in strategy take about a second, or empty where all secrets can be played
/// in that time. These rough models decide how long a default benchmark takes, and never what it finds.
std::optional<std::uint64_t> quickSampleSize(const Rules& rules, std::string_view strategy) {
    constexpr double kMicroseconds = 1.3e6;
    constexpr double kFewestGames = 5;
    const double codes = rules.guesses().size();
    const double length = rules.length();
    double mostPlayedInFull = 100'000;
    double microsecondsAGame = codes / 8;
    if (strategy == "monitors") {
        mostPlayedInFull = 1e6;
        microsecondsAGame = 40 * std::pow(codes / 1e7, 0.35);
    } else if (strategy == "random") {
        mostPlayedInFull = 0;
        microsecondsAGame = 15 * length * std::max(1.0, std::pow(codes / 1e12, 0.2));
    } else if (strategy == "best") {
        const bool looksAhead = codes <= 66'000;
        mostPlayedInFull = 10'000;
        microsecondsAGame =
            looksAhead ? 30'000 : 300 * length * length * std::max(1.0, std::pow(codes / 1e12, 0.1));
    }
    if (codes <= mostPlayedInFull) {
        return std::nullopt;
    }
    const double slowdown = rules.variant().bullsOnly ? 3 : 1;
    const double games = std::max(kFewestGames, kMicroseconds / microsecondsAGame / slowdown);
    const double unit = std::pow(10, std::floor(std::log10(games)));
    return static_cast<std::uint64_t>(std::round(games / unit) * unit);
}

std::optional<std::uint64_t> usualSample(const Game& game, const Job& job) {
    if (job.bot) {
        return game.secrets > kMostSecretsForBot ? std::optional(kSampleForBot) : std::nullopt;
    }
    const std::optional<std::uint64_t> sample = quickSampleSize(game.start.rules, job.player.name);
    const bool factsLeaveFewer =
        sample && !job.player.seedPerGame && game.secrets <= static_cast<double>(*sample);
    return factsLeaveFewer ? std::nullopt : sample;
}

void chooseSamples(const Arguments& arguments, Game& game) {
    const bool everySecret = arguments.has(kAll) || arguments.has(kOutput) || arguments.has(kFiles);
    const auto asked = arguments.number<std::uint64_t>(kGames, 1, kMaxGames);
    if (everySecret && !asked && game.secrets > static_cast<double>(kMaxGames)) {
        throw InputError(
            fmt::format("length {} has more than {}, which is too many to play them all; take a "
                        "sample with --games N",
                        game.start.rules.length(), secretCount(kMaxGames)));
    }
    double fewest = game.secrets;
    for (Job& job : game.jobs) {
        job.sample = asked || everySecret ? asked : usualSample(game, job);
        fewest = job.sample ? std::min(fewest, static_cast<double>(*job.sample)) : fewest;
    }
    // Players that are compared get the same secrets.
    for (Job& job : game.jobs) {
        if (!asked && (arguments.has(kBot) || arguments.has(kCompare))) {
            job.sample =
                fewest < game.secrets ? std::optional(static_cast<std::uint64_t>(fewest)) : std::nullopt;
        }
    }
}

void checkOptions(const Arguments& arguments) {
    if (!arguments.operands().empty()) {
        throw InputError(fmt::format("bench takes only options, not {}; a length goes after --length{}",
                                     inQuotes(arguments.operands().front()),
                                     arguments.has(kBot) ? ", and the command of a bot goes in quotes" : ""));
    }
    arguments.refuseTogether(kAll, kGames);
    arguments.refuseTogether(kOutput, kGames);
    for (const Option& option : {kMoveTime, kMaxGuesses}) {
        if (arguments.has(option) && !arguments.has(kBot)) {
            throw InputError(fmt::format("--{} is for bots; name one with --bot COMMAND", option.name));
        }
    }
    for (const Option& option : {kOpening, kConsistent}) {
        if (arguments.has(option) && arguments.has(kBot) && !arguments.has(kStrategies) &&
            !arguments.has(kFiles)) {
            throw InputError(fmt::format("--{} does not change how a bot plays; leave it out", option.name));
        }
    }
}

/// Every job is checked here, so that a refusal comes before any game.
std::vector<Game> planGames(const Session& session) {
    const Arguments& arguments = session.arguments;
    checkOptions(arguments);
    const Players players(session);
    // A survey of all lengths would soon be too much for a named player, or for playing every secret.
    const bool survey = std::ranges::none_of(std::array{kStrategies, kBot, kAll, kOutput},
                                             [&](const Option& option) { return arguments.has(option); });
    std::vector<Game> games;
    for (const Position& start :
         readSweep(session, players.first().rulesButLength(), survey, players.first().storedClues())) {
        games.push_back(
            {start, countSecrets(start.rules, start.clues, session.stop()), players.jobsFor(start)});
        chooseSamples(arguments, games.back());
    }
    if (arguments.has(kOutput) && games.size() * games.front().jobs.size() > 1) {
        throw InputError("--output saves one tree; name one length and one strategy");
    }
    if (const Player& player = games.front().jobs.front().player;
        arguments.has(kOutput) && player.seedPerGame) {
        throw InputError(player.name +
                         " plays each game differently, so there is no tree for --output to save; "
                         "name another strategy");
    }
    return games;
}

Measurement measure(const Session& session, const Position& start, const Job& job) {
    const Arguments& arguments = session.arguments;
    const std::string label = fmt::format("{}, {} ", printable(job.player.name),
                                          nameOfGame(start.rules, arguments.has(kSymbolCounts)));
    StatusLine status(session.err, session.host.err, StatusLine::Elsewhere::Silent);
    const std::uint64_t seed = readSeed(arguments).value_or(0);
    const TournamentOptions options{
        .clues = start.clues,
        .seedPerGame = job.player.seedPerGame,
        .keepTree = arguments.has(kOutput),
        .stop = session.stop(),
        .progress = [&](std::uint64_t played,
                        std::uint64_t games) { status.set(label + progressBar(played, games)); },
        .shuffleSeed = job.bot ? std::optional(seed) : std::nullopt,
        .maxGuesses = job.maxGuesses};
    options.progress(0, 1);
    const Stopwatch stopwatch;
    try {
        TournamentResult result =
            job.sample ? playSample(start.rules, job.player.factory, *job.sample, seed, options)
                       : playAll(start.rules, job.player.factory, options);
        return {.rules = start.rules,
                .player = job.player.name,
                .result = std::move(result),
                .time = stopwatch.elapsed()};
    } catch (const Foul& foul) {
        if (!job.bot) {
            throw;
        }
        const bool tooLong = foul.turns.size() == job.maxGuesses;
        throw BotFailure(job.bot->explain(
            tooLong ? fmt::format("it did not find the secret within {}; allow more with --max-guesses N",
                                  guessCount(*job.maxGuesses))
                    : foul.what(),
            foul));
    }
}

/// Plays the jobs of one game, and prints their rows.
void play(const Session& session, const Game& game, bool compare, BenchReport& report, Outputs& outputs) {
    const Rules& rules = game.start.rules;
    const std::vector<Clue>& clues = game.start.clues;
    const std::optional<double> optimum =
        compare ? knownOptimum(rules, clues, SearchLimit(session.stop(), kProofTime).token()) : std::nullopt;
    for (const Job& job : game.jobs) {
        Measurement measurement = measure(session, game.start, job);
        measurement.optimum = optimum;
        std::optional<StrategyTree> tree = std::exchange(measurement.result.tree, std::nullopt);
        report.add(std::move(measurement));
        if (job.bot) {
            job.bot->dismiss();
        }
        if (outputs.tree && !tree) {
            throw InputError("the bot's games do not form one tree, so --output has nothing to save");
        }
        if (outputs.tree) {
            outputs.tree->replace(writeStrategy({rules, clues, std::move(*tree)}));
        }
    }
}

Exit bench(const Session& session) {
    const Arguments& arguments = session.arguments;
    const std::vector<Game> games = planGames(session);
    Outputs outputs = openOutputs(session);
    const bool compare = arguments.has(kCompare) || arguments.has(kBot) ||
                         (arguments.has(kFiles) && games.front().jobs.size() > 1);
    BenchReport report(session.out, session.format(), session.style(),
                       {.histograms = games.size() == 1 || arguments.has(kHistogram),
                        .symbolCounts = arguments.has(kSymbolCounts),
                        .comparison = compare});
    for (const Game& game : games) {
        if (game.secrets == 0) {
            session.err << fmt::format(
                "bullcow: no secret of {} fits the facts and clues, so there is nothing to play\n",
                nameOfGame(game.start.rules, arguments.has(kSymbolCounts)));
            return Exit::No;
        }

        for (const Job& job : game.jobs) {
            report.expect(job.player.name,
                          job.sample ? *job.sample : static_cast<std::uint64_t>(game.secrets));
        }
    }
    if (session.format() == Format::Text) {
        printRules(session.out, listOf(games, [](const Game& game) { return game.start.rules; }),
                   games.front().start.clues);
        session.out.flush();
    }
    try {
        for (const Game& game : games) {
            play(session, game, compare, report, outputs);
        }
    } catch (const BotFailure& failure) {
        session.err << "bullcow: " << failure.what();
        return Exit::No;
    }
    report.finish();
    if (outputs.chart) {
        session.out.flush();
        outputs.chart->replace(drawChart(report.measurements(), games.front().start.clues));
    }
    return Exit::Done;
}

}  // namespace

Command benchCommand() {
    return {.name = "bench",
            .operands = "",
            .summary = "measure how many guesses a strategy or a bot needs",
            .description =
                "Plays every secret where that is quick. Otherwise it plays a sample, and shows "
                "the 95% interval of the average. It tries the lengths 1 to 10, or only 4 if you "
                "name a player, --all or --output. A bot is a program that prints one guess on "
                "a line, and then reads its score from a line, such as: 1 2",
            .options = {{"Options",
                         {kAll, kGames, kHistogram, kCompare, kChart, kOutput, kFormat, kBot, kMoveTime,
                          kMaxGuesses}},
                        sweepOptions(),
                        factOptions(),
                        {strategyOptions().title, {kStrategies, kFiles, kOpening, kConsistent, kSeed}},
                        generalOptions()},
            .examples = {{"", "lengths 1 to 10"},
                         {"--game moo -s monitors,knuth", "side by side"},
                         {"--game moo --bot 'python3 bot.py'", "referee your own program"},
                         {"-n 2-4 --symbol-counts 2-8", "a table of averages"},
                         {"--distinct --chart guesses.svg", "a chart"},
                         {"-n 3 -s knuth -o knuth.json", "save a strategy"}},
            .execute = bench};
}

}  // namespace bullcow::cli
