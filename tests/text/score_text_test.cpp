#include "bullcow/text/score_text.h"

#include "text/refusal.h"

namespace bullcow {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const Rules kBullsOnly(16, Alphabet(), {.bullsOnly = true});

void expectScore(std::initializer_list<std::string_view> texts, Score score, const Rules& rules = Rules()) {
    for (const std::string_view text : texts) {
        Score read{-1, -1};
        EXPECT_EQ(refusalOf([&] { return read = readScore(text, rules); }), "(accepted)") << text;
        EXPECT_EQ(read, score) << text;
    }
}

std::string refusal(std::string_view text, const Rules& rules = Rules()) {
    return refusalOf([&] { return readScore(text, rules); });
}

TEST(ScoreText, ReadsTwoNumbers) {
    expectScore({"1 2", "12", "1,2", "(1, 2)", "1/2", "1-2", "1 - 2", " 1\t2\r", "[1;2]", "1:2", "１，２",
                 "1–2", "1\u00a02", "one two"},
                {1, 2});
}

TEST(ScoreText, ReadsLabelsOnEitherSideAndInEitherOrder) {
    expectScore({"1A2B",
                 "1 a 2 b",
                 "1B2C",
                 "1b, 2c",
                 "2C1B",
                 "B1C2",
                 "1b2w",
                 "1S 2B",
                 "2B 1S",
                 "1H2B",
                 "+1 -2",
                 "-2 +1",
                 "+1-2",
                 "1+ 2-",
                 "1A-2B",
                 "Bulls: 1; Cows: 2",
                 "1 bull and 2 cows",
                 "2 cows, 1 bull",
                 "1 black 2 white",
                 "1 strike 2 balls",
                 "1 hit 2 blows",
                 "one bull, two cows",
                 "1 correct, 2 misplaced",
                 "bulls=1 cows=2"},
                {1, 2});
}

TEST(ScoreText, ReadsLabelsOfOtherLanguages) {
    expectScore({"1EAT 2BITE", "2볼 1스트라이크", "1ヒット2ブロー", "１イート２バイト", "1个公牛2个母牛",
                 "一公牛两母牛", "1 бык, 2 коровы", "один бык и две коровы", "1Б 2К", "1 toro y 2 vacas",
                 "1 taureau et 2 vaches", "1 Bulle, 2 KÜHE", "1 schwarz 2 WEISS", "schwarz weiß weiß"},
                {1, 2});
    expectScore({"아웃", "nada", "Bagels"}, {0, 0});
}

TEST(ScoreText, TakesMissesOnlyIfTheyAddUp) {
    expectScore({"1S 2B 1O", "1S 2B 0O", "Fermi Pico Pico Bagel"}, {1, 2});
    expectScore({"4 out", "bagel bagel bagel bagel"}, {0, 0});
    for (const char* text : {"1S 1O", "1 O", "BWO"}) {
        EXPECT_THAT(refusal(text), HasSubstr("is not a score")) << text;
    }
}

TEST(ScoreText, SaysWhatABullAndACowAreWhenItRefuses) {
    for (const char* text : {"", "what?", "2", "3 1", "1,?", "one digit is even"}) {
        EXPECT_THAT(refusal(text), HasSubstr("a cow is a right symbol in a wrong place")) << text;
    }
}

TEST(ScoreText, ReadsPegs) {
    expectScore({"+--", "BWW", "bcc", "w b w", "ABB", "- + -", "●○○", "⚫️⚪️⚪️", "black white white"}, {1, 2});
}

TEST(ScoreText, ReadsOneKindAlone) {
    expectScore({"0", "00", "none", "OUT", "0B", "no bulls, no cows"}, {0, 0});
    expectScore({"2A", "+2", "2 bulls", "++"}, {2, 0});
    expectScore({"-2", "2C", "02", "ww"}, {0, 2});
    expectScore({"1 cow", "cow"}, {0, 1});
    expectScore({"40", "4A0B", "4 bulls", "correct", "That’s correct!"}, {4, 0});
}

TEST(ScoreText, ShowsBothReadingsOfWhatIsAmbiguous) {
    for (const std::string_view text : {"2B", "2", "BB"}) {
        EXPECT_THAT(refusal(text), AllOf(HasSubstr("2 bulls and 0 cows"), HasSubstr("0 bulls and 2 cows")));
    }
    EXPECT_THAT(refusal("2 correct"), AllOf(HasSubstr("2 bulls and 0 cows"), HasSubstr("total=2")));
    EXPECT_THAT(refusal("-"), AllOf(HasSubstr("0 0"), HasSubstr("0 1")));
}

TEST(ScoreText, SaysWhyAScoreIsImpossibleAndWhatMayHaveBeenMeant) {
    EXPECT_THAT(refusal("3 1"), AllOf(HasSubstr("impossible"), HasSubstr("swapped, write 1 3")));
    EXPECT_THAT(refusal("3 2"), HasSubstr("more than the 4 places"));
    EXPECT_THAT(refusal("2 3"),
                AllOf(HasSubstr("more than the 4 places"), HasSubstr("total of both, write 2 1")));
    EXPECT_THAT(refusal("99999999999999999999 0"), HasSubstr("more than the 4 places"));
}

TEST(ScoreText, RefusesWhatIsNoScore) {
    for (const std::string_view text : {"-1 -1", "1 -2", "-1 2", "1 2 3", "1 bull 2 bulls", "1A2", "a bull",
                                        "bulls", "1 2 x", "yes", "no", ",", "\x1b[A"}) {
        EXPECT_THAT(refusal(text), HasSubstr("is not a score")) << text;
    }
    EXPECT_THAT(refusal(" "), HasSubstr("missing"));
    EXPECT_THAT(refusal("1\xff"), HasSubstr("UTF-8"));
}

TEST(ScoreText, RunsDigitsTogetherInLongGamesOnlyWhereOneReadingIsPossible) {
    EXPECT_THAT(refusal("10", Rules(10)), AllOf(HasSubstr("1 bull and 0 cows"), HasSubstr("10 bulls")));
    EXPECT_THAT(refusal("110", Rules(12)), AllOf(HasSubstr("1 10"), HasSubstr("11 0")));
    expectScore({"12"}, {1, 2}, Rules(10));
    expectScore({"100", "10 0"}, {10, 0}, Rules(10));
    expectScore({"1"}, {1, 0}, Rules(1));
}

TEST(ScoreText, IsOneNumberWhereCowsAreNotTold) {
    expectScore({"2", "2B", "2A", "+2", "2 bulls", "2 correct", "02", "2A0B"}, {2, 0}, kBullsOnly);
    expectScore({"12"}, {12, 0}, kBullsOnly);
    expectScore({"correct"}, {16, 0}, kBullsOnly);
    for (const std::string_view text : {"1 2", "1,0", "2C", "-1"}) {
        EXPECT_THAT(refusal(text, kBullsOnly), HasSubstr("one number")) << text;
    }
    EXPECT_THAT(refusal("17", kBullsOnly), HasSubstr("16 places"));
}

TEST(ScoreText, ReadsBackWhatItWrites) {
    for (const Rules& rules : {Rules(1), Rules(4), Rules(32), kBullsOnly}) {
        for (const Score score : rules.scores()) {
            expectScore({writeScore(score, rules), scoreInWords(score, rules)}, score, rules);
        }
    }
    EXPECT_EQ(scoreInWords({1, 2}, Rules()), "1 bull and 2 cows");
}

}  // namespace
}  // namespace bullcow
