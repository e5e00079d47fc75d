#include <filesystem>

#include "solver/cli/system/files.h"
#include "solver/harness.h"

namespace bullcow::cli {
namespace {

using Optimize = InScratchFolder;
using Verify = InScratchFolder;

TEST_F(Optimize, ProvesAndSavesATreeThatVerifies) {
    const Json found = callForOne("optimize -n 4 --symbols 4 --memory 1.5M -o best.json");
    EXPECT_EQ(found["total"], 905);
    EXPECT_EQ(found["lower_bound"], 905);
    EXPECT_EQ(found["proven"], true);
    EXPECT_EQ(found["file"], "best.json");
    const Json checked = callForOne("verify best.json");
    for (const char* key : {"games", "total", "average", "worst"}) {
        EXPECT_EQ(checked.at(key), found.at(key));
    }
}

// Users keep such files, so these two are never written again.
TEST_F(Optimize, OpensFilesOfVersionOne) {
    std::filesystem::copy(SOURCE_FOLDER "/tests/solver/released", ".");
    EXPECT_EQ(callForOne("verify strategy_v1.json")["total"], 208);
    const Json resumed = callForOne("optimize -n 3 --symbols 4 --checkpoint checkpoint_v1.bin");
    EXPECT_EQ(resumed["total"], 206);
    EXPECT_EQ(resumed["proven"], true);
}

TEST_F(Optimize, AnswersNoUnderAnImpossibleCapOrClues) {
    const Json found = callForOne("optimize -n 3 --symbols 3 --max-guesses 2 -o none.json", 1);
    EXPECT_EQ(found["total"], nullptr);
    EXPECT_EQ(found["proven"], true);
    EXPECT_THAT(call("optimize --game moo 0123:1,1 4567:1,2").out, HasSubstr("No code fits"));
    EXPECT_THAT(fileNames(), IsEmpty());
}

TEST_F(Optimize, PassesOnObjectiveWidthAndConsistency) {
    const std::string words = "optimize -n 4 --symbols 5 -o tree.json ";
    const Json least = callForOne(words);
    const Json flattest = callForOne(words + "--objective worst");
    EXPECT_EQ(flattest["max_guesses"], flattest["worst"]);
    EXPECT_EQ(callForOne(words + "--width 1")["proven"], false);
    EXPECT_GT(callForOne(words + "--consistent")["total"], least["total"]);
}

TEST_F(Optimize, AMidGameTreeIsPlayedFromItsClues) {
    const Json found = callForOne("optimize --game mastermind 1122:1,0 1344:0,1 -o rest.json");
    EXPECT_EQ(found["games"], 44);
    EXPECT_EQ(callForOne("verify rest.json")["total"], found["total"]);
    EXPECT_EQ(callForOne("bench --strategy-file rest.json")["total"], found["total"]);
    EXPECT_EQ(callForOne("solve 3632 --strategy-file rest.json")["turns"].back()["guess"], "3632");
    expectInOrder(call("guess --strategy-file rest.json").out, {"1344", "44 codes fit. Guess 3"});
    expectRefusal("solve 1111 --strategy-file rest.json", "1111");
}

TEST_F(Optimize, ATrimmedTreeIsABookThatBestCompletes) {
    ASSERT_EQ(call("optimize -n 3 --symbols 5 -o whole.json").exit, 0);
    ASSERT_EQ(call("optimize -n 3 --symbols 5 -o book.json --trim 10").exit, 0);
    EXPECT_LT(readFile("book.json").size(), readFile("whole.json").size() / 2);
    EXPECT_EQ(call("verify book.json").exit, 1);
    EXPECT_EQ(callForOne("bench --strategy-file book.json")["games"], 125);
}

TEST_F(Optimize, RefusesBadPathsBeforeAnEndlessSearch) {
    expectRefusal("optimize --game super-mastermind -o missing/best.json", "missing/best.json");
    expectRefusal("optimize --game super-mastermind --checkpoint missing/state", "missing/state");
    expectRefusal("optimize --game super-mastermind -o same --checkpoint ./same", "same file");
    expectRefusal("optimize -n 9", "");
}

TEST_F(Optimize, LeavesAForeignOrDamagedCheckpointUntouched) {
    const std::string words = "optimize -n 3 --symbols 4 --checkpoint state";
    const Json first = callForOne(words);
    const std::string saved = readFile("state");
    expectRefusal(words + " --distinct", "checkpoint");
    EXPECT_EQ(readFile("state"), saved);
    EXPECT_EQ(callForOne(words)["total"], first["total"]);

    const std::string damaged = saved.substr(0, saved.size() - 1);
    writeFile("state", damaged);
    expectRefusal(words, "checkpoint");
    EXPECT_EQ(readFile("state"), damaged);
}

TEST_F(Optimize, KeepsTheTreeElsewhereIfTheOutputIsFull) {
    const Outcome outcome = call("optimize -n 3 --symbols 3 -o /dev/full");
    EXPECT_EQ(outcome.exit, 2);
    expectOneLine(outcome.err, "No space left");
    EXPECT_THAT(outcome.out, HasSubstr("Saved as bullcow-3x3-73.json"));
    EXPECT_EQ(callForOne("verify bullcow-3x3-73.json")["total"], 73);
}

TEST_F(Optimize, AFreshNameOverwritesNothing) {
    EXPECT_EQ(saveUnderFreshName("", "tree", "first"), "tree.json");
    EXPECT_EQ(saveUnderFreshName("", "tree", "second"), "tree-2.json");
    EXPECT_EQ(readFile("tree.json"), "first");
    EXPECT_EQ(readFile("tree-2.json"), "second");
}

std::string fileWith(const std::string& tree) {
    return R"({"format": "bullcow-strategy", "version": 1, "tree": )" + tree +
           R"(, "rules": {"length": 1, "symbols": ["0", "1"], "distinct": false, "no_leading_zero": false,
                          "free_guesses": false, "bulls_only": false}})";
}

TEST_F(Verify, CountsAndDrawsASoundTree) {
    const std::string file = fileWith(R"({"guess": "0", "next": {"0,0": {"guess": "1"}}})");
    EXPECT_EQ(callForAll("verify -", file).at(0),
              Json::parse(R"({"valid":true,"games":2,"total":3,"average":1.5,"worst":2,"histogram":[1,1]})"));
    EXPECT_THAT(call("verify - --format dot", file).out, testing::StartsWith("digraph"));
    EXPECT_EQ(call("verify - --depth 2", file).out, call("verify - --format sheet", file).out);
    EXPECT_NE(call("verify - --depth 1", file).out, call("verify - --depth 2", file).out);
    expectRefusal("verify - --game moo", "the strategy file is for", file);
    expectRefusal("verify -", "standard input", file.substr(0, file.size() / 2));
}

TEST_F(Verify, NamesTheSecretThatIsLost) {
    const std::string file = fileWith(R"({"guess": "0"})");
    const Json verdict = callForAll("verify -", file, 1).at(0);
    EXPECT_EQ(verdict["secret"], "1");
    EXPECT_FALSE(verdict.contains("total"));
    expectOneLine(call("verify -", file).err, "the strategy is wrong");
}

}  // namespace
}  // namespace bullcow::cli
