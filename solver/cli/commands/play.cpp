#include <fmt/format.h>

#include <random>
#include <tuple>
#include <utility>

#include "bullcow/answers/position.h"
#include "bullcow/text/code_text.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/score_text.h"
#include "solver/cli/commands/command.h"
#include "solver/cli/dialogue/dialogue.h"
#include "solver/cli/options/game_options.h"
#include "solver/cli/options/strategy_options.h"
#include "solver/cli/output/clue_report.h"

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
    const auto take = [&](const std::string& number) {
        rules = open.withLength(static_cast<int>(readNumber(number, 1, kMaxLength)));
    };
    dialogue.ask({.prompt = open.words ? "Number of letters? " : "Number of digits? ",
                  .help = "Type the length of the secret, such as 4.\n",
                  .move = take},
                 [&] { return rules.has_value(); });
    return rules;
}

/// A game in which the program holds the secret and a person guesses.
class HumanGuesser {
public:
    /// `facts` are what the person knows. Hints come from `choice`.
    HumanGuesser(const Session& session, Dialogue& dialogue, const StrategyChoice& choice, const Rules& rules,
                 std::vector<Clue> facts, const Code& secret)
        : session_(session),
          dialogue_(dialogue),
          choice_(choice),
          rules_(rules),
          clues_(std::move(facts)),
          secret_(secret),
          report_(talk(), dialogue.style(), rules) {}

    [[nodiscard]] bool hasWon() const {
        return !clues_.empty() && clues_.back().score == rules_.winningScore();
    }

    /// Greets the person, and takes up the guesses of an earlier sitting.
    void start() {
        talk() << (session_.host.in.terminal ? greeting() : "");
        for (const std::string& guess : session_.arguments.operands()) {
            if (!hasWon()) {
                record(guess);
            }
        }
        if (!clues_.empty()) {
            report_.printRows(clues_);
        }
    }

    /// The seed stands for the secret, without giving it away.
    void offerToGoOn(std::uint64_t seed) const {
        offerToResume(session_, {}, rules_.length(),
                      session_.arguments.has(kSecret) ? std::nullopt : std::optional(seed),
                      listOf(std::span(clues_).last(countRows(clues_)),
                             [this](const Clue& turn) { return rules_.alphabet().spell(turn.guess); }));
    }

    /// Returns whether the game came to its end, by a win or by giving up.
    bool play() {
        bool givenUp = false;
        const Question question{
            .prompt = "Guess? ",
            .help = greeting(),
            .verbs = {{"hint", "", "suggest a guess", [&](auto&) { hint(); }},
                      {"history", "", "show the guesses so far", [&](auto&) { report_.printRows(clues_); }},
                      {"giveup", "", "end the game and show the secret", [&](auto&) { givenUp = true; }}},
            .move = [&](auto& guess) { answer(guess); }};
        if (!dialogue_.ask(question, [&] { return hasWon() || givenUp; })) {
            return false;
        }
        if (givenUp) {
            talk() << fmt::format("The secret was {}.\n", report_.spell(secret_));
        } else if (!session_.arguments.has(kPlain)) {
            talk() << dialogue_.style().good("That's correct!") << '\n';
        }
        talk().flush();
        return true;
    }

    void review() const {
        if (countRows(clues_) == 0) {
            return;
        }
        const SearchLimit limit(session_.stop(), session_.timeLimit());
        const Review review = reviewPlay(rules_, clues_, limit.token());
        talk() << fmt::format("\nYour {}:\n", guessCount(countRows(clues_)));
        report_.printReview(clues_, review.clues);
        if (review.verdict) {
            talk() << '\n';
            printParagraph(talk(), verdictInWords(*review.verdict));
        }
    }

private:
    [[nodiscard]] std::ostream& talk() const { return dialogue_.talk(); }

    [[nodiscard]] std::string greeting() const {
        return fmt::format("The game: {}.\n{}\nType a guess, /hint or /help.\n", rulesInWords(rules_),
                           explainScores(rules_));
    }

    void record(const std::string& text) {
        const Code guess = readGuess(text, rules_);
        if (clues_.size() >= kMaxClues) {
            throw InputError(fmt::format("a game can have at most {}; type /giveup", guessCount(kMaxClues)));
        }
        clues_.push_back({.guess = guess, .score = rules_.score(secret_, guess)});
    }

    void answer(const std::string& guess) {
        record(guess);
        if (session_.arguments.has(kPlain)) {
            session_.out << plainScore(clues_.back().score, rules_) << std::flush;
        } else if (!hasWon()) {
            talk() << dialogue_.style().score(clues_.back(), rules_) << '\n';
        }
    }

    void hint() const {
        const SearchLimit limit(session_.stop(), session_.timeLimit());
        try {
            const Player player = choice_.player(rules_, kAdviser, limit.token());
            const Code guess =
                guessAfter(clues_, player.factory).value();  // the secret fits, if nothing else
            talk() << fmt::format("Hint from {}: {}\n", choice_.isOffTree(clues_) ? kAdviser : player.name,
                                  report_.describeGuess(guess, clues_));
        } catch (const Stopped&) {
            throwIfStopped(session_.stop());
            talk() << "No hint was found within the time limit.\n";
        }
    }

    const Session& session_;
    Dialogue& dialogue_;
    const StrategyChoice& choice_;
    const Rules& rules_;
    std::vector<Clue> clues_;  // the facts come first
    Code secret_;
    ClueReport report_;
};

Code chooseSecret(const Session& session, const Rules& rules, std::span<const Clue> facts,
                  std::uint64_t seed) {
    if (const auto given =
            session.arguments.read(kSecret, [&](std::string_view text) { return readSecret(text, rules); })) {
        checkSecretFits(rules, facts, *given);
        return *given;
    }
    if (facts.empty()) {
        Random random(seed);
        return rules.secrets().draw(random);
    }
    if (const auto drawn =
            guessAfter(facts, makeFactory("random", rules, {.seed = seed, .stop = session.stop()}))) {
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

    const std::vector<Clue> facts = readFacts(session, *rules);
    HumanGuesser person(session, dialogue, choice, *rules, facts, chooseSecret(session, *rules, facts, seed));
    person.start();
    if (playOrRescue([&] { return person.play(); }, [&] { person.offerToGoOn(seed); }) && !plain) {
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
            .options = withSharedOptions({kSecret, kPlain}),
            .examples = {{"", "choose a length, then guess"},
                         {"--game mastermind", "four pegs, numbered 1 to 6"},
                         {"--words /usr/share/dict/words -n 4", "guess a word"},
                         {"-n 5 --distinct --seed 7", "the same secret for everyone"}},
            .execute = play,
            .isDialogue = true};
}

}  // namespace bullcow::cli
