#include "solver/harness.h"

namespace bullcow::cli {
namespace {

namespace fs = std::filesystem;
using Bench = InScratchFolder;

TEST_F(Bench, GivesTheKnownTotalsForEachLengthAndStrategy) {
    std::vector<int> totals;
    for (const char* words :
         {"bench --distinct -n 1-2,4", "bench --game mastermind -s monitors,knuth,parts"}) {
        for (const Json& row : callForAll(words)) {
            totals.push_back(row["total"]);
            EXPECT_EQ(row["exact"], true);
            EXPECT_FALSE(row.contains("ci95"));
            EXPECT_EQ(row["histogram"].size(), row["worst"]);
            EXPECT_DOUBLE_EQ(row["average"], row["total"].get<double>() / row["games"].get<double>());
        }
    }
    EXPECT_THAT(totals, ElementsAre(55, 483, 28024, 6063, 5801, 5668));
}

TEST_F(Bench, SurveysAsManyLengthsAsTheSymbolsAllow) {
    EXPECT_EQ(callForAll("bench --symbols 2").size(), 10U);
    EXPECT_EQ(callForAll("bench --symbols 4 --distinct").size(), 4U);
}

TEST_F(Bench, NeverCallsASampleExact) {
    for (const std::string words : {"bench -n 4 --games 200", "bench -n 2 -s random --all"}) {
        const Json row = callForOne(words);
        EXPECT_EQ(row["exact"], false);
        EXPECT_GT(row["ci95"], 0);
        EXPECT_THAT(call(words).out, testing::AllOf(HasSubstr("sample"), Not(HasSubstr("exact"))));
    }
    EXPECT_EQ(callForOne("bench -n 4 --games 1")["ci95"], nullptr);
}

TEST_F(Bench, ASampleDependsOnTheSeedAndNotOnThreads) {
    const Json histogram = callForOne("bench -n 5 --games 300")["histogram"];
    EXPECT_EQ(callForOne("bench -n 5 --games 300 --threads 1")["histogram"], histogram);
    EXPECT_NE(callForOne("bench -n 5 --games 300 --seed 1")["histogram"], histogram);
}

TEST_F(Bench, PrintsCsvUnderOneHeader) {
    EXPECT_THAT(linesOf(call("bench -n 1,2 --symbols 2 --format csv").out),
                ElementsAre("length,strategy,exact,games,total,average,worst,histogram,ci95,seconds",
                            testing::StartsWith("1,monitors,true,2,3,1.5,2,1 1,,"),
                            testing::StartsWith("2,monitors,true,4,8,2.0,3,1 2 1,,")));
}

TEST_F(Bench, SavesATreeThatVerifiesAndPlaysTheSame) {
    const Json played = callForOne("bench --game mastermind -s knuth --output knuth.json");
    EXPECT_EQ(callForOne("verify knuth.json")["histogram"], played["histogram"]);
    EXPECT_EQ(callForOne("bench --strategy-file knuth.json")["histogram"], played["histogram"]);
    EXPECT_EQ(callForOne("solve 3632 --strategy-file knuth.json")["turns"][3]["guess"], "1462");
    expectRefusal("solve 3632 --strategy-file knuth.json --distinct", "the strategy file is for");
    expectRefusal("bench -n 3 --strategy-file knuth.json", "the strategy file is for");
    expectRefusal("solve 3632 --strategy-file knuth.json -s parts", "exclude");
}

TEST_F(Bench, RefusesAnOutputThatItCannotMake) {
    expectRefusal("bench -n 2,3 -o tree.json", "one length");
    expectRefusal("bench -n 2 -s random -o tree.json", "no tree");
    expectRefusal("bench -n 2 -o missing/tree.json", "missing/tree.json");
    expectRefusal("bench -n 2 -o .", "directory");
    EXPECT_THAT(fileNames(), IsEmpty());
}

TEST_F(Bench, ReplacesAFileThroughItsLinkAndKeepsItsMode) {
    const fs::perms mode = fs::perms::owner_read | fs::perms::owner_write;
    writeFile("real.json", "old");
    fs::permissions("real.json", mode);
    fs::create_symlink("real.json", "link.json");
    EXPECT_EQ(call("bench -n 2 -o link.json").exit, 0);
    EXPECT_TRUE(fs::is_symlink("link.json"));
    EXPECT_EQ(fs::status("real.json").permissions(), mode);
    EXPECT_EQ(callForOne("verify real.json")["total"], 564);
    EXPECT_THAT(fileNames(), ElementsAre("link.json", "real.json"));
}

TEST_F(Bench, StopsAtTheTimeLimitWithoutAFigure) {
    const Outcome outcome = call("bench -n 8 --all --time-limit 0.01 --format json");
    EXPECT_EQ(outcome.exit, 3);
    EXPECT_EQ(outcome.out, "");
    expectOneLine(outcome.err, "--time-limit");
}

}  // namespace
}  // namespace bullcow::cli
