#include "bullcow/analysis/advice.h"

#include <gmock/gmock.h>

#include <map>

#include "support/games.h"

namespace bullcow::test {
namespace {

std::optional<GuessCost> costOfOpening(const Rules& rules, const Code& guess) {
    const Clue clue{.guess = guess, .score = {}};
    return costOfEachGuess(rules, {&clue, 1}).at(0);
}

TEST(Advice, AProbeCanBeatEveryCandidate) {
    const Rules rules(4, Alphabet(6));
    const std::vector<Clue> clues{{codeOf("0011"), {0, 3}}};
    const RankedGuess probe = rankGuesses(rules, clues, {.strategy = "knuth"}).guesses.at(0);
    EXPECT_EQ(probe.guess, codeOf("0102"));
    EXPECT_FALSE(probe.candidate);
    EXPECT_EQ(probe.worstCase, 4);
    EXPECT_EQ(rankGuesses(rules, clues, {.strategy = "knuth", .consistent = true}).guesses.at(0).worstCase,
              6);
}

TEST(Advice, DescribesASplit) {
    const auto [ranking, sampled] = rankGuesses(Rules(2, Alphabet(2)), {}, {.strategy = "best"});
    ASSERT_EQ(ranking.size(), 1);  // every guess makes parts of 2, 1 and 1
    EXPECT_FALSE(sampled);
    EXPECT_EQ(ranking[0].parts, 3);
    EXPECT_DOUBLE_EQ(ranking[0].expectedSize, 1.5);
    EXPECT_DOUBLE_EQ(ranking[0].bits, 1.5);
    EXPECT_TRUE(rankGuesses(Rules(8), {}).guesses.empty());
}

TEST(Advice, ALargeRankingSaysThatItIsSampledAndItsFiguresAreTrue) {
    Random random(1);
    const Rules rules = withRandomWords(Rules(17, Alphabet(3)), 6000, random);
    const std::vector<Clue> clues;
    const auto [ranking, sampled] = rankGuesses(rules, clues, {.count = 3});
    EXPECT_TRUE(sampled);
    ASSERT_EQ(ranking.size(), 3);
    EXPECT_GE(ranking[0].bits, ranking[2].bits);
    std::map<Score, std::uint64_t> sizes;
    std::uint64_t largest = 0;
    for (const Code& code : plainCandidates(rules, clues)) {
        largest = std::max(largest, ++sizes[rules.score(code, ranking[0].guess)]);
    }
    EXPECT_EQ(ranking[0].parts, sizes.size());
    EXPECT_EQ(ranking[0].worstCase, largest);
}

TEST(Advice, ARepeatedClueIsCheckedOnce) {
    const Rules rules(4);
    const std::vector<Clue> copies(10'000, {codeOf("0123"), {0, 1}});
    EXPECT_EQ(rankGuesses(rules, copies).guesses.at(0).guess,
              rankGuesses(rules, std::span(copies).first(1)).guesses.at(0).guess);
}

TEST(Advice, OpeningsThatAreAlikeCostNothingAndAPoorOneDoes) {
    EXPECT_EQ(costOfOpening(Rules(4, Alphabet(), {.distinct = true}), codeOf("9876")).value().loss(), 0);
    const GuessCost poor = costOfOpening(Rules(), codeOf("0000")).value();
    EXPECT_FALSE(poor.exact);
    EXPECT_GT(poor.loss(), 0.4);
}

TEST(Advice, CostsAGuessAgainstTheBest) {
    const Rules rules(3, Alphabet(3));
    const GuessCost cost = costOfOpening(rules, codeOf("000")).value();
    EXPECT_TRUE(cost.exact);
    EXPECT_DOUBLE_EQ(cost.averageWithBest, 73.0 / 27);
    EXPECT_GT(cost.loss(), 0);
    EXPECT_DOUBLE_EQ(costOfOpening(rules, cost.best).value().averageWithGuess, 73.0 / 27);
}

TEST(Advice, LeavesOutFactsAndWhatWouldTakeLong) {
    const std::vector<Clue> clues{Clue::fact(Clue::Kind::With, codeOf("2")), {codeOf("000"), {1, 0}}};
    EXPECT_THAT(costOfEachGuess(Rules(3, Alphabet(3)), clues),
                testing::ElementsAre(testing::IsFalse(), testing::IsTrue()));
    EXPECT_FALSE(costOfOpening(Rules(8), codeOf("01234567")));
    const std::vector<Clue> slow{{codeOf("0001100011100101"), {8, 6}}};
    EXPECT_FALSE(costOfEachGuess(Rules(16, Alphabet(2)), slow, Effort::Thorough).at(0));
}

}  // namespace
}  // namespace bullcow::test
