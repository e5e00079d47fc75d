#include "solver/cli/commands/command.h"
#include "solver/harness.h"

namespace bullcow::cli {
namespace {

TEST(Program, HelpNamesEveryCommandOptionAndExample) {
    const Outcome overview = call("--help");
    EXPECT_EQ(overview.exit, 0);
    for (const Command& command : allCommands()) {
        const std::string name(command.name);
        EXPECT_THAT(overview.out, HasSubstr("  " + name + " "));
        const Outcome help = call(name + " --help");
        EXPECT_EQ(help.exit, 0);
        EXPECT_EQ(help.out, call("help " + name).out);
        expectInOrder(help.out, {"Usage: bullcow " + name, "--symbols", "--time-limit",
                                 "Examples:", "bullcow " + name});
        for (const std::string& line : linesOf(help.out)) {
            EXPECT_LE(line.size(), 80U) << line;
        }
    }
}

TEST(Program, SaysItsVersion) {
    EXPECT_THAT(call("--version").out, testing::MatchesRegex("bullcow [0-9.]+\n"));
}

TEST(Program, WithoutWordsShowsUsageAndFails) {
    const Outcome outcome = call("");
    EXPECT_EQ(outcome.exit, 2);
    EXPECT_THAT(outcome.err, HasSubstr("Usage:"));
}

TEST(Program, RefusesBadUsageInOneLineThatNamesTheValue) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"slove 1234", "'slove'"},
        {"solve", "needs a secret"},
        {"solve 1234 --dist", "'--dist'"},
        {"solve 1234 -x", "'-x'"},
        {"solve 1234 --length", "--length"},
        {"solve 1234 --distinct=yes", "--distinct"},
        {"solve 1234 -n 5", "'1234'"},
        {"solve 1234 -n 4 -n 5", "twice"},
        {"solve 1234 -n -1", "'-1'"},
        {"solve 1234 -n 33", "'33'"},
        {"solve 1234 -n 4.5", "'4.5'"},
        {"solve 1234 --seed 99999999999999999999", "'99999999999999999999'"},
        {"solve 1234 --threads 0", "--threads"},
        {"solve 1234 --time-limit nan", "'nan'"},
        {"solve 1234 --time-limit -1", "'-1'"},
        {"solve 1234 --format xml", "text, json or csv"},
        {"solve 1234 --game chess", "'chess'"},
        {"solve 1234 --symbols 37", "37"},
        {"solve 1234 -s clever", "clever"},
        {"solve 1234 --opening 1123 --distinct", "--opening"},
        {"solve 1234 12x4", "'x'"},
        {"solve 1123 --distinct", "repeats"},
        {"solve 0123 --no-leading-zero", "'0123'"},
        {"solve 1237 --game mastermind", "'7'"},
        {"guess --symbols red green blue", "type: bullcow guess --symbols red,green,blue"},
        {"play --symbols green, red -n 3", "type: bullcow play --symbols green,red --length 3"},
        {"solve --symbols R G B RGB", "type: bullcow solve --symbols R,G,B RGB"},
        {"solve --symbols abc abd", "'d'"},
        {"guess --colors 6 -n 3", "type: bullcow guess --symbols 6 -n 3"},
        {"solve RGBY --game mastermind", "--symbols RGBYOP"},
        {"guess -n 11 --distinct", "11 places"},
        {"guess 0123:3,1", "3,1"},
        {"score 1234", "a secret and a guess"},
        {"score 1234 123", "'123'"},
        {"bench 4", "'4'"},
        {"bench -n 5-3", "'3'"},
        {"bench -n 1,,2", "''"},
        {"bench --games 0", "--games"},
        {"bench --all --games 5", "exclude"},
        {"bench -n 1-9 --all", "--games"},
        {"bench -n 12 -s knuth", "best"},
        {"play --secret 1123 --distinct", "--secret"},
        {"play -n 4 -s clever", "clever"},
        {"analyze --file no-such-file", "'no-such-file'"},
        {"analyze --file .", "directory"},
        {"analyze --list -1", "'-1'"},
        {"optimize --memory lots", "'lots'"},
        {"optimize --objective fun", "total or worst"},
        {"optimize --trim 5", "--output"},
        {"verify", "one strategy file"},
    };
    for (const auto& [words, cause] : cases) {
        expectRefusal(words, cause);
    }
}

TEST(Program, KeepsControlCharactersOutOfMessages) {
    for (const char* words :
         {"\"a\nb\x1b\"", "solve \"--a\nb\x1b\"", "verify \"a\nb\x1b\"", "solve \"1\x1b\""}) {
        const std::string message = call(words).err;
        expectOneLine(message, "bullcow: ");
        EXPECT_THAT(message, Not(HasSubstr("\x1b")));
    }
}

TEST(Program, NamedGamesSetRulesThatOtherOptionsOverride) {
    const std::vector<std::pair<std::string, int>> cases{{"moo", 5040},
                                                         {"mastermind", 1296},
                                                         {"super-mastermind", 32768},
                                                         {"baseball", 504},
                                                         {"moo --no-leading-zero", 4536},
                                                         {"mastermind --distinct", 360},
                                                         {"mastermind -n 2 --symbols RGB", 9}};
    for (const auto& [game, secrets] : cases) {
        EXPECT_EQ(callForOne("bench --game " + game)["games"], secrets) << game;
    }
}

TEST(Program, ColoursOnlyWhereTheHostAllows) {
    const std::string words = "solve \"red blue\" --symbols red,green,blue";
    EXPECT_THAT(call(words).out, Not(HasSubstr("\x1b")));
    const Host terminal{.out = {.terminal = true, .colour = true}};
    EXPECT_THAT(call(words, "", terminal).out, HasSubstr("\x1b[1;31mred\x1b[0m"));
    EXPECT_THAT(call(words + " --format csv", "", terminal).out, Not(HasSubstr("\x1b")));
}

TEST(Score, ScoresThePairsThatAreOftenGotWrong) {
    EXPECT_EQ(call("score 1215 1951").out, "Bulls: 1; Cows: 2\n");
    EXPECT_EQ(call("score 277 777").out, "Bulls: 2; Cows: 0\n");
    EXPECT_EQ(call("score 0123 8000").out, "Bulls: 0; Cows: 1\n");
    EXPECT_EQ(call("score 1215 1951 --bulls-only").out, "Bulls: 1\n");
    EXPECT_EQ(call("score 1234 1122 --distinct --free-guesses").out, "Bulls: 1; Cows: 1\n");
}

TEST(Score, ExplainsEachSymbol) {
    EXPECT_EQ(callForOne("score 277 777 --explain")["symbols"],
              Json::parse(R"([{"symbol":"2","k":0,"m":1,"n":0}, {"symbol":"7","k":2,"m":2,"n":3}])"));
    EXPECT_THAT(
        linesOf(call("score 277 777 --explain --format csv").out),
        ElementsAre("secret,guess,bulls,cows,symbol,k,m,n", "277,777,2,0,2,0,1,0", "277,777,2,0,7,2,2,3"));
}

}  // namespace
}  // namespace bullcow::cli
