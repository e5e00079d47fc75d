#include <fmt/core.h>

#include <utility>

#include "bullcow/generators/strategies.h"
#include "bullcow/generators/tree_generator.h"
#include "bullcow/referee/referee.h"
#include "bullcow/text/clue_text.h"
#include "solver/cli/commands/command.h"
#include "solver/cli/dialogue/human_scorer.h"
#include "solver/cli/dialogue/resume.h"
#include "solver/cli/options/clue_options.h"
#include "solver/cli/options/rule_options.h"
#include "solver/cli/options/strategy_options.h"

namespace bullcow::cli {
namespace {

constexpr Option kPlain{"plain", "", "for programs: only guesses on standard output"};

/// Whether the stored strategy has a guess for these clues.
void offerToGoOn(const Session& session, const Generator& generator) {
    std::vector<std::string> rows;
    for (const Clue& clue : generator.clues()) {
        rows.push_back(writeClue(clue, generator.rules()));
    }
    const std::vector<Arguments::Setting> length{
        {std::string(kLength.name), std::to_string(generator.rules().length())}};
    offerToResume(session, "guess", length, rows);
}

Exit guess(const Session& session) {
    const StrategyChoice choice(session);
    const Position start = readPosition(session, choice.rules(), choice.storedClues());
    SearchLimit limit(session.stop(), session.timeLimit());
    const Player player = choice.player(start.rules, defaultStrategy(start.rules), limit.token());
    const std::unique_ptr<Generator> generator = player.factory(0);
    generator->setClues(start.clues);

    const bool plain = session.arguments.has(kPlain);
    Dialogue dialogue(session, plain);
    HumanScorer person(session, dialogue, *generator, plain);
    dialogue.talk() << fmt::format("Your secret has {}. Strategy: {}.\n", describeRules(start.rules),
                                   player.name);
    person.greet();

    bool inTree = true;
    const Scorer scorer = [&](const std::optional<Code>& next) {
        limit.pause();
        if (choice.stored() && next) {
            const bool wasInTree =
                std::exchange(inTree, followClues(*choice.stored(), generator->clues()) != nullptr);
            dialogue.talk() << (wasInTree && !inTree
                                    ? "The saved tree does not hold this position; best takes over.\n"
                                    : "");
        }
        Reply reply = person.reply(next);
        limit.restart();
        return reply;
    };
    if (!playOrRescue([&] { return playGame(*generator, scorer); },
                      [&] { offerToGoOn(session, *generator); })) {
        return Exit::No;
    }
    person.conclude();
    return Exit::Done;
}

}  // namespace

Command guessCommand() {
    return {.name = "guess",
            .operands = "[CLUE...]",
            .summary = "guess your secret; you score",
            .description =
                "Type each score as bulls, then cows: 1 2, 1A2B, +1 -2 or BWW. If the scores\n"
                "contradict each other, it says which is likely wrong. Type help for undo, edit\n"
                "and the rest. Clues such as 0123:1,2 start it in mid-game.",
            .options = {{"Options", {kFile, kPlain}}, ruleOptions(), strategyOptions(), generalOptions()},
            .examples = {{"", "think of four digits"},
                         {"--game moo -s best", "no repeats; the fewest guesses"},
                         {"--symbols red,green,blue,yellow", "coloured pegs"},
                         {"0123:1,1 4567:0,1", "go on from two rows"}},
            .execute = guess,
            .isDialogue = true};
}

}  // namespace bullcow::cli
