// Bots are shell scripts here. The docs' tests run the Python bot of docs/bots.md.

#include <csignal>

#include "solver/harness.h"

namespace bullcow::cli {
namespace {

using Bots = InScratchFolder;

/// Plays one place of ten symbols by counting up, and logs each secret that it finds.
constexpr std::string_view kCounter = R"(n=0
while echo $n && read bulls cows; do
    if [ $bulls = 1 ]; then echo $n >> secrets; n=0; else n=$((n + 1)); fi
done
echo bye > farewell
)";

/// Runs `bench` with this script as its bot.
Outcome referee(const std::string& script, const std::string& options = "") {
    writeFile("bot", script);
    return call("bench -n 2 --distinct --bot \"sh bot\" --format json " + options);
}

TEST_F(Bots, PlayEverySecretInASeededOrderAndAreToldOfTheEnd) {
    writeFile("bot", kCounter);
    const auto order = [](const std::string& seed) {
        writeFile("secrets", "");
        const Json row = callForOne("bench -n 1 --bot \"sh bot\" --seed " + seed);
        EXPECT_EQ(row["strategy"], "sh bot");
        EXPECT_EQ(row["total"], 55);
        EXPECT_EQ(row["exact"], true);
        EXPECT_EQ(row["above_optimum"], 0);
        EXPECT_EQ(row["hardest"], Json({"9"}));
        return linesOf(readFile("secrets"));
    };
    const std::vector<std::string> first = order("1");
    EXPECT_FALSE(std::ranges::is_sorted(first));
    EXPECT_EQ(order("1"), first);
    EXPECT_NE(order("2"), first);
    EXPECT_EQ(readFile("farewell"), "bye\n");
}

TEST_F(Bots, OneThatExitsAfterEachWinGetsTheSecretsOfTheOtherPlayers) {
    const std::vector<std::string> rows = linesOf(shell("bullcow bench -n 3 --games 25 --seed 4 --format "
                                                        "json -s monitors --bot 'bullcow guess -n 3 --plain'")
                                                      .out);
    ASSERT_EQ(rows.size(), 2U);
    for (const char* key : {"games", "histogram", "hardest"}) {
        EXPECT_EQ(Json::parse(rows[0]).at(key), Json::parse(rows[1]).at(key));
    }
}

TEST_F(Bots, AreGivenTheRulesTheFactsAndBullsAlone) {
    writeFile(
        "bot",
        R"(echo "$BULLCOW_RULES" > rules; echo "$BULLCOW_CLUES" > clues; echo b; read s; echo $s > score)");
    EXPECT_EQ(callForOne("bench -n 1 --symbols a,b --without a --bulls-only --bot \"sh bot\"")["total"], 1);
    EXPECT_EQ(Json::parse(readFile("rules"))["symbols"], Json({"a", "b"}));
    EXPECT_EQ(Json::parse(readFile("clues")), Json::parse(R"([{"without": ["a"]}])"));
    EXPECT_EQ(readFile("score"), "1\n");
}

TEST_F(Bots, OnlyOneThatAlwaysPlaysAlikeIsExactAndCanBeSaved) {
    writeFile("bot", kCounter);
    EXPECT_EQ(call("bench -n 1 --bot \"sh bot\" -o tree.json").exit, 0);
    EXPECT_EQ(callForOne("verify tree.json")["total"], 55);
    writeFile("bot", "n=0; while echo $((n % 10)) && read score; do n=$((n + 1)); done");
    EXPECT_EQ(callForOne("bench -n 1 --bot \"sh bot\"")["exact"], false);
    EXPECT_EQ(call("bench -n 1 --bot \"sh bot\" -o tree.json").exit, 2);
}

TEST_F(Bots, EachFaultGetsOneMessageWithItsCause) {
    const std::vector<std::array<std::string, 3>> faults{
        {"echo hello; read s", "", "'hello', which is not a legal guess"},
        {"echo 11; read s", "", "'11', which is not a legal guess"},
        {"read s", "--move-time 0.05", "flush"},
        {"while :; do :; done", "--move-time 0.05", "no guess within 0.05 s"},
        {"while :; do echo noise >&2; done", "--move-time 0.05", "no guess within"},
        {"printf 12", "", "'12' without ending the line"},
        {"while echo 12; do read s; done", "--max-guesses 7", "within 7 guesses"},
        {"yes 12", "", "within 1,000 guesses"},
        {"yes 12", "--max-guesses 1000000", "does not read"},
        {"cat /dev/zero", "", "far too long"},
        {"true", "", "exited with code 0"},
        {"kill -KILL $$", "", "Killed"},
        {"./missing", "", "not found"}};
    for (const auto& [script, options, cause] : faults) {
        const Outcome outcome = referee(script, options);
        EXPECT_EQ(outcome.exit, 1) << script;
        EXPECT_EQ(outcome.out, "");
        expectInOrder(outcome.err, {"bullcow: the bot 'sh bot' failed", "The secret was"});
        EXPECT_THAT(outcome.err, HasSubstr(cause));
        EXPECT_LT(linesOf(outcome.err).size(), 32U);
    }
}

TEST_F(Bots, ACrashShowsTheTurnsAndItsOwnWords) {
    const Outcome outcome =
        referee("echo 01; read s; printf 'bad \\033[1mindex' >&2; exit 3", "--pattern 10");
    expectInOrder(outcome.err, {"code 3", "secret was 10", "01:0,2", "bad ", "index"});
    EXPECT_THAT(outcome.err, Not(HasSubstr("\x1b")));
    EXPECT_THAT(referee("echo 10; read s; exit 3", "--pattern 10 --games 2").err, HasSubstr("code 3"));
    expectRefusal("bench --move-time 1", "--bot");
    expectRefusal("bench --bot true --consistent", "--consistent");
}

// Every process of the bot holds descriptor 3, which is the test's pipe. So finish() returns only
// when all of them have ended.
TEST_F(Bots, LeaveNoProcessBehind) {
    const std::string command =
        "exec 3>&1; exec bullcow bench -n 1 --pattern 0 --bot 'sleep 900 & echo up >&3; ";
    EXPECT_EQ(shell(command + "echo 0; read s; sleep 900'").exit, 0);
    EXPECT_EQ(shell(command + "exit 1'").exit, 1);
    EXPECT_EQ(shell(command + "sleep 900' --move-time 0.1").exit, 1);
    EXPECT_EQ(shell(command + "sleep 900' --time-limit 0.3").exit, 3);
    Process bench(command + "trap \"\" INT TERM; sleep 900'");
    bench.await("up");
    bench.signal(SIGINT);
    EXPECT_EQ(bench.finish().exit, 130);
}

}  // namespace
}  // namespace bullcow::cli
