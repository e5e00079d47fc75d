#include <fmt/format.h>

#include <random>
#include <tuple>

#include "bullcow/generators/strategies.h"
#include "bullcow/text/code_text.h"
#include "solver/cli/commands/command.h"
#include "solver/cli/dialogue/human_guesser.h"
#include "solver/cli/options/rule_options.h"

namespace bullcow::cli {
namespace {

constexpr Option kSecret{"secret", "CODE", "use this secret (default: a new random one)"};
constexpr Option kPlain{"plain", "", "for programs: print only each score, as BULLS COWS"};

/// From the options or the codes given, or else by asking. Empty if the person leaves.
std::optional<Rules> settleRules(const Session& session, Dialogue& dialogue, const OpenRules& open) {
    const auto rulesOf = [&](const std::string& code) { return rulesForCode(code, open); };
    if (open.length) {
        return open.withLength(*open.length);
    }
    if (session.arguments.has(kSecret)) {
        return session.arguments.read(kSecret, rulesOf);
    }
    if (!session.arguments.operands().empty()) {
        return rulesOf(session.arguments.operands().front());
    }
    if (session.arguments.has(kPlain)) {
        return open.settled();
    }
    std::optional<Rules> rules;
    bool left = false;
    const std::vector<Verb> verbs{{"quit", "", "", [&](auto&) { left = true; }}};
    const auto answer = [&](const std::string& line) {
        dialogue.dispatch(line, verbs, [&](const std::string& number) {
            rules = open.withLength(static_cast<int>(readNumber(number, 1, kMaxLength)));
        });
    };
    while (!rules && !left &&
           dialogue.ask(open.words ? "Number of letters? " : "Number of digits? ", answer)) {
    }
    return rules;
}

/// The seed stands for the secret, without giving it away.
void offerToGoOn(const Session& session, const Rules& rules, std::uint64_t seed,
                 std::span<const Clue> clues) {
    std::vector<std::string> guesses;
    for (const Clue& clue : clues) {
        if (!clue.isFact()) {
            guesses.push_back(rules.alphabet().spell(clue.guess));
        }
    }
    std::vector<Arguments::Setting> extra{{std::string(kLength.name), std::to_string(rules.length())}};
    if (!session.arguments.has(kSecret)) {
        extra.push_back({std::string(kSeed.name), std::to_string(seed)});
    }
    offerToResume(session, {}, extra, guesses);
}

Code chooseSecret(const Session& session, const Position& start, std::uint64_t seed) {
    const Rules& rules = start.rules;
    if (const auto given =
            session.arguments.read(kSecret, [&](std::string_view text) { return readSecret(text, rules); })) {
        checkSecretFits(rules, start.clues, *given);
        return *given;
    }
    if (start.clues.empty()) {
        Random random(seed);
        return rules.secrets().draw(random);
    }
    const std::unique_ptr<Generator> drawer =
        makeFactory("random", rules, {.seed = seed, .stop = session.stop()})(0);
    drawer->setClues(start.clues);
    if (const std::optional<Code> drawn = drawer->nextGuess()) {
        return *drawn;
    }
    throw InputError("no secret fits the facts that you gave; leave one of them out");
}

Exit play(const Session& session) {
    const StrategyChoice choice(session);
    std::random_device fresh;
    const std::uint64_t seed =
        readSeed(session.arguments).value_or(std::uniform_int_distribution<std::uint64_t>()(fresh));
    const bool plain = session.arguments.has(kPlain);
    Dialogue dialogue(session, plain);
    const std::optional<Rules> rules = settleRules(session, dialogue, choice.rules());
    if (!rules) {
        return Exit::No;
    }
    std::ignore = choice.player(*rules, kAdviser, session.stop());  // refuse now, not at the first hint

    const Position start{.rules = *rules, .clues = readFacts(session, *rules)};
    HumanGuesser person(session, dialogue, choice, start, chooseSecret(session, start, seed), plain);
    if (session.host.in.terminal) {
        person.greet();
    }
    person.replay(session.arguments.operands());
    if (playOrRescue([&] { return person.play(); },
                     [&] { offerToGoOn(session, *rules, seed, person.clues()); }) &&
        !plain) {
        person.review();
    }
    return person.hasWon() ? Exit::Done : Exit::No;
}

}  // namespace

Command playCommand() {
    return {.name = "play",
            .operands = "[GUESS...]",
            .summary = "it has a secret, and you guess",
            .description =
                "Type guesses, or one of /hint, /history, /giveup, /help and /quit. After the game, a "
                "review shows how good each guess was, and how much was luck. Guesses on the command line "
                "are played first. Hints come from the strategy best, unless you name another one.",
            .options = {{"Options", {kSecret, kPlain}},
                        ruleOptions(),
                        factOptions(),
                        strategyOptions(),
                        generalOptions()},
            .examples = {{"", "choose a length, then guess"},
                         {"--game mastermind", "four pegs, numbered 1 to 6"},
                         {"--words /usr/share/dict/words -n 4", "guess a word"},
                         {"-n 5 --distinct --seed 7", "the same secret for everyone"}},
            .execute = play,
            .isDialogue = true};
}

}  // namespace bullcow::cli
