#include "solver/harness.h"

namespace bullcow::cli {
namespace {

using Guess = InScratchFolder;

/// Knuth's published game against 3632 goes 1122:1,0 1344:0,1 3526:1,2 1462:1,1.
Outcome knuth(const std::string& input, const std::string& more = "") {
    return call("guess --game mastermind -s knuth " + more, input);
}

std::vector<std::string> guessesFor(const std::string& input) { return linesOf(knuth(input, "--plain").out); }

TEST_F(Guess, EchoesScoresCountsCodesAndMarksAProbe) {
    const Outcome outcome = knuth("1 0\n1 cow\n1A2B\n+-\ncorrect\n");
    EXPECT_EQ(outcome.exit, 0);
    expectInOrder(outcome.out,
                  {"Strategy: knuth", "1,296 codes fit", "1122 has 1 bull and 0 cows", "256 codes",
                   "44 codes", "7 codes", "1462 (a probe", "1 code fits", "3632, found in 5 guesses"});
    EXPECT_EQ(outcome.err, "");
}

TEST_F(Guess, PlainPrintsAGuessOnlyWhenTheCluesChange) {
    EXPECT_THAT(guessesFor("1 0\n0 1\n1 2\n1 1\n4 0\n"), ElementsAre("1122", "1344", "3526", "1462", "3632"));
    EXPECT_THAT(
        guessesFor(
            "undo\ndrop 1\n\nlist\nhistory\nhelp\n3 1\nwhat\n1 0\nedit 1 1 0\nedit 2 0 0\nsecret 3632\n"),
        ElementsAre("1122", "1344"));
}

TEST_F(Guess, UndoEditAndDropLeadWhereTheRightCluesWould) {
    EXPECT_THAT(guessesFor("1 0\n0 1\nundo\n/UNDO\n"), ElementsAre("1122", "1344", "3526", "1344", "1122"));
    EXPECT_EQ(guessesFor("0 0\nedit 1 1 0\n").back(), "1344");
    EXPECT_EQ(guessesFor("6666 0 0\n1122 1 0\n1344 0 1\ndrop 1\n").back(), "3526");
}

TEST_F(Guess, AnyRowMayWin) {
    EXPECT_EQ(knuth("3632 4 0\n").exit, 0);
    EXPECT_EQ(knuth("1 0\nedit 1 4 0\n").exit, 0);
    EXPECT_THAT(knuth("1 0\n0 1\nedit 1 4 0\n").out, testing::HasSubstr("contradict"));
    expectInOrder(knuth("0 0\n3632 4 0\n").out, {"found in 2 guesses", "Row 1", "should be 1,0 and not 0,0"});
}

TEST_F(Guess, BadLinesCostNoTurn) {
    const Outcome outcome =
        knuth("3 1\n2B\n12345 1 0\nedit\nundo 2\n/oops\n" + std::string(20'000, '1') + "\n4 0\n");
    EXPECT_EQ(outcome.exit, 0);
    EXPECT_EQ(linesOf(outcome.err).size(), 7U) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("found in 1 guess."));
}

TEST_F(Guess, StaysInTheGameAfterAContradictionAndNamesTheSlip) {
    const std::string input = "0123 1 1\n4567 1 2\n0 0\nsecret 0156\nedit 1 2 0\nedit 2 0 2\n0156 4 0\n";
    const Outcome outcome = call("guess --game moo", input);
    EXPECT_EQ(outcome.exit, 0);
    expectInOrder(outcome.out, {"contradict", "probably", "should be 2,0", "should be 0,2", "found in 3"});
    expectOneLine(outcome.err, "no guess is waiting");
    EXPECT_EQ(linesOf(call("guess --game moo --plain", input).out).size(), 3U);
}

TEST_F(Guess, ACommandThatIsACodeNeedsItsSlash) {
    const std::string words = "guess --symbols a-z --bulls-only abcd:0";
    EXPECT_THAT(call(words, "drop 1\n").err, HasSubstr("abcd:0 drop:1\n"));
    EXPECT_THAT(call(words, "/drop 1\n").out, HasSubstr("Row 1 is gone"));
}

TEST_F(Guess, LeavingPrintsACommandThatResumes) {
    writeFile("clues.txt", "1122 1 0\n");
    for (const char* input : {"0 1\nquit\n", "0 1\n"}) {
        const Outcome outcome = knuth(input, "--file clues.txt --plain");
        EXPECT_EQ(outcome.exit, 1);
        EXPECT_EQ(linesOf(outcome.err).back(),
                  "  bullcow guess --game mastermind --strategy knuth --plain --length 4 1122:1,0 1344:0,1");
    }
}

TEST_F(Guess, TheResumeCommandSurvivesTheShell) {
    const Outcome first = call("guess --plain -n 2 --symbols=-a,$HOME,b&c,*", "0 1\n");
    ASSERT_EQ(first.exit, 1) << first.err;
    const Outcome second = shell(linesOf(first.err).back());
    EXPECT_THAT(linesOf(second.out), ElementsAre(linesOf(first.out).back())) << second.err;
}

TEST_F(Guess, SaysWhenItLeavesASavedTree) {
    ASSERT_EQ(call("bench --game mastermind -s knuth -o knuth.json").exit, 0);
    expectInOrder(call("guess --strategy-file knuth.json", "1 0\n6655 1 0\n").out,
                  {"1122", "1344", "best takes over", "Guess 3: "});
}

TEST_F(Guess, PlainTakesItsRulesFromTheReferee) {
    const Outcome refereed =
        shell("bullcow bench -n 2 --symbols RGB --distinct --bot 'bullcow guess --plain'");
    EXPECT_EQ(refereed.exit, 0) << refereed.err;
    EXPECT_THAT(call("guess --plain", "", {.rules = "{"}).err, HasSubstr("BULLCOW_RULES"));
}

TEST_F(Guess, GreetsWithWhatABullIsAndPointsToBest) {
    expectInOrder(call("guess").out, {"monitors", "-s best", "bull is", "Score? "});
    EXPECT_THAT(call("guess -s monitors").out, Not(HasSubstr("-s best")));
}

TEST_F(Guess, AFactCostsNoTurnAndCanBeTakenBack) {
    const Outcome outcome = call("guess --game baseball --with 9",
                                 "without 1\n0 1\npattern 5??\nundo\ndrop with 9\nedit 1 1,?\n");
    expectInOrder(outcome.out, {"168 codes fit. Guess 1", "126 codes fit. Guess 1", "Guess 2", "Guess 2",
                                "gone: pattern 5??", "gone: with 9", "Row 1"});
    EXPECT_THAT(outcome.out, Not(HasSubstr("read as a guess")));
    const std::string resume = linesOf(outcome.err).back();
    EXPECT_THAT(resume, testing::MatchesRegex(
                            "  bullcow guess --game baseball --length 3 'without 1' '[2-9]{3}:1,\\?'"));
    EXPECT_EQ(linesOf(shell(resume).err).back(), resume);
}

TEST_F(Guess, NamesAFactThatContradictsARow) {
    expectInOrder(call("guess --game moo", "5208 0 0\nwith 2\ndrop with 2\n1346 4 0\n").out,
                  {"row 1 and the fact 'with 2'", "Guess 2", "found in 2 guesses"});
}

TEST_F(Guess, GuessesOnlyListedWordsAndResumesWithThem) {
    writeFile("words.txt", "cart\ncard\nmint\nhint\nlonger\n");
    const Outcome outcome = call("guess --words words.txt -n 4 --bulls-only --plain", "0\n");
    EXPECT_THAT(linesOf(outcome.out), ElementsAre("card", testing::AnyOf("hint", "mint")));
    EXPECT_THAT(linesOf(shell(linesOf(outcome.err).back()).out), ElementsAre(linesOf(outcome.out).back()));
}

}  // namespace
}  // namespace bullcow::cli
