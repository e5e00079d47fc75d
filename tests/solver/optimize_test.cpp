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

// Users keep such files, so these are never written again.
TEST_F(Optimize, OpensFilesOfOlderVersions) {
    std::filesystem::copy(SOURCE_FOLDER "/tests/solver/released", ".");
    EXPECT_EQ(callForOne("verify strategy_v1.json")["total"], 208);
    const Json resumed = callForOne("optimize -n 3 --symbols 4 --checkpoint checkpoint_v1.bin");
    EXPECT_EQ(resumed["total"], 206);
    EXPECT_EQ(resumed["proven"], true);

    // It holds the tree of a wider pass, which this one would not find.
    const std::string words = "optimize -n 3 --symbols 5 ";
    const std::string older = words + "--checkpoint checkpoint_v2.bin ";
    EXPECT_EQ(callForOne(older + "--width 1")["total"], callForOne(words + "--width 2")["total"]);
    EXPECT_EQ(callForOne(older)["lower_bound"], 451);
}

TEST_F(Optimize, AnswersNoUnderAnImpossibleCapOrClues) {
    const Json found = callForOne("optimize -n 3 --symbols 3 --max-guesses 2 -o none.json", 1);
    EXPECT_EQ(found["total"], nullptr);
    EXPECT_EQ(found["proven"], true);
    EXPECT_THAT(call("optimize --game moo 0123:1,1 4567:1,2").out, HasSubstr("No code fits"));
    EXPECT_THAT(fileNames(), IsEmpty());
}

