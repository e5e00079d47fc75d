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
    EXPECT_EQ(callForOne("bench -n 4 --games 3 --seed 17")["ci95"], nullptr);
    EXPECT_THAT(call("bench -n 4 --games 3 --seed 17").out, HasSubstr("too small"));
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
    expectRefusal("bench -n 2 -o chart.SVG", "--chart");
    expectRefusal("bench -n 2 --chart chart.png", ".svg");
    expectRefusal("bench -n 2 -o same --chart ./same", "same file");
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

TEST_F(Bench, SetsFilesAndStrategiesSideBySideWithTheOptimum) {
    ASSERT_EQ(call("bench --game mastermind -s knuth -o knuth.json").exit, 0);
    ASSERT_EQ(call("bench --game mastermind -s parts -o parts.json").exit, 0);
    std::vector<int> totals;
    for (const Json& row :
         callForAll("bench --strategy-file knuth.json -s monitors --strategy-file parts.json -s best")) {
        totals.push_back(row["total"]);
        EXPECT_NEAR(row["above_optimum"], (totals.back() - 5625) / 1296.0, 1e-12);
        const std::string player = row["strategy"];
        EXPECT_EQ(callForOne("solve --game mastermind " + row["hardest"][0].get<std::string>() +
                             (player.ends_with(".json") ? " --strategy-file " : " -s ") + player)["turns"]
                      .size(),
                  row["worst"]);
    }
    EXPECT_THAT(totals, ElementsAre(5801, 6063, 5668, 5625));
    ASSERT_EQ(call("bench -n 2 -o other.json").exit, 0);
    expectRefusal("bench --strategy-file knuth.json --strategy-file other.json", "the strategy file is for");
    expectRefusal("bench --strategy-file knuth.json -o knuth.json", "also an input");
}

TEST_F(Bench, PlayersThatAreComparedGetTheSameSecrets) {
    const std::vector<Json> rows = callForAll("bench -n 2 -s monitors,random --compare");
    EXPECT_EQ(rows.at(0)["games"], 100);
    EXPECT_EQ(rows.at(1)["games"], 100);
    EXPECT_EQ(callForOne("bench -n 8 --games 20 --compare")["optimum"], nullptr);
}

TEST_F(Bench, FactsNarrowTheSecretsAndCostNoTurn) {
    EXPECT_EQ(callForOne("bench -n 1 --without 0,1,2,3,4,5,6,7")["total"], 3);
    EXPECT_EQ(callForOne("bench -s monitors --pattern 1234567890??")["games"], 100);
    EXPECT_EQ(callForOne("bench -n 10 --with 0123456789 --games 30")["games"], 30);
    EXPECT_THAT(call("bench --with 11").out, HasSubstr("at the start: with 1,1"));
    const Outcome none = call("bench --with 7 --without 7");
    EXPECT_EQ(none.exit, 1);
    expectOneLine(none.err, "no secret");
}

TEST_F(Bench, PlaysAWordListAtEachLength) {
    writeFile("words", "cat cot dog dig\nlamb lime mile\n");
    const std::vector<Json> rows = callForAll("bench --words words -n 3-4");
    EXPECT_EQ(rows.at(0)["games"], 4);
    EXPECT_EQ(rows.at(1)["games"], 3);
    const Json saved = callForOne("bench --words words -n 3 -s entropy -o tree.json");
    EXPECT_EQ(callForOne("verify tree.json")["total"], saved["total"]);
    EXPECT_EQ(call("bench --words words -n 3 -o words").exit, 2);
}

TEST_F(Bench, CrossesLengthsWithSymbolCounts) {
    std::vector<std::tuple<int, int, int>> sizes;
    for (const Json& row : callForAll("bench --distinct -n 2-3 --symbol-counts 2-4")) {
        sizes.emplace_back(row["length"], row["symbols"], row["games"]);
    }
    EXPECT_EQ(sizes, (decltype(sizes){{2, 2, 2}, {2, 3, 6}, {2, 4, 12}, {3, 3, 6}, {3, 4, 24}}));
    expectInOrder(call("bench -n 3,4 --symbol-counts 6 -s knuth").out,
                  {"3 to 4 places", "6 symbols", "4.4761"});
    EXPECT_THAT(call("bench -n 2 --symbols 2-8").out, HasSubstr("7 symbols (2-8)"));
    expectRefusal("bench --symbol-counts 1-3", "--symbol-counts");
    expectRefusal("bench --symbol-counts 3 --symbols 1-6", "--symbols");
    expectRefusal("bench --symbol-counts 2-3 -n 4 --distinct", "");
}

TEST_F(Bench, DrawsAveragesOrHistogramsAndKeepsNamesAsText) {
    const auto count = [](const std::string& start) {
        return std::ranges::count_if(linesOf(readFile("chart.svg")),
                                     [&](const std::string& line) { return line.starts_with(start); });
    };
    ASSERT_EQ(call("bench -n 1-3 --symbols 4 -s monitors,knuth --chart chart.svg").exit, 0);
    EXPECT_EQ(count("<polyline"), 2);
    EXPECT_EQ(count("<circle"), 6);

    ASSERT_EQ(call("bench -n 2 --symbols 2 -o <b>&").exit, 0);
    ASSERT_EQ(call("bench --strategy-file <b>& --chart chart.svg").exit, 0);
    EXPECT_EQ(count("<rect x"), 3 + 1);  // the bars and the legend
    EXPECT_THAT(readFile("chart.svg"), HasSubstr("&lt;b&gt;&amp;: 2.0000 on average"));
}

TEST_F(Bench, StopsAtTheTimeLimitWithoutAFigure) {
    const Outcome outcome = call("bench -n 8 --all --time-limit 0.01 --format json");
    EXPECT_EQ(outcome.exit, 3);
    EXPECT_EQ(outcome.out, "");
    expectOneLine(outcome.err, "--time-limit");
}

}  // namespace
}  // namespace bullcow::cli
