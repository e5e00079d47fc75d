#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "bullcow/generators/strategies.h"
#include "bullcow/referee/referee.h"
#include "bullcow/text/clue_text.h"
#include "bullcow/text/game_json.h"
#include "solver/cli/commands/command.h"
#include "solver/cli/dialogue/human_scorer.h"
#include "solver/cli/options/clue_options.h"
#include "solver/cli/options/rule_options.h"
#include "solver/cli/options/strategy_options.h"

namespace bullcow::cli {
namespace {

constexpr Option kPlain{"plain", "", "for programs: print only the guesses on standard output"};

/// Every clue becomes an operand, so the options that gave clues are left out.
void offerToGoOn(const Session& session, const Generator& generator) {
    std::vector<std::string> rows;
    for (const Clue& clue : generator.clues()) {
        rows.push_back(writeClue(clue, generator.rules()));
    }
    const std::vector<Arguments::Setting> length{
        {std::string(kLength.name), std::to_string(generator.rules().length())}};
    std::vector<Option> clueOptions = factOptions().options;
    clueOptions.insert(clueOptions.end(), {kFile, kColumns});
    offerToResume(session, clueOptions, length, rows);
}

/// `bench` tells its bots the rules, so `guess --plain` needs no options to be one.
OpenRules rulesOfReferee(const Session& session) {
    if (!session.arguments.has(kPlain) || session.host.rules.empty()) {
        return {};
    }
    return naming("BULLCOW_RULES", [&] {
        return OpenRules::of(rulesFromJson(Json::parse(session.host.rules, nullptr, false)));
    });
}

Exit guess(const Session& session) {
    const StrategyChoice choice(session);
    const Position start = readPosition(session, choice.rules(rulesOfReferee(session)), choice.storedClues());
    SearchLimit limit(session.stop(), session.timeLimit());
    const Player player = choice.player(start.rules, defaultStrategy(start.rules), limit.token());
    const std::unique_ptr<Generator> generator = player.factory(0);
    generator->setClues(start.clues);

    const bool plain = session.arguments.has(kPlain);
    Dialogue dialogue(session, plain);
    HumanScorer person(session, dialogue, *generator, plain);
    const bool isQuickest = !session.arguments.has(kStrategy) && player.name == "monitors";
    dialogue.talk() << fmt::format("The game: {}.\nStrategy: {}.{}\n", rulesInWords(start.rules), player.name,
                                   isQuickest ? " With -s best, it needs fewer guesses." : "");
    person.greet();

    bool offTree = false;
    const Scorer scorer = [&](const std::optional<Code>& next) {
        limit.pause();
        if (next && !std::exchange(offTree, choice.isOffTree(generator->clues())) && offTree) {
            dialogue.talk() << "The saved strategy has no guess for this position, so best takes over.\n";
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
            .summary = "it guesses your secret, and you give the scores",
            .description =
                "Type each score as the bulls and then the cows: 1 2, 1A2B, +1 -2 or BWW. A bull is a "
                "right symbol in the right place, and a cow is a right symbol in a wrong place. If the "
                "scores contradict each other, it says which one is probably wrong. Type help to see undo, "
                "edit and the other commands. Clues such as 0123:1,2 start it in the middle of a game.",
            .options = {{"Options", {kFile, kColumns, kPlain}},
                        ruleOptions(),
                        factOptions(),
                        strategyOptions(),
                        generalOptions()},
            .examples = {{"", "think of four digits"},
                         {"--game moo -s best", "no repeats, and the fewest guesses"},
                         {"--symbols red,green,blue,yellow", "coloured pegs"},
                         {"--words /usr/share/dict/words -n 5", "think of a word"},
                         {"0123:1,1 4567:0,1", "go on from two rows"}},
            .execute = guess,
            .isDialogue = true};
}

}  // namespace bullcow::cli
