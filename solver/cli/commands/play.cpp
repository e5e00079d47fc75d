#include <fmt/core.h>

#include <random>
#include <tuple>

#include "bullcow/text/code_text.h"
#include "solver/cli/commands/command.h"
#include "solver/cli/dialogue/human_guesser.h"
#include "solver/cli/dialogue/resume.h"
#include "solver/cli/options/rule_options.h"

namespace bullcow::cli {
namespace {

constexpr Option kSecret{"secret", "CODE", "hold this secret (default: a fresh random one)"};

/// From the options or the codes given, or else by asking. Empty if the person leaves.
std::optional<Rules> settleRules(const Session& session, Dialogue& dialogue, const OpenRules& open) {
    const auto rulesOf = [&](const std::string& code) {
        return open.withLength(readCode(code, open.alphabet).length());
    };
    if (open.length) {
        return open.withLength(*open.length);
    }
    if (session.arguments.has(kSecret)) {
        return session.arguments.read(kSecret, rulesOf);
    }
    if (!session.arguments.operands().empty()) {
        return rulesOf(session.arguments.operands().front());
    }
    std::optional<Rules> rules;
    bool left = false;
    const std::vector<Verb> verbs{{"quit", "", "", [&](auto&) { left = true; }}};
    const auto answer = [&](const std::string& line) {
        dispatch(line, verbs, [&](const std::string& number) {
            rules = open.withLength(static_cast<int>(readNumber(number, 1, kMaxLength)));
        });
    };
    while (!rules && !left && dialogue.ask("Number of digits? ", answer)) {
    }
    return rules;
}

/// The seed stands for the secret, without giving it away.
void offerToGoOn(const Session& session, const Rules& rules, std::uint64_t seed,
                 std::span<const Clue> turns) {
    std::vector<std::string> guesses;
    for (const Clue& turn : turns) {
        guesses.push_back(rules.alphabet().spell(turn.guess));
    }
    std::vector<Arguments::Setting> extra{{std::string(kLength.name), std::to_string(rules.length())}};
    if (!session.arguments.has(kSecret)) {
        extra.push_back({std::string(kSeed.name), std::to_string(seed)});
    }
    offerToResume(session, "play", extra, guesses);
}

Exit play(const Session& session) {
    const StrategyChoice choice(session);
    std::random_device fresh;
    const std::uint64_t seed =
        readSeed(session.arguments).value_or(std::uniform_int_distribution<std::uint64_t>()(fresh));
    Dialogue dialogue(session);
    const std::optional<Rules> rules = settleRules(session, dialogue, choice.rules());
    if (!rules) {
        return Exit::No;
    }
    std::ignore = choice.player(*rules, kAdviser, session.stop());  // refuse now, not at the first hint

    Random random(seed);
    const Code secret =
        session.arguments.read(kSecret, [&](std::string_view text) { return readSecret(text, *rules); })
            .value_or(rules->secrets().draw(random));
    HumanGuesser person(session, dialogue, choice, *rules, secret);
    if (session.host.in.terminal) {
        session.out << fmt::format("The secret has {}. Type a guess, hint or help.\n", describeRules(*rules));
    }
    person.replay(session.arguments.operands());
    if (playOrRescue([&] { return person.play(); },
                     [&] { offerToGoOn(session, *rules, seed, person.turns()); })) {
        person.review();
    }
    return person.hasWon() ? Exit::Done : Exit::No;
}

}  // namespace

Command playCommand() {
    return {.name = "play",
            .operands = "[GUESS...]",
            .summary = "hold a secret; you guess",
            .description =
                "Type guesses, or hint, history, giveup, help or quit. A review of your guesses\n"
                "follows the game. Guesses on the command line are played first. Hints come\n"
                "from best unless a strategy is named.",
            .options = {{"Options", {kSecret}}, ruleOptions(), strategyOptions(), generalOptions()},
            .examples = {{"", "choose a length, then guess"},
                         {"--game mastermind", "four of 1-6"},
                         {"-n 5 --distinct --seed 7", "the same secret for everyone"}},
            .execute = play,
            .isDialogue = true};
}

}  // namespace bullcow::cli
