#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "bullcow/answers/game.h"
#include "bullcow/answers/steps.h"
#include "bullcow/generators/strategies.h"
#include "bullcow/referee/tournament.h"
#include "bullcow/text/code_text.h"
#include "bullcow/text/lists.h"
#include "bullcow/text/quoting.h"
#include "solver/cli/commands/command.h"
#include "solver/cli/options/game_options.h"
#include "solver/cli/options/strategy_options.h"
#include "solver/cli/output/layout.h"

namespace bullcow::cli {
namespace {

constexpr Option kSteps{"steps", "", "show each pick, dead end and step back of the Monitors search"};
constexpr Option kTrace{"trace", "", "show the strategy's state after each score"};

/// Of one search. A large game takes millions.
constexpr std::size_t kMostSteps = 100;

/// What the steps of a search mean, to be read once before them.
constexpr std::string_view kStepsLegend =
    "The search picks a symbol for each place, from the left. Each clue makes requirements. They "
    "say how many picks must be placed as in its guess (P), misplaced (M), shared with the guess in "
    "any place (S) or absent from it (A). A pick draws on these counts, and a code fits when it uses them "
    "all up.\n";

/// The requirements of the clues, and then a line for each step.
std::string describeSearch(const Style& style, const Rules& rules, std::span<const Clue> clues,
                           const SearchTrace& trace) {
    constexpr std::string_view kIndent = "       ";
    std::vector<std::vector<std::string>> needs(clues.size());
    for (const Requirement& one : trace.table.requirements) {
        needs[one.clue].push_back(fmt::format("{} {} ({})", one.count, one.word(), one.name()));
    }
    std::string text;
    for (std::size_t clue = 0; clue < clues.size(); ++clue) {
        text += fmt::format("{}{} needs {}.\n", kIndent, writeClue(clues[clue], rules),
                            inSeries(needs[clue], "and"));
    }
    const Alphabet alphabet = style.painted(rules.alphabet());
    const std::string_view openPlace = rules.alphabet().hasLongNames() ? " ." : ".";
    for (const SearchStep& step : trace.steps) {
        const std::string code =
            alphabet.spell(step.prefix) + repeated(openPlace, rules.length() - step.prefix.length());
        const std::string words = stepInWords(rules, trace.table, step);
        text += fmt::format("{}{}  {}\n", kIndent, code.substr(code.starts_with(' ') ? 1 : 0),
                            step.kind == SearchStep::Kind::Pick ? words : style.faint(words));
    }
    if (trace.stepCount > trace.steps.size()) {
        text += fmt::format("{}The search takes {} steps in all. The rest are not shown.\n", kIndent,
                            grouped(trace.stepCount));
    }
    return text;
}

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

/// Prints each game in the format that was asked for. There may be millions, so all that they share
/// is spelled once.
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
          alphabet_(style_.painted(setup.rules.alphabet())),
          scores_(setup.rules.length() + 1),
          writer_(setup.rules, setup.player.name, setup.start) {
        for (const Score score : setup.rules.scores()) {
            scores_[score.bulls].push_back("  " + style_.score({.guess = {}, .score = score}, setup.rules));
        }
    }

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
        alphabet_.append(text += "Secret ", secret);
        text.append(", strategy ").append(setup_.player.name) += '\n';
        for (std::size_t turn = 0; turn < turns.size(); ++turn) {
            if (steps && wasSearchedFor(turn)) {
                const std::vector<Clue> clues = cluesUpTo(turns, turn);
                text += describeSearch(style_, setup_.rules, clues,
                                       traceSearch(setup_.rules, clues, kMostSteps, session_.stop()));
            }
            const std::string number = std::to_string(turn + 1);
            text.append(3 - std::min<std::size_t>(number.size(), 3), ' ').append(number).append("  ");
            alphabet_.append(text, turns[turn].guess);
            text += scores_[turns[turn].score.bulls][turns[turn].score.cows];
            text.append(wasCandidate(setup_.rules, setup_.start, turns, turn) ? std::string_view()
                                                                              : probe_) += '\n';
            if (trace_) {
                const std::unique_ptr<Generator> generator = setup_.player.factory(0);
                generator->setClues(cluesUpTo(turns, turn + 1));
                text += generator->toString();
            }
        }
        text.append("Solved in ").append(std::to_string(turns.size())) +=
            turns.size() == 1 ? " guess.\n" : " guesses.\n";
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
    Alphabet alphabet_;
    std::string probe_ = "  " + style_.faint("probe");
    std::vector<std::vector<std::string>> scores_;  // by bulls, then cows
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
            .options = withSharedOptions({kSteps, kTrace, kFormat}),
            .examples = {{"9113", "watch one game"},
                         {"042 --distinct --steps", "watch the backtracking"},
                         {"3632 --game mastermind -s knuth", "Knuth's strategy"},
                         {"- --format csv < secrets.txt", "many games, for a spreadsheet"}},
            .execute = solve};
}

}  // namespace bullcow::cli
