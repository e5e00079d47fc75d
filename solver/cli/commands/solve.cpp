#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "bullcow/answers/game.h"
#include "bullcow/answers/steps.h"
#include "bullcow/generators/strategies.h"
#include "bullcow/referee/tournament.h"
#include "bullcow/text/code_text.h"
#include "bullcow/text/lists.h"
#include "solver/cli/commands/command.h"
#include "solver/cli/options/rule_options.h"
#include "solver/cli/options/strategy_options.h"
#include "solver/cli/output/game_report.h"
#include "solver/cli/output/layout.h"
#include "solver/cli/output/tally_report.h"

namespace bullcow::cli {
namespace {

constexpr Option kSteps{"steps", "", "show each pick, dead end and step back of the Monitors search"};
constexpr Option kTrace{"trace", "", "show the strategy's state after each score"};

/// Of one search. A large game takes millions.
constexpr std::size_t kMostSteps = 100;

/// The games of one length.
struct Setup {
    Rules rules;
    Player player;
    std::vector<Clue> start;
};

/// The secrets in their order, cut into runs of one length.
std::vector<std::vector<Code>> readRuns(const Session& session, const OpenRules& open) {
    std::vector<std::vector<Code>> runs;
    for (const std::string& operand : session.arguments.operands()) {
        if (operand == "-") {
            auto list = session.readFile(operand, [&](std::istream& in) { return readSecrets(in, open); });
            session.note(list.notes);
            if (list.secrets.empty()) {
                throw InputError("standard input has no secret; give one on each line");
            }
            runs.push_back(std::move(list.secrets));
            continue;
        }
        const Code secret = readSecret(operand, rulesForCode(operand, open));
        if (runs.empty() || runs.back().front().length() != secret.length()) {
            runs.emplace_back();
        }
        runs.back().push_back(secret);
    }
    if (runs.empty()) {
        throw InputError("solve needs a secret, as in 'bullcow solve 9113', or - to read secrets");
    }
    return runs;
}

Setup setUp(const Session& session, const StrategyChoice& choice, const Rules& rules) {
    Setup setup{.rules = rules,
                .player = choice.player(rules, defaultStrategy(rules), session.stop()),
                .start = choice.storedClues()};
    std::ranges::copy(readFacts(session, rules), std::back_inserter(setup.start));
    if (session.arguments.has(kSteps) && (choice.stored() || setup.player.name != "monitors")) {
        throw InputError(fmt::format(
            "--steps shows the strategy monitors, but {} plays this game; choose it with -s monitors",
            setup.player.name));
    }
    return setup;
}

/// Prints each game in the format that was asked for.
class GamePrinter {
public:
    GamePrinter(const Session& session, const Setup& setup)
        : session_(session),
          setup_(setup),
          format_(session.format()),
          steps_(session.arguments.has(kSteps)),
          trace_(session.arguments.has(kTrace)),
          style_(format_ == Format::Text ? session.style() : Style()),
          out_(format_ == Format::Text ? session.out : unwrapped(session.out)),
          report_(style_, setup.rules, setup.player.name, setup.start),
          writer_(setup.rules, setup.player.name, setup.start) {}

    void print(const Code& secret, std::span<const Clue> turns, bool isFirst) {
        text_.clear();
        if (format_ == Format::Text) {
            text_ += isFirst ? "" : "\n";
            appendText(text_, secret, turns, steps_);
        } else if (format_ == Format::Csv) {
            text_ += isFirst ? std::string_view(writer_.csvHeading()) : "";
            writer_.appendCsv(text_, secret, turns);
        } else if (steps_) {
            text_ = writeJson(answerWithSteps(secret, turns)) + '\n';
        } else {
            writer_.appendJson(text_, secret, turns);
        }
        out_ << text_;

        // What the data has no room for goes to standard error.
        const bool stepsAside = steps_ && format_ == Format::Csv;
        if (stepsAside || (trace_ && format_ != Format::Text)) {
            appendText(text_.erase(), secret, turns, stepsAside);
            session_.err << text_;
        }
    }

private:
    [[nodiscard]] std::vector<Clue> cluesUpTo(std::span<const Clue> turns, std::size_t count) const {
        std::vector<Clue> clues = setup_.start;
        std::ranges::copy(turns.first(count), std::back_inserter(clues));
        return clues;
    }

    [[nodiscard]] bool wasSearchedFor(std::size_t turn) const {
        return turn > 0 || !session_.arguments.has(kOpening);
    }

