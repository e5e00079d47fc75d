#include "solver/cli/dialogue/human_guesser.h"

#include <fmt/format.h>

#include <utility>

#include "bullcow/answers/review.h"
#include "bullcow/text/code_text.h"
#include "bullcow/text/score_text.h"

namespace bullcow::cli {

HumanGuesser::HumanGuesser(const Session& session, Dialogue& dialogue, const StrategyChoice& choice,
                           Position start, const Code& secret, bool plain)
    : session_(session),
      dialogue_(dialogue),
      choice_(choice),
      rules_(std::move(start.rules)),
      clues_(std::move(start.clues)),
      secret_(secret),
      plain_(plain),
      report_(dialogue.talk(), dialogue.style(), rules_) {}

void HumanGuesser::greet() const {
    talk() << fmt::format("The game: {}.\n{}\nType a guess, /hint or /help.\n", rulesInWords(rules_),
                          explainScores(rules_));
}

void HumanGuesser::replay(std::span<const std::string> guesses) {
    for (const std::string& guess : guesses) {
        if (!hasWon()) {
            record(guess);
        }
    }
    if (!clues_.empty()) {
        report_.printRows(clues_);
    }
}

bool HumanGuesser::play() {
    bool givenUp = false;
    bool left = false;
    std::vector<Verb> verbs;
    const auto help = [&](auto&) {
        greet();
        printVerbs(talk(), verbs);
    };
    verbs = {
        {"hint", "", "suggest a guess", [&](auto&) { hint(); }},
        {"history", "", "show the guesses so far", [&](auto&) { report_.printRows(clues_); }},
        {"giveup", "", "end the game and show the secret", [&](auto&) { givenUp = true; }},
        {"help", "", "show this text", help},
        {"quit", "", "leave, and show the command that resumes the game", [&](auto&) { left = true; }},
    };
    const auto take = [&](const std::string& line) {
        dialogue_.dispatch(line, verbs, [&](const std::string& guess) { answer(guess); });
    };
    while (!hasWon() && !givenUp) {
        if (!dialogue_.ask("Guess? ", take) || left) {
            return false;
        }
    }
    if (givenUp) {
        talk() << fmt::format("The secret was {}.\n", report_.spell()(secret_));
    } else if (!plain_) {
        talk() << dialogue_.style().good("That's correct!") << '\n';
    }
    talk().flush();
    return true;
}

void HumanGuesser::review() const {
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

void HumanGuesser::record(const std::string& text) {
    const Code guess = readGuess(text, rules_);
    if (clues_.size() >= kMaxClues) {
        throw InputError(fmt::format("a game can have at most {}; type /giveup", guessCount(kMaxClues)));
    }
    clues_.push_back({.guess = guess, .score = rules_.score(secret_, guess)});
}

void HumanGuesser::answer(const std::string& guess) {
    record(guess);
    const auto [bulls, cows] = clues_.back().score;
    if (plain_) {
        session_.out << (rules_.variant().bullsOnly ? fmt::format("{}\n", bulls)
                                                    : fmt::format("{} {}\n", bulls, cows))
                     << std::flush;
    } else if (!hasWon()) {
        talk() << dialogue_.style().score(clues_.back(), rules_) << '\n';
    }
}

void HumanGuesser::hint() const {
    const SearchLimit limit(session_.stop(), session_.timeLimit());
    try {
        const Player player = choice_.player(rules_, kAdviser, limit.token());
        const std::unique_ptr<Generator> generator = player.factory(0);
        generator->setClues(clues_);
        const Code guess = generator->nextGuess().value();  // the secret fits, if nothing else
        talk() << fmt::format("Hint from {}: {}\n", choice_.isOffTree(clues_) ? kAdviser : player.name,
                              report_.describeGuess(guess, clues_));
    } catch (const Stopped&) {
        throwIfStopped(session_.stop());
        talk() << "No hint was found within the time limit.\n";
    }
}

}  // namespace bullcow::cli
