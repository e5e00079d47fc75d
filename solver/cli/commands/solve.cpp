#include <fmt/core.h>

#include <map>
#include <utility>

#include "bullcow/generators/strategies.h"
#include "bullcow/referee/tournament.h"
#include "bullcow/text/code_text.h"
#include "bullcow/text/files/list_files.h"
#include "solver/cli/commands/command.h"
#include "solver/cli/options/clue_options.h"
#include "solver/cli/options/rule_options.h"
#include "solver/cli/options/strategy_options.h"
#include "solver/cli/output/game_writer.h"
#include "solver/cli/output/layout.h"
#include "solver/cli/output/tally_report.h"

namespace bullcow::cli {
namespace {

constexpr Option kTrace{"trace", "", "show the strategy's state after each score"};

/// The secrets in their order, cut into runs of one length.
std::vector<std::vector<Code>> readSecrets(const Session& session, const OpenRules& rules) {
    std::vector<std::vector<Code>> runs;
    for (const std::string& operand : session.arguments.operands()) {
        if (operand == "-") {
            SecretList list =
                session.readFile(operand, [&](std::istream& in) { return readSecretList(in, rules); });
            reportTitles(session, list.titles);
            if (list.secrets.empty()) {
                throw InputError("standard input holds no secret; give one on each line");
            }
            runs.push_back(std::move(list.secrets));
            continue;
        }
        const int length = readCode(operand, rules.alphabet, rules.length).length();
        if (runs.empty() || runs.back().front().length() != length) {
            runs.emplace_back();
        }
        runs.back().push_back(readSecret(operand, rules.withLength(length)));
    }
    if (runs.empty()) {
        throw InputError("solve needs a secret, as in 'bullcow solve 9113', or - to read secrets");
    }
    return runs;
}

/// Tells a fresh generator each score of a game, and gives its state after each.
std::function<std::string(const Clue&)> tracer(const Player& player, std::span<const Clue> start) {
    const std::shared_ptr<Generator> generator = player.factory(0);
    generator->setClues(start);
    return [generator](const Clue& turn) {
        generator->tellScore(turn.guess, turn.score);
        return generator->toString();
    };
}

void playRun(const Session& session, const Rules& rules, const Player& player, const std::vector<Clue>& start,
             std::span<const Code> secrets, Tally& tally) {
    const Format format = session.format();
    const bool traced = session.arguments.has(kTrace);
    const std::stop_token stop = session.stop();
    GameWriter writer(format, session.style(), rules, player.name, start);
    GameWriter traceWriter(Format::Text, Style(), rules, player.name, start);
    Stopwatch sinceFlush;

    const auto report = [&](const Code& secret, std::span<const Clue> turns) {
        throwIfStopped(stop);
        const bool isFirst = tally.histogram().empty();
        if (format == Format::Text) {
            session.out << (isFirst ? "" : "\n");
            writer.write(session.out, secret, turns, traced ? tracer(player, start) : nullptr);
        } else {
            session.out << (isFirst && format == Format::Csv ? GameWriter::kCsvHeader : "");
            writer.write(session.out, secret, turns);
            if (traced) {
                traceWriter.write(session.err, secret, turns, tracer(player, start));
            }
        }
        tally.add(static_cast<int>(turns.size()));
        if (sinceFlush.elapsed() > Seconds(0.05)) {  // slow games are seen as they end
            session.out.flush();
            sinceFlush = {};
        }
    };
    playEach(rules, player.factory, secrets, report,
             {.clues = start, .seedPerGame = player.seedPerGame, .stop = stop});
}

Exit solve(const Session& session) {
    const Format format = session.format();
    const StrategyChoice choice(session);
    const OpenRules open = choice.rules();
    const std::vector<std::vector<Code>> runs = readSecrets(session, open);

    // All players first, so that a refusal comes before any output.
    std::map<int, Player> players;
    for (const std::vector<Code>& secrets : runs) {
        const Rules rules = open.withLength(secrets.front().length());
        if (!players.contains(rules.length())) {
            players[rules.length()] = choice.player(rules, defaultStrategy(rules), session.stop());
        }
    }

    Tally tally;
    for (const std::vector<Code>& secrets : runs) {
        const int length = secrets.front().length();
        playRun(session, open.withLength(length), players.at(length), choice.storedClues(), secrets, tally);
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
            .summary = "play against each secret and show the turns",
            .description =
                "The length comes from the secret. A - reads secrets from standard input, one a\n"
                "line. A probe is a guess that cannot be the secret, played for what it reveals.",
            .options = {{"Options", {kTrace, kFormat}}, ruleOptions(), strategyOptions(), generalOptions()},
            .examples = {{"9113", "watch one game"},
                         {"042 --distinct --trace", "follow the Monitors"},
                         {"3632 --game mastermind -s knuth", "Knuth's strategy"},
                         {"- --format csv < secrets.txt", "many games, for a spreadsheet"}},
            .execute = solve};
}

}  // namespace bullcow::cli
