#include "bullcow/analysis/advice.h"

#include "support/games.h"

namespace bullcow::test {
namespace {

TEST(Advice, AProbeCanBeatEveryCandidate) {
    const Rules rules(4, Alphabet(6));
    const std::vector<Clue> clues{{codeOf("0011"), {0, 3}}};
    const RankedGuess probe = rankGuesses(rules, clues, "knuth", false, 3).at(0);
    EXPECT_EQ(probe.guess, codeOf("0102"));
    EXPECT_FALSE(probe.candidate);
    EXPECT_EQ(probe.worstCase, 4);
    EXPECT_EQ(rankGuesses(rules, clues, "knuth", true, 3).at(0).worstCase, 6);
}

TEST(Advice, DescribesASplit) {
    const std::vector<RankedGuess> ranking = rankGuesses(Rules(2, Alphabet(2)), {}, "best", false, 5);
    ASSERT_EQ(ranking.size(), 1);  // every guess makes parts of 2, 1 and 1
    EXPECT_EQ(ranking[0].parts, 3);
    EXPECT_DOUBLE_EQ(ranking[0].expectedSize, 1.5);
    EXPECT_DOUBLE_EQ(ranking[0].bits, 1.5);
    EXPECT_TRUE(rankGuesses(Rules(8), {}, "entropy", false, 5).empty());
}

TEST(Advice, OpeningsThatAreAlikeCostNothingAndAPoorOneDoes) {
    const GuessCost alike = costOfGuess(Rules(4, Alphabet(), {.distinct = true}), {}, codeOf("9876")).value();
    EXPECT_EQ(alike.averageWithGuess, alike.averageWithBest);
    const GuessCost poor = costOfGuess(Rules(), {}, codeOf("0000")).value();
    EXPECT_FALSE(poor.exact);
    EXPECT_GT(poor.averageWithGuess, poor.averageWithBest + 0.4);
}

TEST(Advice, CostsAGuessAgainstTheBest) {
    const Rules rules(3, Alphabet(3));
    const GuessCost cost = costOfGuess(rules, {}, codeOf("000")).value();
    EXPECT_TRUE(cost.exact);
    EXPECT_DOUBLE_EQ(cost.averageWithBest, 73.0 / 27);
    EXPECT_GT(cost.averageWithGuess, cost.averageWithBest);
    EXPECT_DOUBLE_EQ(costOfGuess(rules, {}, cost.best).value().averageWithGuess, 73.0 / 27);
    EXPECT_FALSE(costOfGuess(Rules(8), {}, codeOf("01234567")));
}

}  // namespace
}  // namespace bullcow::test
