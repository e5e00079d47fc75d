#include "bullcow/game/scoring.h"

#include <gtest/gtest.h>

#include <string_view>

#include "bullcow/game/code_space.h"
#include "bullcow/game/random.h"

namespace bullcow {
namespace {

Code digits(std::string_view text) {
    Code code;
    for (const char digit : text) {
        code.append(digit - '0');
    }
    return code;
}

TEST(Scoring, GetsRightThePairsThatScorersGetWrong) {
    struct Pair {
        std::string_view secret;
        std::string_view guess;
        Score score;
    };
    for (const auto& [secret, guess, score] : std::initializer_list<Pair>{{"1215", "1951", {1, 2}},
                                                                          {"1215", "2161", {0, 3}},
                                                                          {"7080", "0800", {1, 2}},
                                                                          {"9113", "1234", {0, 2}},
                                                                          {"9113", "5678", {0, 0}},
                                                                          {"9113", "3434", {0, 1}},
                                                                          {"9113", "1313", {2, 1}},
                                                                          {"9113", "9311", {2, 2}},
                                                                          {"1234", "1122", {1, 1}},
                                                                          {"277", "777", {2, 0}},
                                                                          {"1123", "0111", {1, 1}},
                                                                          {"0123", "8000", {0, 1}}}) {
        SCOPED_TRACE(testing::Message() << secret << " " << guess);
        EXPECT_EQ(countBulls(digits(secret), digits(guess)), score.bulls);
        EXPECT_EQ(countCows(digits(secret), digits(guess)), score.cows);
        EXPECT_EQ(scoreOf(digits(secret), digits(guess)), score);
    }
}

TEST(Scoring, CountsMatchesAndOccurrencesOfOneSymbol) {
    EXPECT_EQ(countMatches(digits("9113"), digits("1313"), 1), 1);
    EXPECT_EQ(countMatches(digits("9113"), digits("1313"), 9), 0);
    EXPECT_EQ(countOccurrences(digits("9113"), 1), 2);
    EXPECT_EQ(countOccurrences(digits("9113"), 0), 0);
}

TEST(Scoring, TheQuickScorerKeepsToTheDefinitionAtEveryLength) {
    Random random(1);
    for (int trial = 0; trial < 20'000; ++trial) {
        const CodeSpace space{.length = 1 + random.below(kMaxLength), .symbolCount = 2 + random.below(35)};
        const Code secret = space.draw(random);
        const Code guess = space.draw(random);
        ASSERT_EQ(scoreOf(secret, guess), (Score{countBulls(secret, guess), countCows(secret, guess)}));
        ASSERT_EQ(scoreOf(secret, guess), scoreOf(guess, secret));
        ASSERT_EQ(scoreOf(secret, secret), (Score{space.length, 0}));
    }
}

}  // namespace
}  // namespace bullcow
