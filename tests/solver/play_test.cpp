#include "solver/harness.h"

namespace bullcow::cli {
namespace {

TEST(Play, AnswersTheClassicGameAndReviewsIt) {
    const Outcome outcome = call("play --secret 9113", "1234\n5678\n3434\n1313\n9311\n9113\n");
    EXPECT_EQ(outcome.exit, 0);
    EXPECT_THAT(outcome.out, testing::StartsWith("Guess? Bulls: 0; Cows: 2\n"
                                                 "Guess? Bulls: 0; Cows: 0\n"
                                                 "Guess? Bulls: 0; Cows: 1\n"
                                                 "Guess? Bulls: 2; Cows: 1\n"
                                                 "Guess? Bulls: 2; Cows: 2\n"
                                                 "Guess? That's correct!\n"));
    expectInOrder(outcome.out, {"Your 6 guesses", "cost in guesses", "1234", "yes", "5678", "no",
                                "was better", "it won", "Par is about", "over par"});
}

TEST(Play, AsksForTheLengthUntilItIsOne) {
    const Outcome outcome = call("play --distinct", "0\nfour\n11\n3\n12\n112\ngiveup\n");
    EXPECT_EQ(outcome.exit, 1);
    EXPECT_EQ(linesOf(outcome.err).size(), 5U) << outcome.err;
    EXPECT_THAT(outcome.out,
                testing::MatchesRegex("(Number of digits\\? ){4}(Guess\\? ){3}The secret was ...\\.\n"));
    EXPECT_EQ(call("play").exit, 1);
}

TEST(Play, HasHelpAtTheQuestionForTheLength) {
    const Outcome outcome = call("play", "/help\nquit\n");
    expectInOrder(outcome.out, {"the length of the secret", "quit", "Number of digits? "});
    EXPECT_EQ(outcome.err, "");
}

TEST(Play, DrawsAFreshSecretUnlessSeeded) {
    const auto secret = [](const std::string& more) { return call("play -n 30 " + more, "giveup\n").out; };
    EXPECT_EQ(secret("--seed 5"), secret("--seed 5"));
    EXPECT_NE(secret("--seed 5"), secret("--seed 6"));
    EXPECT_NE(secret(""), secret(""));
}

TEST(Play, GivesHintsAndHistory) {
    expectInOrder(call("play --game mastermind --secret 3632 -s knuth", "1122\nhint\nhistory\n").out,
                  {"Hint from knuth: 1344", "1  1122  Bulls: 1; Cows: 0"});
    EXPECT_THAT(call("play --secret 123", "hint\n").out, HasSubstr("Hint from best: "));
    expectInOrder(call("play --symbols hint --secret hint", "/hint\nhint\n").out,
                  {"Hint from", "type /hint", "That's correct!"});
}

TEST(Play, ResumesWithTheSameSecret) {
    const Outcome first = call("play -n 16", "0123456789012345\n1111222233334444\n5555666677778888\nquit\n");
    EXPECT_EQ(first.exit, 1);
    const std::string resume = linesOf(first.err).back().substr(std::string("  bullcow ").size());
    std::vector<std::string> scores = linesOf(first.out);
    scores.pop_back();
    for (std::string& line : scores) {
        line.erase(0, std::string("Guess? ").size());
    }
    expectInOrder(call(resume).out, scores);
}

TEST(Play, PlainPrintsScoresAndNothingElse) {
    const Outcome outcome = call("play --plain --secret 9113", "1234\n12\nhint\n9113\n");
    EXPECT_EQ(outcome.exit, 0);
    EXPECT_EQ(outcome.out, "0 2\n4 0\n");
    EXPECT_EQ(call("play --plain --secret 91 --bulls-only", "11\n91\n").out, "1\n2\n");
    EXPECT_THAT(call("play --plain", "1234\n").out, testing::MatchesRegex("[0-4] [0-4]\n"));
}

TEST(Play, PlainAnswersBeforeTheNextGuess) {
    Process game("exec bullcow play --plain --secret 9113");
    game.type("1234\n");
    EXPECT_EQ(game.await("\n"), "0 2\n");
    game.type("9113\n");
    EXPECT_EQ(game.finish().exit, 0);
}

TEST(Play, DrawsASecretThatFitsTheFacts) {
    EXPECT_THAT(call("play --pattern 3?? --symbols 4 --without 0,1,3", "").err, HasSubstr("no secret fits"));
    EXPECT_THAT(call("play --pattern 3?? --with 77", "giveup\n").out, HasSubstr("The secret was 377."));
    expectRefusal("play --secret 123 --without 2", "'without 2'");
}

using PlayWords = InScratchFolder;

TEST_F(PlayWords, RefusesAGuessThatIsNotListed) {
    writeFile("words.txt", "cart card help\n");
    const Outcome outcome = call("play --words words.txt --secret card --plain", "dart\nhelp\n/help\nCARD\n");
    EXPECT_EQ(outcome.out, "0 0\n4 0\n");
    expectInOrder(outcome.err, {"'dart'", "word list", "type /help", "giveup"});
}

}  // namespace
}  // namespace bullcow::cli
