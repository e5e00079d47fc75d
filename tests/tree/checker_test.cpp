#include "bullcow/tree/checker.h"

#include <gmock/gmock.h>

#include <map>

#include "bullcow/game/errors.h"
#include "bullcow/tree/trim.h"

namespace bullcow {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Always plays the lowest candidate.
StrategyTree lowestFirst(const Rules& rules, const std::vector<Code>& candidates) {
    StrategyTree tree{.guess = candidates.front()};
    std::map<Score, std::vector<Code>> parts;
    for (const Code& secret : candidates) {
        parts[rules.score(secret, tree.guess)].push_back(secret);
    }
    parts.erase(rules.winningScore());
    for (const auto& [score, part] : parts) {
        tree.next.push_back({score, lowestFirst(rules, part)});
    }
    return tree;
}

Strategy strategyFor(const Rules& rules, const std::vector<Clue>& clues = {}) {
    std::vector<Code> candidates = rules.secrets().list();
    std::erase_if(candidates, [&](const Code& code) { return !rules.fits(code, clues); });
    return {rules, clues, lowestFirst(rules, candidates)};
}

// The tree plays each secret once, so its guesses count the candidates.
std::uint64_t guessesIn(const StrategyTree& tree) {
    std::uint64_t guesses = 1;
    for (const Branch& branch : tree.next) {
        guesses += guessesIn(branch.tree);
    }
    return guesses;
}

TEST(Checker, TalliesASoundStrategy) {
    const Verdict verdict = checkStrategy(strategyFor(Rules(4, Alphabet(6))));
    EXPECT_FALSE(verdict.flaw);
    EXPECT_EQ(verdict.tally.games(), 1296);
    EXPECT_EQ(verdict.tally.total(), 7471);
    EXPECT_EQ(verdict.tally.worst(), 9);
}

TEST(Checker, ReplaysOnlyTheSecretsThatFitTheClues) {
    const Rules rules(2, Alphabet(2), {.bullsOnly = true});
    Strategy strategy = strategyFor(rules, {{{0, 1}, {1, 0}}});
    EXPECT_THAT(checkStrategy(strategy).tally.histogram(), ElementsAre(1, 1));
    strategy.clues.push_back({{0, 1}, {0, 0}});
    EXPECT_EQ(checkStrategy(strategy).flaw.value().kind, Flaw::Kind::NoSecret);
}

TEST(Checker, NamesTheLowestSecretThatIsLost) {
    Strategy strategy = strategyFor(Rules(2, Alphabet(3)));
    strategy.tree.next[0].tree.next.clear();
    const Verdict verdict = checkStrategy(strategy);
    ASSERT_TRUE(verdict.flaw);
    EXPECT_EQ(verdict.flaw->code, (Code{1, 2}));
    EXPECT_THAT(verdict.flaw->message,
                HasSubstr("12 is never found: the tree has no guess after 00:0,0 11:1,0"));
    EXPECT_EQ(verdict.tally.games(), 0);
}

TEST(Checker, DoesNotCountASecretThatIsKnownButNeverPlayed) {
    const Strategy strategy{.rules = Rules(1, Alphabet(2)), .tree = {.guess = {0}}};
    EXPECT_EQ(checkStrategy(strategy).flaw.value().code, Code{1});
}

TEST(Checker, NamesAGuessThatBreaksTheRulesUnlessGuessesAreFree) {
    Strategy strategy = strategyFor(Rules(2, Alphabet(3), {.distinct = true}));
    strategy.tree = {{2, 2}, {{{0, 0}, strategy.tree}, {{1, 0}, strategy.tree}}};
    const Flaw flaw = checkStrategy(strategy).flaw.value();
    EXPECT_EQ(flaw.kind, Flaw::Kind::IllegalGuess);
    EXPECT_THAT(flaw.message, HasSubstr("22, played first, breaks the rules: it repeats"));
    strategy.rules = Rules(2, Alphabet(3), {.distinct = true, .freeGuesses = true});
    EXPECT_FALSE(checkStrategy(strategy).flaw);
}

TEST(Checker, RefusesAGameTooLargeAndStopsWhenAsked) {
    EXPECT_THROW(std::ignore = checkStrategy({.rules = Rules(9), .tree = {Code::filled(9)}}), InputError);
    std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(std::ignore = checkStrategy(strategyFor(Rules(2)), stop.get_token()), Stopped);
}

void expectTrimmed(const StrategyTree& book, const StrategyTree& full, std::uint64_t candidates) {
    EXPECT_EQ(book.guess, full.guess);
    for (const Branch& branch : full.next) {
        const StrategyTree* kept = book.after(branch.score);
        ASSERT_EQ(kept != nullptr, guessesIn(branch.tree) > candidates);
        if (kept != nullptr) {
            expectTrimmed(*kept, branch.tree, candidates);
        }
    }
}

TEST(Trim, KeepsThePositionsWithMoreCandidates) {
    const Strategy full = strategyFor(Rules(3, Alphabet(6)), {{{0, 0, 1}, {1, 0}}});
    for (const std::uint64_t candidates : {0, 1, 5, 1000}) {
        const Strategy book = trimStrategy(full, candidates);
        EXPECT_EQ(book.clues, full.clues);
        expectTrimmed(book.tree, full.tree, candidates);
    }
}

}  // namespace
}  // namespace bullcow
