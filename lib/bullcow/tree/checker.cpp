#include "bullcow/tree/checker.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "bullcow/game/notation.h"

namespace bullcow {
namespace {

std::string spellTurns(std::span<const Clue> turns, const Rules& rules) {
    constexpr std::size_t kMostShown = 12;
    std::string text = turns.size() > kMostShown ? " ..." : "";
    for (const Clue& turn : turns.last(std::min(turns.size(), kMostShown))) {
        text += ' ' + spellClue(turn, rules);
    }
    return text;
}

Flaw illegalGuess(const Code& guess, const std::vector<Clue>& turns, const Rules& rules) {
    const bool repeats = rules.guesses().distinct && symbolsOf(guess).size() < guess.length();
    const char* const why = guess[0] == rules.guesses().barredFirst ? "has a leading zero"
                            : repeats                               ? "repeats a symbol"
                                                                    : "is not in the word list";
    return {.kind = Flaw::Kind::IllegalGuess,
            .code = guess,
            .turns = turns,
            .message = fmt::format("the guess {}, played {}{}, breaks the rules: it {}",
                                   rules.alphabet().spell(guess), turns.empty() ? "first" : "after",
                                   spellTurns(turns, rules), why)};
}

// Branches that no secret reaches count too: a person who mis-scores would be told to play them.
std::optional<Flaw> findIllegalGuess(const StrategyTree& tree, const Rules& rules, std::vector<Clue>& turns) {
    if (!rules.guesses().contains(tree.guess)) {
        return illegalGuess(tree.guess, turns, rules);
    }
    for (const Branch& branch : tree.next) {
        turns.push_back({.guess = tree.guess, .score = branch.score});
        if (std::optional<Flaw> flaw = findIllegalGuess(branch.tree, rules, turns)) {
            return flaw;
        }
        turns.pop_back();
    }
    return std::nullopt;
}

Flaw lostSecret(const Strategy& strategy, const Code& secret) {
    Flaw flaw{.kind = Flaw::Kind::LostSecret, .code = secret};
    replay(strategy, secret,
           [&](const StrategyTree& node, Score score) { flaw.turns.push_back({node.guess, score}); });
    flaw.message =
        fmt::format("the secret {} is never found: the tree has no guess after{}",
                    strategy.rules.alphabet().spell(secret), spellTurns(flaw.turns, strategy.rules));
    return flaw;
}

}  // namespace

Verdict checkStrategy(const Strategy& strategy, const std::stop_token& stop) {
    std::vector<Clue> turns;
    Verdict verdict{.flaw = findIllegalGuess(strategy.tree, strategy.rules, turns)};
    if (verdict.flaw) {
        return verdict;
    }
    forEachSecret(strategy, stop, [&](const Code& secret) {
        const std::optional<int> guesses = replay(strategy, secret, [](const StrategyTree&, Score) {});
        if (guesses) {
            verdict.tally.add(*guesses);
        } else {
            verdict = {.flaw = lostSecret(strategy, secret)};
        }
        return guesses.has_value();
    });
    if (!verdict.flaw && verdict.tally.games() == 0) {
        verdict.flaw = {.kind = Flaw::Kind::NoSecret, .message = "no secret fits the strategy's clues"};
    }
    return verdict;
}

}  // namespace bullcow
