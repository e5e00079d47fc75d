#include "solver/harness.h"

namespace bullcow::cli {
namespace {

TEST(Solve, EveryStrategyScoresTrulyAndEndsOnTheSecret) {
    for (const std::string name : {"monitors", "random", "knuth", "parts", "expected", "entropy", "best"}) {
        const Json game = callForOne("solve 0911 -s " + name);
        EXPECT_EQ(game["secret"], "0911");
        EXPECT_EQ(game["strategy"], name);
        EXPECT_EQ(game["turns"].back()["guess"], "0911");
        for (const Json& turn : game["turns"]) {
            const Json score = callForOne("score 0911 " + turn["guess"].get<std::string>());
            EXPECT_EQ(turn["bulls"], score["bulls"]);
            EXPECT_EQ(turn["cows"], score["cows"]);
        }
    }
}

TEST(Solve, PlaysKnuthsPublishedGameAndMarksItsProbe) {
    EXPECT_EQ(call("solve 3632 --game mastermind -s knuth").out,
              "Secret 3632, strategy knuth\n"
              "  1  1122  Bulls: 1; Cows: 0\n"
              "  2  1344  Bulls: 0; Cows: 1\n"
              "  3  3526  Bulls: 1; Cows: 2\n"
              "  4  1462  Bulls: 1; Cows: 1  probe\n"
              "  5  3632  Bulls: 4; Cows: 0\n"
              "Solved in 5 guesses.\n");
}

TEST(Solve, KeepsTheOrderOfSecretsOfAnyLengthAndSource) {
    std::vector<std::string> secrets;
    for (const Json& game : callForAll("solve 12 9113 - 7", "042\r\n\n# a note\n999\n")) {
        secrets.push_back(game["secret"]);
    }
    EXPECT_THAT(secrets, ElementsAre("12", "9113", "042", "999", "7"));
}

TEST(Solve, RefusesAListWithALostZeroOrNoSecret) {
    expectRefusal("solve -", "line 2", "1234\n123\n5678\n");
    expectRefusal("solve -", "no secret", "\n");
}

TEST(Solve, ReportsATitle) {
    const Outcome outcome = call("solve -", "Secrets of last week\n1234\n");
    EXPECT_EQ(outcome.exit, 0);
    expectOneLine(outcome.err, "Secrets of last week");
}

TEST(Solve, HonoursOpeningAndSeed) {
    EXPECT_EQ(callForOne("solve 9113 --opening 5566")["turns"][0]["guess"], "5566");
    EXPECT_EQ(callForOne("solve 911345 -s random"), callForOne("solve 911345 -s random --threads 1"));
    EXPECT_NE(callForOne("solve 911345 -s random --seed 1"), callForOne("solve 911345 -s random --seed 2"));
}

TEST(Solve, TurnsToBestInALargeGame) {
    EXPECT_EQ(callForOne("solve 9876543210")["strategy"], "monitors");
    EXPECT_EQ(callForOne("solve 01101001100101101001 --symbols 0-9")["strategy"], "best");
}

TEST(Solve, TracesAfterEachScoreWithoutSpoilingJson) {
    expectInOrder(call("solve 21 --symbols 3 --trace").out,
                  {"  1  01", "P1 = 1 placed", "  2  ", "P2 = 0 placed"});
    const Outcome outcome = call("solve 21 --symbols 3 --trace --format json");
    EXPECT_EQ(outcome.out, call("solve 21 --symbols 3 --format json").out);
    EXPECT_THAT(outcome.err, HasSubstr("placed"));
}

TEST(Solve, SymbolNamesStayText) {
    EXPECT_EQ(callForOne(R"(solve "b\\ =a" --symbols =a,b\)")["secret"], "b\\ =a");
    EXPECT_THAT(
        linesOf(call(R"(solve "=a b" --symbols =a,b --format csv)").out),
        ElementsAre("secret,strategy,turn,guess,bulls,cows,candidate", "'=a b,monitors,1,'=a b,2,0,true"));
}

TEST(Solve, FactsNarrowTheSecrets) {
    EXPECT_EQ(callForOne("solve 357 --pattern 3?7 --with 5")["turns"].size(), 1U);
    expectRefusal("solve 357 358 --without 8", "'358' does not fit 'without 8'");
}

TEST(Solve, ShowsPicksRefusalsAndStepsBack) {
    expectInOrder(
        call("solve 9876 --distinct --steps").out,
        {"Pick 0 in place 1", "  1  0123", "0123:0,0 needs", "Refuse", "Dead end", "Step back", "Solved"});
    const Json game = callForOne("solve 9876 --distinct --steps");
    for (const Json& turn : game["turns"]) {
        EXPECT_EQ(turn["search"]["guess"], turn["guess"]);
    }
    EXPECT_EQ(callForOne("solve 21 --steps --opening 99")["turns"][0]["search"], nullptr);
    EXPECT_EQ(call("solve 21 --steps --format csv").out, call("solve 21 --format csv").out);
    expectRefusal("solve 21 --steps -s knuth", "-s monitors");
}

TEST(Solve, BoundsTheStepsOfALargeGame) {
    const std::string text = call("solve 98765432 --steps").out;
    EXPECT_THAT(text, HasSubstr("The rest are not shown"));
    EXPECT_LT(linesOf(text).size(), 2000U);
}

}  // namespace
}  // namespace bullcow::cli