    void appendText(std::string& text, const Code& secret, std::span<const Clue> turns, bool steps) const {
        const auto search = [&](std::size_t turn) {
            const std::vector<Clue> clues = cluesUpTo(turns, turn);
            return wasSearchedFor(turn)
                       ? describeSearch(style_, setup_.rules, clues,
                                        traceSearch(setup_.rules, clues, kMostSteps, session_.stop()))
                       : "";
        };
        const auto state = [&](std::size_t turn) {
            const std::unique_ptr<Generator> generator = setup_.player.factory(0);
            generator->setClues(cluesUpTo(turns, turn + 1));
            return generator->toString();
        };
        report_.append(text, secret, turns, steps ? GameReport::Aside(search) : nullptr,
                       trace_ ? GameReport::Aside(state) : nullptr);
    }

    [[nodiscard]] Json answerWithSteps(const Code& secret, std::span<const Clue> turns) const {
        Json answer = gameAnswer(setup_.rules, setup_.player.name, secret, turns, setup_.start);
        for (std::size_t turn = 0; turn < turns.size(); ++turn) {
            answer["turns"][turn]["search"] =
                wasSearchedFor(turn)
                    ? stepsAnswer(setup_.rules, cluesUpTo(turns, turn), kMostSteps, session_.stop())
                    : Json();
        }
        return answer;
    }

    const Session& session_;
    const Setup& setup_;
    Format format_;
    bool steps_;
    bool trace_;
    Style style_;
    std::ostream& out_;
    GameReport report_;
    GameWriter writer_;
    std::string text_;
};

void playRun(const Session& session, const Setup& setup, std::span<const Code> secrets, Tally& tally) {
    const std::stop_token stop = session.stop();
    GamePrinter printer(session, setup);
    Stopwatch sinceFlush;
    const auto report = [&](const Code& secret, std::span<const Clue> turns) {
        throwIfStopped(stop);
        printer.print(secret, turns, tally.histogram().empty());
        tally.add(static_cast<int>(turns.size()));
        if (sinceFlush.elapsed() > Seconds(0.05)) {  // slow games are seen as they end
            session.out.flush();
            sinceFlush = {};
        }
    };
    playEach(setup.rules, setup.player.factory, secrets, report,
             {.clues = setup.start, .seedPerGame = setup.player.seedPerGame, .stop = stop});
}

Exit solve(const Session& session) {
    const Format format = session.format();
    const StrategyChoice choice(session);
    const OpenRules open = choice.rules();
    const std::vector<std::vector<Code>> runs = readRuns(session, open);

    // Everything is checked first, so that a refusal comes before any output.
    std::map<int, Setup> setups;
    for (const std::vector<Code>& secrets : runs) {
        const int length = secrets.front().length();
        if (!setups.contains(length)) {
            setups.emplace(length, setUp(session, choice, open.withLength(length)));
        }
        const Setup& setup = setups.at(length);
        for (const Code& secret : secrets) {
            checkSecretFits(setup.rules, setup.start, secret);
        }
    }

    if (format == Format::Text && session.arguments.has(kSteps)) {
        printParagraph(session.out, kStepsLegend);
    }
    Tally tally;
    for (const std::vector<Code>& secrets : runs) {
        playRun(session, setups.at(secrets.front().length()), secrets, tally);
    }
    if (format == Format::Text && tally.games() > 1) {
        session.out << fmt::format("\n{}: {}.\n", secretCount(tally.games()), summarize(tally));
    }
    return Exit::Done;
}

}  // namespace

Command solveCommand() {
    return {.name = "solve",
            .operands = "SECRET...",
            .summary = "find each secret that you give, and show the turns",
            .description =
                "The length of the game comes from the secret. With -, it reads secrets from standard input, "
                "one on each line. A probe is a guess that cannot be the secret. It is played because its "
                "score helps.",
            .options = {{"Options", {kSteps, kTrace, kFormat}},
                        ruleOptions(),
                        factOptions(),
                        strategyOptions(),
                        generalOptions()},
            .examples = {{"9113", "watch one game"},
                         {"042 --distinct --steps", "watch the backtracking"},
                         {"3632 --game mastermind -s knuth", "Knuth's strategy"},
                         {"- --format csv < secrets.txt", "many games, for a spreadsheet"}},
            .execute = solve};
}

}  // namespace bullcow::cli
