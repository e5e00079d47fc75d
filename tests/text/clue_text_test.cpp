#include "bullcow/text/clue_text.h"

#include "bullcow/text/alphabet_text.h"
#include "text/refusal.h"

namespace bullcow {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<Clue> read(const std::vector<std::string>& rows, const OpenRules& rules = {}) {
    return readClues(rows, rules);
}

std::string refusal(const std::vector<std::string>& rows, const OpenRules& rules = {}) {
    return refusalOf([&] { return read(rows, rules); });
}

TEST(ClueText, ReadsARowHoweverItIsPunctuated) {
    for (const char* row : {"682:1,2",
                            "682 1 2",
                            "682,1,2",
                            "682 12",
                            "682-1-2",
                            "682 - 1 2",
                            "682 - +1 -2",
                            "682 +--",
                            "682 → 1A2B",
                            "682 => (1, 2)",
                            "682 --> 1 bull, 2 cows",
                            "6 8 2 1 2",
                            "6,8,2:1,2",
                            "6 8 2,1,2",
                            "\"682\";\"1\";\"2\"",
                            "| 682 | 1 | 2 |",
                            "7. 682 1 2",
                            "7) 6 8 2 1 2",
                            "1: 682 1 2",
                            "1 682 1 2",
                            "Guess 1: 682 -> 1 2",
                            "- 682 1 2",
                            "* 682 1 2",
                            "Guess: 682, Bulls: 1, Cows: 2"}) {
        ASSERT_EQ(refusal({row}), "(accepted)") << row;
        EXPECT_THAT(read({row}), ElementsAre(Clue{{6, 8, 2}, {1, 2}})) << row;
    }
    EXPECT_THAT(read({"682 -2"}), ElementsAre(Clue{{6, 8, 2}, {0, 2}}));
    EXPECT_THAT(read({"90342 ;2 correct"}, {.variant = {.bullsOnly = true}}),
                ElementsAre(Clue{{9, 0, 3, 4, 2}, {2, 0}}));
}

TEST(ClueText, TellsColoursFromPegsOfTheSameName) {
    const OpenRules rules{.alphabet = readAlphabet("black,white,red")};
    EXPECT_THAT(read({"red white black: 1 black 2 white"}, rules), ElementsAre(Clue{{2, 1, 0}, {1, 2}}));
}

TEST(ClueText, AsksForTheLengthWhereEveryRowCanBeCutInTwoWays) {
    EXPECT_THAT(refusal({"6 8 2 1 0"}),
                AllOf(HasSubstr("'682'"), HasSubstr("'6821'"), HasSubstr("--length")));
    EXPECT_THAT(read({"6 8 2 1 0"}, {.length = 4}), ElementsAre(Clue{{6, 8, 2, 1}, {0, 0}}));
    EXPECT_EQ(read({"6 8 2 1 0", "6 1 4 0 1"})[0], (Clue{{6, 8, 2}, {1, 0}}));
    EXPECT_EQ(read({"6 8 2: 0"})[0], (Clue{{6, 8, 2}, {0, 0}}));
}

TEST(ClueText, NeverTakesPartOfTheScoreToFillAShortGuess) {
    EXPECT_THAT(refusal({"682 1 0"}, {.length = 4}), HasSubstr("3 symbols, not 4"));
    EXPECT_THAT(refusal({"6 8 2: 1 0"}, {.length = 4}), HasSubstr("3 symbols, not 4"));
}

TEST(ClueText, NamesTheRowAndTheCause) {
    EXPECT_THAT(refusal({"682:1,0", "6l4:0,1"}), AllOf(HasSubstr("clue 2"), HasSubstr("'l'")));
    EXPECT_THAT(refusal({"14:0,1", "682:1,0"}), AllOf(HasSubstr("clue 1"), HasSubstr("014")));
    EXPECT_THAT(refusal({"6 x 2 1 0"}), HasSubstr("'x'"));
    EXPECT_THAT(refusal({"1234:3,1"}), HasSubstr("swapped"));
    EXPECT_THAT(refusal({"68: 3 0"}), HasSubstr("2 places"));
    EXPECT_THAT(refusal({"2. 682 2B"}), HasSubstr("ambiguous"));
    EXPECT_THAT(refusal({"682"}), HasSubstr("score is missing"));
    EXPECT_THAT(refusal({""}), HasSubstr("code is missing"));
}

TEST(ClueText, AcceptsAGuessThatBreaksTheVariant) {
    EXPECT_EQ(readClue("077:0,0", Rules(3, Alphabet(), {.distinct = true, .noLeadingZero = true})).guess,
              (Code{0, 7, 7}));
}

TEST(ScoreLine, HasAGuessOnlyIfItIsNoScoreByItself) {
    EXPECT_FALSE(readScoreLine("1 2", Rules()).guess);
    EXPECT_FALSE(readScoreLine("1 0", Rules(1)).guess);
    EXPECT_EQ(readScoreLine("5678 1 2", Rules()).guess, (Code{5, 6, 7, 8}));
    EXPECT_EQ(readScoreLine("5 6 7 8 1 2", Rules()).score, (Score{1, 2}));
    EXPECT_EQ(readScoreLine("5678 0", Rules()).guess, (Code{5, 6, 7, 8}));
    EXPECT_EQ(readScoreLine("56 0", Rules(2)).guess, (Code{5, 6}));
    EXPECT_EQ(readScoreLine("5678 2", Rules(4, Alphabet(), {.bullsOnly = true})).score, (Score{2, 0}));
}

TEST(ScoreLine, GetsTheMessageOfWhatItLooksLike) {
    for (const auto& [line, cause] :
         std::initializer_list<std::pair<std::string_view, std::string_view>>{{"3 1", "swapped"},
                                                                              {"1 2 3", "not a score"},
                                                                              {"hello", "not a score"},
                                                                              {"", "score is missing"},
                                                                              {"5678", "score is missing"},
                                                                              {"567 1 2", "3 symbols, not 4"},
                                                                              {"56x8 1 2", "'x'"},
                                                                              {"5678 3 1", "swapped"}}) {
        EXPECT_THAT(refusalOf([&] { return readScoreLine(line, Rules()); }), HasSubstr(std::string(cause)))
            << line;
    }
}

}  // namespace
}  // namespace bullcow
