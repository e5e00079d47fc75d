// The built program, with what only a process has: signals, limits, devices and a terminal.

#include <chrono>
#include <csignal>
#include <thread>

#include "bullcow/game/random.h"
#include "solver/harness.h"

namespace bullcow::cli {
namespace {

using EndToEnd = InScratchFolder;

TEST_F(EndToEnd, AProgramCanPlayGuessTurnByTurn) {
    Process game("exec bullcow guess --plain");
    for (int bulls = 0; bulls < 4;) {
        const Json score = callForOne("score 9113 " + game.await("\n"));
        bulls = score["bulls"];
        game.type(score["bulls"].dump() + " " + score["cows"].dump() + "\n");
    }
    const Outcome outcome = game.finish();
    EXPECT_EQ(outcome.exit, 0);
    EXPECT_EQ(linesOf(outcome.out).back(), "9113");
}

TEST_F(EndToEnd, ASignalEndsAWaitForInputWithTheResumeCommand) {
    for (const int number : {SIGINT, SIGTERM}) {
        Process game("exec bullcow guess");
        game.type("1 1\n");
        game.await("Guess 2");
        game.signal(number);
        const Outcome outcome = game.finish();
        EXPECT_EQ(outcome.exit, 130);
        EXPECT_THAT(outcome.err, HasSubstr("bullcow guess --length 4 0123:1,1\n"));
    }
}

TEST_F(EndToEnd, CtrlCEndsASearchAndKeepsTheRowsSoFar) {
    Process bench("exec bullcow bench -n 1,8 --all --format csv");
    bench.await("1,monitors");
    bench.signal(SIGINT);
    const Outcome outcome = bench.finish();
    EXPECT_EQ(outcome.exit, 130);
    EXPECT_EQ(linesOf(outcome.out).size(), 2U);
    expectOneLine(outcome.err, "interrupted");
}

TEST_F(EndToEnd, TheTimeLimitEndsAWaitForAListButNotAPersonsThinking) {
    EXPECT_EQ(Process("exec bullcow solve - --time-limit 0.05").finish().exit, 3);

    Process game("exec bullcow guess -n 1 --time-limit 1");
    game.await("Score? ");
    std::this_thread::sleep_for(std::chrono::milliseconds(1200));
    game.type("0 0\n1 0\n");
    EXPECT_EQ(game.finish().exit, 0);
}

TEST_F(EndToEnd, AFullDiskIsNoSuccess) {
    for (const std::string words :
         {"--help", "score 12 21", "solve 9113", "bench -n 2", "analyze 12:0,1", "play -n 4"}) {
        const Outcome outcome = shell("bullcow " + words + " > /dev/full");
        EXPECT_EQ(outcome.exit, 2) << words;
        EXPECT_THAT(linesOf(outcome.err).back(), HasSubstr("No space left")) << words;
    }
}

TEST_F(EndToEnd, AClosedPipeEndsQuietlyAndIsNoSuccess) {
    const Outcome outcome =
        shell("seq 10000 19999 > secrets; bullcow solve - < secrets | head -n 1; exit $PIPESTATUS");
    EXPECT_EQ(outcome.exit, 2);
    EXPECT_EQ(outcome.err, "");
}

TEST_F(EndToEnd, AFailedWriteLeavesTheOldFileWhole) {
    writeFile("tree.json", "the old tree");
    const Outcome outcome = shell("ulimit -f 1; bullcow bench -n 3 -o tree.json");
    EXPECT_EQ(outcome.exit, 2);
    expectOneLine(outcome.err, "cannot write 'tree.json'");
    EXPECT_EQ(readFile("tree.json"), "the old tree");
    EXPECT_THAT(fileNames(), ElementsAre("tree.json"));
}

TEST_F(EndToEnd, AFileThatTheShellOpenedIsWrittenToAndNotReplaced) {
    for (const std::string output : {"/dev/stdout >> log", "log >> log", "/dev/fd/5 5>> log"}) {
        writeFile("log", "earlier\n");
        EXPECT_EQ(shell("bullcow optimize -n 2 --symbols 2 -o " + output).exit, 0);
        expectInOrder(readFile("log"), {"earlier\n", "bullcow-strategy"});
    }
    writeFile("clues", "12 1 0\n");
    EXPECT_EQ(shell("bullcow optimize --file - -o clues < clues").exit, 2);
}

TEST_F(EndToEnd, APipeIsWrittenOnlyWhileSomethingReadsIt) {
    const Outcome read =
        shell("mkfifo pipe; bullcow bench -n 4 -o pipe >/dev/null & bullcow verify - < pipe");
    EXPECT_THAT(read.out, HasSubstr("60,892 guesses"));

    // Each waits for a second after its time limit, so they run side by side.
    Process unread("mkfifo full; exec 3<> full; bullcow bench -n 4 -o full --time-limit 2 3>&-");
    const Outcome unopened = shell("bullcow optimize -n 2 --symbols 2 -o pipe --time-limit 0.5");
    EXPECT_EQ(unopened.exit, 2);
    EXPECT_THAT(unopened.out, HasSubstr("Saved as bullcow-2x2-8.json"));
    EXPECT_THAT(unread.finish().err, testing::AnyOf(HasSubstr("nothing reads"), HasSubstr("out of time")));
}

TEST_F(EndToEnd, EndlessInputIsRefused) {
    for (const std::string words : {"solve -", "analyze --file -", "verify -", "guess"}) {
        EXPECT_EQ(shell("bullcow " + words + " < /dev/zero").exit, 2) << words;
    }
}

#ifndef BULLCOW_SANITIZED  // sanitizers reserve terabytes of address space
TEST_F(EndToEnd, RunningOutOfMemoryIsOneLine) {
    const Outcome outcome = shell("yes 1234 | head -n 9000000 | (ulimit -v 150000; bullcow solve -)");
    EXPECT_EQ(outcome.exit, 2);
    expectOneLine(outcome.err, "out of memory");
}

TEST_F(EndToEnd, TheMemoFitsASmallAddressSpace) {
    const Outcome outcome =
        shell("ulimit -v 400000; bullcow optimize --game mastermind --memory 8G --threads 2");
    EXPECT_THAT(outcome.out, HasSubstr("5,625 guesses"));
    EXPECT_THAT(outcome.err, HasSubstr("195M"));
}
#endif

TEST_F(EndToEnd, AnInterruptedOptimizeSavesItsBestTreeUnasked) {
    Process search("exec bullcow optimize --format json 2>&1");
    while (search.await("\n").find("none yet") != std::string::npos) {
    }
    std::this_thread::sleep_for(std::chrono::seconds(2));  // past the time that makes it worth saving
    search.signal(SIGINT);
    const Json found = Json::parse(linesOf(search.await("}\n")).back());
    EXPECT_EQ(search.finish().exit, 130);
    EXPECT_EQ(found["proven"], false);
    EXPECT_EQ(callForOne("verify " + found["file"].get<std::string>())["total"], found["total"]);
}

TEST_F(EndToEnd, OptimizeSurvivesBeingKilledAtAnyMoment) {
    const std::string command = "exec bullcow optimize --symbols 7 --checkpoint state -o best.json";
    Random random(1);
    for (int round = 0; round < 10; ++round) {
        Process search(command);
        std::this_thread::sleep_for(std::chrono::milliseconds(10 + random.below(40)));
        search.signal(round % 2 == 0 ? SIGINT : SIGKILL);
        const Outcome outcome = search.finish();
        EXPECT_THAT(outcome.exit, testing::AnyOf(0, 130, -SIGINT, -SIGKILL)) << outcome.err;
        if (std::filesystem::exists("best.json")) {
            EXPECT_GE(callForOne("verify best.json")["total"], 11228);
        }
    }
    expectInOrder(shell(command).out, {"11,228 guesses", "Proven optimal"});
    EXPECT_EQ(callForOne("verify best.json")["total"], 11228);
}

TEST_F(EndToEnd, ATerminalHasHistoryArrowKeysAndColour) {
    Process game("exec bullcow play --secret 9113", Process::Streams::Terminal);
    game.await("Guess? ");
    game.type("9413\r");
    game.await("\x1b[32mBulls: 3");
    game.await("Guess? ");
    game.type(
        "\x1b[A\x1b[D\x1b[D\x7f"
        "1\r");  // up, left, left, backspace
    game.await("That's correct!");
    EXPECT_EQ(game.finish().exit, 0);
}

TEST_F(EndToEnd, CtrlCAtAPromptLeavesTheTerminalAsItWas) {
    Process game(
        "trap : INT; before=$(stty -g); NO_COLOR=1 bullcow guess; echo exit $?; [ $before = $(stty -g) ]",
        Process::Streams::Terminal);
    game.await("Score? ");
    game.type("1 1\r");
    game.await("Guess 2");
    game.await("Score? ");
    game.type("2\x03");
    const Outcome outcome = game.finish();
    expectInOrder(outcome.out, {"0123:1,1", "exit 130"});
    EXPECT_THAT(outcome.out, Not(HasSubstr("\x1b[0m")));
    EXPECT_EQ(outcome.exit, 0);
}

TEST_F(EndToEnd, TypedLettersArriveWholeWithoutAUtf8Locale) {
    Process game("LC_ALL=C exec bullcow play --symbols grün,rot --secret grün", Process::Streams::Terminal);
    game.await("Guess? ");
    game.type("grün\r");
    game.await("grün");
    EXPECT_EQ(game.finish().exit, 0);
}

TEST_F(EndToEnd, TypedTextComesBackAfterEachCtrlZ) {
    Process game(
        "set -m; before=$(stty -g); bullcow play --secret 9113\n"
        "resume() { [ $before = $(stty -g) ] && echo restored; fg; }; resume; resume",
        Process::Streams::Terminal);
    game.await("Guess? ");
    game.type("911");
    for (int round = 0; round < 2; ++round) {
        game.await("911");
        std::this_thread::sleep_for(std::chrono::milliseconds(300));  // until it waits for the next key
        game.type("\x1a");
        game.await("restored");
        game.await("Guess? ");
    }
    game.type("3\r");
    EXPECT_EQ(game.finish().exit, 0);
}

TEST_F(EndToEnd, ATerminalShowsAProgressBar) {
    Process bench("exec bullcow bench -n 8 --all", Process::Streams::Terminal);
    EXPECT_THAT(bench.await("%"), HasSubstr("monitors, length 8"));
}

TEST_F(EndToEnd, BashCompletesCommandsOptionsAndChoices) {
    const auto complete = [](const std::string& words, const std::string& program = "bullcow") {
        return shell("source '" SOURCE_FOLDER "/solver/cli/package/completion.bash'; COMP_WORDS=('" +
                     program + "' " + words +
                     R"(); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                     HOME=${PATH%%:*}
                     _bullcow "$COMP_WORDS" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}")")
            .out;
    };
    EXPECT_EQ(complete("s"), "solve score\n");
    EXPECT_EQ(complete("s", "~/bullcow"), "solve score\n");
    EXPECT_EQ(complete("s", "$HOME/bullcow"), "solve score\n");
    EXPECT_EQ(complete("optimize --o"), "--output --objective\n");
    EXPECT_EQ(complete("solve -s e"), "expected entropy\n");
    EXPECT_EQ(complete("play --game m"), "moo mastermind\n");
}

}  // namespace
}  // namespace bullcow::cli
