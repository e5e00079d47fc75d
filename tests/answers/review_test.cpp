#include "bullcow/answers/review.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "bullcow/generators/strategies.h"
#include "bullcow/referee/referee.h"
#include "support/games.h"

namespace bullcow::test {
namespace {

std::vector<Clue> gameOf(const Rules& rules, const std::vector<std::string_view>& guesses) {
    std::vector<Clue> turns;
    turns.reserve(guesses.size());
    for (const std::string_view guess : guesses) {
        turns.push_back({codeOf(guess), rules.score(codeOf(guesses.back()), codeOf(guess))});
    }
    return turns;
}

TEST(Verdict, LuckEvensOutOverAllSecrets) {
    const Rules rules(3, Alphabet(3));
    double luck = 0;
    for (const Code& secret : rules.secrets().list()) {
        const GameVerdict verdict =
            reviewPlay(rules, playSecret(*makeFactory("best", rules)(0), secret)).verdict.value();
        EXPECT_TRUE(verdict.exact);
        EXPECT_DOUBLE_EQ(verdict.par, 73.0 / 27);
        EXPECT_EQ(verdict.choice, 0);
        luck += verdict.luck().value();
    }
    EXPECT_NEAR(luck, 0, 1e-9);
}

TEST(Verdict, ARepeatedGuessCostsOneAndIsNoBadLuck) {
    const Rules rules(3, Alphabet(3));
    const GameVerdict once = reviewPlay(rules, gameOf(rules, {"001", "212"})).verdict.value();
    const GameVerdict twice = reviewPlay(rules, gameOf(rules, {"001", "001", "212"})).verdict.value();
    EXPECT_NEAR(twice.choice.value() - once.choice.value(), 1, 1e-9);
    EXPECT_NEAR(twice.luck().value(), once.luck().value(), 1e-9);
}

TEST(Verdict, AWinningGuessCostsNothingHoweverPoor) {
    const Rules rules(3, Alphabet(3));
    const Json verdict = reviewAnswer(rules, gameOf(rules, {"000"}))["verdict"];
    EXPECT_EQ(verdict["choice"], 0);
    EXPECT_THAT(verdict["text"].get<std::string>(),
                testing::EndsWith("1.7 under par. Your choices cost nothing, and good luck saved 1.7."));
}

TEST(Verdict, IsMissingForAnUnfinishedGameAndPartialInALargeOne) {
    const std::vector<Clue> unfinished{{codeOf("001"), {1, 0}}};
    EXPECT_FALSE(reviewPlay(Rules(3, Alphabet(3)), unfinished).verdict);
    const GameVerdict large = reviewPlay(Rules(7), gameOf(Rules(7), {"0123456", "7654321"})).verdict.value();
    EXPECT_NEAR(large.par, 7.5, 1);
    EXPECT_FALSE(large.choice);
    EXPECT_FALSE(large.exact);
}

}  // namespace
}  // namespace bullcow::test
