#include "solver/harness.h"

namespace bullcow::cli {
namespace {

using Analyze = InScratchFolder;

TEST_F(Analyze, SolvesTheLockFromAFileAndTheCommandLineTogether) {
    const std::string file = "Friday puzzle\nGuess;Cows;Bulls\n682;0;1\n614;1;0\n206;2;0\n";
    const Json found = callForAll("analyze --brief --file - 738:0,0 780:0,1", file).at(0);
    EXPECT_EQ(found["count"], 1);
    EXPECT_EQ(found["exact"], true);
    EXPECT_EQ(found["codes"], Json::array({"042"}));
    EXPECT_EQ(found["next"]["guess"], "042");
    EXPECT_EQ(found["suspects"], Json::array());
    expectInOrder(call("analyze --brief --file -", file).err, {"Friday puzzle", "cows"});
}

TEST_F(Analyze, NamesTheFileAndLineOfABadRow) {
    writeFile("clues.txt", "682 1 0\n6l4 0 1\n");
    expectRefusal("analyze --file clues.txt", "'clues.txt': line 2");
}

TEST_F(Analyze, RefusesAFileWithNoCluesAndPointsToBullsOnly) {
    writeFile("clues.csv", "Guess,Bulls,Cows\n");
    expectRefusal("analyze --file clues.csv", "no clues");
    expectRefusal("analyze 90342:2", "--bulls-only");
}

TEST_F(Analyze, CountsAfterEachRowAndCostsEachGuess) {
    const Json found = callForOne("analyze --game mastermind 1122:1,0 1344:0,1 3526:1,2 1462:1,1");
    std::vector<int> counts;
    for (const Json& row : found["rows"]) {
        counts.push_back(row["count"]);
        EXPECT_GE(row.at("cost")["guesses"], 0);
    }
    EXPECT_THAT(counts, ElementsAre(256, 44, 7, 1));
    EXPECT_GT(found["rows"][0]["cost"]["guesses"], 0);
    EXPECT_EQ(found["rows"][3]["candidate"], false);
    EXPECT_FALSE(callForOne("analyze --game mastermind 1122:1,0 --brief")["rows"][0].contains("cost"));
}

TEST_F(Analyze, RanksAProbeAboveTheCandidates) {
    const std::string words = "analyze --game mastermind 1122:0,3 -s knuth --list 3 --top 2";
    const Json found = callForOne(words);
    EXPECT_EQ(found["count"], 16);
    EXPECT_EQ(found["codes"].size(), 3U);
    EXPECT_EQ(found["next"], Json({{"guess", "1213"}, {"candidate", false}, {"strategy", "knuth"}}));
    EXPECT_EQ(found["ranking"].size(), 2U);
    EXPECT_EQ(found["ranking"].at(0)["worst_case"], 4);
    EXPECT_EQ(callForOne(words + " --consistent")["ranking"].at(0)["worst_case"], 6);
    expectInOrder(call(words).out,
                  {"16 codes fit", "Next guess, by knuth: 1213 (a probe", "most left", "cost in guesses"});
}

TEST_F(Analyze, SaysWhatIsCertain) {
    const Json certain = callForOne("analyze --game baseball 123:1,1 356:1,0 327:2,0 489:0,1")["certain"];
    EXPECT_EQ(certain["in"], Json::array({"2", "3"}));
    EXPECT_EQ(certain["out"], Json::array({"1", "5", "6", "7", "9"}));
    EXPECT_EQ(certain["fixed"], Json::array({"3", "2", nullptr}));
}

TEST_F(Analyze, NamesSuspectsFromRowOne) {
    const std::string words = "analyze --symbols BYGPR BYGPR:0,5 PRBGY:1,0";
    const Json found = callForOne(words + " --secret PGRBY", 1);
    EXPECT_EQ(found["count"], 0);
    EXPECT_EQ(found["next"], nullptr);
    const auto second =
        std::ranges::find(found["suspects"], Json(2), [](const Json& one) { return one["row"]; });
    ASSERT_NE(second, found["suspects"].end());
    EXPECT_THAT((*second)["scores"], testing::Contains(Json::array({1, 4})));
    EXPECT_EQ(found["wrong_rows"], Json::parse(R"([{"row":2,"score":[2,3]}])"));
    EXPECT_THAT(call(words + " --format csv").out, HasSubstr("0,true,,,2,\"1,4\"\n"));
}

TEST_F(Analyze, NamesAConflictAndAMixUp) {
    expectInOrder(call("analyze 1111:1,0 1111:2,0 2222:1,0 2222:2,0").out,
                  {"rows ", "contradict each other", "only one clue would not be enough"});
    EXPECT_THAT(call("analyze --game moo 1123:4,0 --format json").out,
                HasSubstr("The secret repeats a symbol"));
}

TEST_F(Analyze, NeverCallsABoundExactOrRoundsACount) {
    const Json found =
        callForOne("analyze --symbols 16 0123456789ab:2,5 3344556677ff:1,4 --brief -s monitors");
    EXPECT_EQ(found["exact"], false);
    EXPECT_GT(found["count"], 20);
    EXPECT_THAT(call("analyze -n 32 --format json -s monitors").out,
                HasSubstr("\"count\":1" + std::string(32, '0') + ","));
}

TEST_F(Analyze, RanksForASavedStrategyToo) {
    ASSERT_EQ(call("bench -n 3 --symbols 4 -s knuth -o saved.json").exit, 0);
    const Json found = callForOne("analyze --strategy-file saved.json");
    EXPECT_EQ(found["next"]["strategy"], "saved.json");
    EXPECT_THAT(found["ranking"], Not(IsEmpty()));
}

TEST_F(Analyze, AnswersARiddleFirstAndDoesNotGradeIt) {
    writeFile("lock.txt",
              "682 One number is correct and well placed\n614 One number is correct but wrongly placed\n"
              "206 Two numbers are correct but wrongly placed\n738 Nothing is correct\n");
    const std::string text = call("analyze --file lock.txt 780:0,1").out;
    EXPECT_THAT(text, testing::StartsWith("The answer is 042."));
    expectInOrder(text, {"682", "1 bull and 0 cows", "206", "0 bulls and 2 cows"});
    EXPECT_THAT(text, Not(testing::AnyOf(HasSubstr("cost"), HasSubstr("could win"))));
    const Outcome data = call("analyze --file lock.txt --format json");
    EXPECT_FALSE(Json::parse(data.out)["rows"][0].contains("cost"));
    expectInOrder(data.err, {"682", "1 bull and 0 cows"});
}

TEST_F(Analyze, TakesPartialScoresAndFactsFromEverySource) {
    writeFile("clues.txt", "123:total=2\nwithout 4\n");
    const Json found =
        callForOne(R"(analyze --symbols 1-5 --file clues.txt --with 5 --with 2 --pattern ?2? 521:2,?)");
    EXPECT_EQ(found["codes"], Json::array({"523"}));
    EXPECT_EQ(found["facts"].size(), 4U);
    EXPECT_EQ(found["rows"].at(0)["total"], 2);
    EXPECT_EQ(found["rows"].at(1)["cows"], nullptr);
    EXPECT_EQ(callForOne("analyze --pattern 3?")["count"], 10);
    expectRefusal("analyze 123:1,0 --pattern 3???", "3");
    expectRefusal("analyze --without x", "--without");
}

TEST_F(Analyze, NamesAFactInAContradictionAndCountsOnlyGuessesAsRows) {
    const std::string words = "analyze --game moo --with 2 1347:0,1 5208:0,0";
    EXPECT_THAT(call(words).out, testing::StartsWith("No code fits: row 2 and the fact 'with 2' contradict"));
    const Json found = callForOne(words + " --secret 9176", 1);
    EXPECT_EQ(found["conflict"], Json::array({2}));
    EXPECT_EQ(found["wrong_facts"], Json::array({"with 2"}));
}

TEST_F(Analyze, ShowsTheLikelyCausesAndKeepsTheRestInJson) {
    const std::string words = "analyze --game moo 0123:1,1 4567:1,2";
    const std::string text = call(words).out;
    int hidden = 0;
    const Json found = callForOne(words, 1);
    for (const Json& explanation : found["explanations"]) {
        EXPECT_EQ(text.find(explanation["text"]) != std::string::npos, explanation["likely"]) << explanation;
        hidden += explanation["likely"] ? 0 : 1;
    }
    EXPECT_THAT(text, HasSubstr(std::to_string(hidden) + " less likely"));
}

TEST_F(Analyze, ReadsColumnsAsTheyAreNamed) {
    writeFile("clues.csv", "Guess,Left,Right\n123,2,0\n");
    expectRefusal("analyze --file clues.csv", "--columns");
    EXPECT_EQ(callForOne("analyze --brief --file clues.csv --columns guess,cows,bulls")["rows"][0]["cows"],
              2);
    expectRefusal("analyze 123:1,0 --columns guess,cows,bulls", "--file");
}

TEST_F(Analyze, PlaysOverAListOfWords) {
    const Json found =
        callForAll("analyze --words - --bulls-only CART:3", "cart Card care dart mint\n").at(0);
    EXPECT_EQ(found["codes"], Json::array({"card", "care", "dart"}));
    expectRefusal("analyze --words - --file -", "only once", "cart card\n");
}

}  // namespace
}  // namespace bullcow::cli
