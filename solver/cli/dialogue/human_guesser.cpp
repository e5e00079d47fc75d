#include "solver/cli/dialogue/human_guesser.h"

#include <fmt/core.h>

#include "bullcow/analysis/analysis.h"
#include "bullcow/generators/tree_generator.h"
#include "bullcow/text/code_text.h"
#include "bullcow/text/files/list_files.h"
#include "solver/cli/options/rule_options.h"

namespace bullcow::cli {

HumanGuesser::HumanGuesser(const Session& session, Dialogue& dialogue, const StrategyChoice& choice,
                           const Rules& rules, const Code& secret)
    : session_(session),
      dialogue_(dialogue),
      choice_(choice),
      rules_(rules),
      secret_(secret),
      report_(session.out, session.style(), rules) {}

void HumanGuesser::replay(std::span<const std::string> guesses) {
    for (const std::string& guess : guesses) {
        if (!hasWon()) {
            record(guess);
        }
    }
    if (!turns_.empty()) {
        report_.printRows(turns_);
    }
}

bool HumanGuesser::play() {
    bool givenUp = false;
    bool left = false;
    std::vector<Verb> verbs;
    verbs = {
        {"hint", "", "suggest a guess", [&](auto&) { hint(); }},
        {"history", "", "show the guesses so far", [&](auto&) { report_.printRows(turns_); }},
        {"giveup", "", "show the secret", [&](auto&) { givenUp = true; }},
        {"help", "", "show this", [&](auto&) { help(verbs); }},
        {"quit", "", "leave, with the command that resumes the game", [&](auto&) { left = true; }},
    };
    const auto take = [&](const std::string& line) {
        dispatch(line, verbs, [&](const std::string& guess) { answer(guess); });
    };
    while (!hasWon() && !givenUp) {
        if (!dialogue_.ask("Guess? ", take) || left) {
            return false;
        }
    }
    session_.out << (hasWon() ? session_.style().good("That's correct!")
                              : fmt::format("The secret was {}.", report_.spell()(secret_)))
                 << '\n'
                 << std::flush;
    return true;
}

void HumanGuesser::review() const {
    const SearchLimit limit(session_.stop(), session_.timeLimit());
    std::vector<RowReview> rows;
    for (const auto& [left, candidate] : reviewGame(rules_, turns_, limit.token())) {
        rows.push_back({.left = left, .candidate = candidate});
    }
    addCosts(rows, rules_, turns_, limit.token());
    if (!rows.empty()) {
        session_.out << fmt::format("\nYour {}:\n", guessCount(turns_.size()));
    }
    report_.printReview(turns_, rows);
}

void HumanGuesser::record(const std::string& text) {
    const Code guess = readGuess(text, rules_);
    if (turns_.size() >= kMaxClues) {
        throw InputError(fmt::format("a game holds at most {}; type giveup", guessCount(kMaxClues)));
    }
    turns_.push_back({.guess = guess, .score = rules_.score(secret_, guess)});
}

void HumanGuesser::answer(const std::string& guess) {
    record(guess);
    if (!hasWon()) {
        session_.out << session_.style().score(turns_.back().score, rules_) << '\n';
    }
}

void HumanGuesser::hint() const {
    const SearchLimit limit(session_.stop(), session_.timeLimit());
    try {
        const Player player = choice_.player(rules_, kAdviser, limit.token());
        const std::unique_ptr<Generator> generator = player.factory(0);
        generator->setClues(turns_);
        const Code guess = generator->nextGuess().value();  // the secret fits, if nothing else
        const bool offTree = choice_.stored() && followClues(*choice_.stored(), turns_) == nullptr;
        session_.out << fmt::format("Hint from {}: {}\n", offTree ? kAdviser : player.name,
                                    report_.describeGuess(guess, turns_));
    } catch (const Stopped&) {
        throwIfStopped(session_.stop());
        session_.out << "No hint was found within the time limit.\n";
    }
}

void HumanGuesser::help(std::span<const Verb> verbs) const {
    session_.out << fmt::format("The secret has {}. Type a guess.\n", describeRules(rules_))
                 << "A bull is a symbol in its place, and a cow is a symbol in another place.\n";
    printVerbs(session_.out, verbs);
}

}  // namespace bullcow::cli