TEST_F(Optimize, PassesOnObjectiveWidthAndConsistency) {
    const std::string words = "optimize -n 4 --symbols 5 ";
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

TEST_F(Optimize, NeverWritesOverAnInputOrACheckpoint) {
    writeFile("clues", "112 1 0\n");
    std::filesystem::create_hard_link("clues", "alias");
    const std::string words = "optimize -n 3 --symbols 4 ";
    for (const char* output : {"-o clues", "-o ./alias", "--checkpoint clues"}) {
        EXPECT_EQ(call(words + "--file clues " + output).exit, 2) << output;
    }
    EXPECT_EQ(readFile("clues"), "112 1 0\n");
    ASSERT_EQ(call(words + "--checkpoint state").exit, 0);
    expectRefusal(words + "-o state", "is a checkpoint");
    expectRefusal("bench -n 2 --chart state", "is a checkpoint");
}

TEST_F(Optimize, RefusesACheckpointThatIsInUse) {
    const std::string words = "optimize -n 3 --symbols 3 --checkpoint state";
    {
        OutputFile held("state");
        ASSERT_TRUE(held.lock());
        expectRefusal(words, "another run");
        held.replace("");
        expectRefusal(words, "another run");
    }
    EXPECT_EQ(call(words).exit, 0);
}

TEST_F(Optimize, KeepsABetterTreeForTheSameProblem) {
    const std::string words = "optimize -n 4 --symbols 5 -o tree.json ";
    const Json best = callForOne(words);
    const std::string saved = readFile("tree.json");
    const Outcome narrow = call(words + "--width 1");
    EXPECT_EQ(narrow.exit, 0);
    expectOneLine(narrow.err, "holds a better tree");
    EXPECT_EQ(callForOne(words + "--width 1 --trim 5")["file"], nullptr);
    EXPECT_EQ(readFile("tree.json"), saved);

    // A tree that breaks the new conditions, or is for other secrets, solves another problem.
    const Json consistent = callForOne(words + "--consistent");
    EXPECT_GT(consistent["total"], best["total"]);
    EXPECT_EQ(callForOne("verify tree.json")["total"], consistent["total"]);
    for (const char* more : {"0011:1,0", "", "--distinct", ""}) {
        EXPECT_EQ(callForOne(words + more)["file"], "tree.json");
    }
}

TEST_F(Optimize, AnUnprovenTreeDoesNotReplaceABook) {
    const std::string words = "optimize -n 4 --symbols 5 -o book.json ";
    ASSERT_EQ(call(words).exit, 0);
    EXPECT_EQ(callForOne(words + "--trim 10")["file"], "book.json");
    const std::string book = readFile("book.json");
    const Json narrow = callForOne(words + "--width 1");
    EXPECT_EQ(readFile("book.json"), book);
    EXPECT_EQ(callForOne("verify " + narrow["file"].get<std::string>())["total"], narrow["total"]);
}

TEST_F(Optimize, SaysWhatWasProven) {
    const std::string words = "optimize -n 2 --symbols 5 ";
    expectInOrder(call(words).out,
                  {"2 places, 5 symbols", "no strategy has a lower total", "--objective worst"});
    expectInOrder(call(words + "--objective worst").out, {"4 at worst", "has a lower worst case"});
    EXPECT_THAT(call(words + "--max-guesses 4").out,
                HasSubstr("that always wins within 4 guesses has a lower total"));
    EXPECT_THAT(call(words + "--consistent").out, HasSubstr("only possible secrets"));
}

TEST_F(Optimize, TakesFactsPartialScoresAndWords) {
    // Only a guess that is sure to lose could use the symbols that the secret does not have.
    EXPECT_EQ(callForOne("optimize -n 3 --symbols 5 --without 3,4 --consistent")["total"],
              callForOne("optimize -n 3 --symbols 3 --consistent")["total"]);
    writeFile("words", "cat cot cut dog dig dug tag\n");
    for (const auto& [game, secrets] :
         {std::pair{"--symbols 4 012:1,? --with 3", 15}, {"--words words --without u", 5}}) {
        const Json found = callForOne(std::string("optimize -o tree.json ") + game);
        EXPECT_EQ(found["games"], secrets);
        EXPECT_EQ(callForOne("verify tree.json")["total"], found["total"]);
        EXPECT_EQ(callForOne("bench --strategy-file tree.json")["total"], found["total"]);
    }
    EXPECT_EQ(callForOne("verify tree.json --with d")["games"], 2);
}

TEST_F(Optimize, FillsATableOfLengthsAndSymbolCounts) {
    const std::vector<Json> rows = callForAll("optimize -n 2-4 --symbol-counts 2-4");
    ASSERT_EQ(rows.size(), 9U);
    for (const auto& [size, total] : {std::pair{2, 8}, {3, 73}, {4, 905}}) {
        const Json& row = rows[(size - 2) * 4];
        EXPECT_EQ(std::tuple(row["length"], row["symbols"], row["total"]), std::tuple(size, size, total));
    }
    expectInOrder(call("optimize -n 3-4 --symbol-counts 3-4").out, {"73", "905", "Each figure is proven"});
    EXPECT_THAT(call("optimize -n 4 --symbol-counts 4-5 --width 1").out, HasSubstr("A figure with *"));
    EXPECT_EQ(callForAll("optimize -n 3 --symbol-counts 2-4 --max-guesses 3", "", 1).back()["total"],
              nullptr);
    expectRefusal("optimize -n 2-3 -o tree.json", "one game");
    expectRefusal("optimize -n 2-3 12:1,0", "one game");
    expectRefusal("optimize -n 2-9", "smaller table");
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
    EXPECT_THAT(call("verify - --format sheet", file).out, testing::StartsWith("Rules: 1 place"));
    EXPECT_EQ(call("verify - --depth 2", file).out, call("verify - --format sheet", file).out);
    EXPECT_NE(call("verify - --depth 1", file).out, call("verify - --depth 2", file).out);
    expectRefusal("verify - --game moo", "the strategy file is for", file);
    expectRefusal("verify -", "standard input", file.substr(0, file.size() / 2));
}

TEST_F(Verify, ChecksWhetherATreeIsOptimalAmongThoseAskedFor) {
    ASSERT_EQ(call("optimize -n 3 --symbols 5 -o best.json").exit, 0);
    ASSERT_EQ(call("optimize -n 3 --symbols 5 --consistent -o candidates.json").exit, 0);
    EXPECT_EQ(callForOne("verify best.json --optimal")["optimal"], true);
    EXPECT_EQ(callForOne("verify candidates.json --optimal", 1)["optimal"], false);
    expectOneLine(call("verify candidates.json --optimal").err, "the best tree needs 451 guesses");
    EXPECT_THAT(call("verify candidates.json --optimal --consistent").out, HasSubstr("It is optimal"));
    expectOneLine(call("verify best.json --optimal --consistent").err, "cannot be the secret");
    expectOneLine(call("verify best.json --optimal --max-guesses 3").err, "more than --max-guesses");
    expectRefusal("verify best.json --consistent", "--optimal");

    ASSERT_EQ(call("bench --game moo -s best -o moo.json").exit, 0);
    EXPECT_THAT(callForAll("verify moo.json --optimal --time-limit 0.1", "", 3), IsEmpty());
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
