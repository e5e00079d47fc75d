#include "bullcow/text/clue_text.h"

#include <nlohmann/json.hpp>

#include "bullcow/text/alphabet_text.h"
#include "bullcow/text/game_json.h"
#include "support/games.h"
#include "text/refusal.h"

namespace bullcow {
namespace {

using Kind = Clue::Kind;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<Clue> read(const std::vector<std::string>& rows, const OpenRules& rules = {}) {
    return readClueRows(rows, rules).clues;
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
                            "Hint A: 682 1 2",
                            "b) 682 1 2",
                            "First clue: 682 1 2",
                            "2nd hint: 682 1 2",
                            "6️⃣8️⃣2️⃣ 1 2",
                            "Guess #4: 682 1 2",
                            "Guess # 4 682 1 2",
                            "Hint 3: 682– 1 2",
                            "(3) 682 1 2",
                            "#12 6 8 2 1 2",
                            "Clue 2: Code 6 8 2 : 1 2",
                            "Guess 6 8 2: 1 2",
                            "No. 3: 682 1 2",
                            "682,1.0,2.0",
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
    EXPECT_THAT(refusal({"Guess 68: 3 0"}), HasSubstr("2 places"));
    EXPECT_THAT(refusal({"68: 3 0"}), HasSubstr("2 places"));
    EXPECT_THAT(refusal({"2. 682 2B"}), HasSubstr("ambiguous"));
    EXPECT_THAT(refusal({"682"}), HasSubstr("score is missing"));
    EXPECT_THAT(refusal({""}), HasSubstr("code is missing"));
}

TEST(ClueText, AcceptsAGuessThatBreaksTheVariant) {
    EXPECT_EQ(readClue("077:0,0", Rules(3, Alphabet(), {.distinct = true, .noLeadingZero = true})).guess,
              (Code{0, 7, 7}));
}

TEST(ClueText, ReadsPartialScores) {
    const Code guess{6, 8, 2};
    for (const char* row :
         {"682:1,?", "682 1 ?", "682 1A?B", "682 1 bull, ? cows", "682 Likeness=1", "682-1-?"}) {
        EXPECT_THAT(read({row}), ElementsAre(Clue{guess, {1, 0}, Kind::Bulls})) << row;
    }
    EXPECT_THAT(read({"682:?,2"}), ElementsAre(Clue{guess, {0, 2}, Kind::Cows}));
    EXPECT_THAT(read({"682:total=2"}), ElementsAre(Clue{guess, {0, 2}, Kind::Total}));
    EXPECT_THAT(read({"682: 1 bull, 3 total"}), ElementsAre(Clue{guess, {1, 2}}));
    EXPECT_THAT(refusal({"682:?,?"}), HasSubstr("not a score"));
    EXPECT_THAT(refusal({"682:total=4"}), HasSubstr("more than the 3 places"));
    EXPECT_THAT(refusal({"682:?,1"}, {.variant = {.bullsOnly = true}}), HasSubstr("no cows"));
    EXPECT_THAT(read({"682:1,?"}, {.variant = {.bullsOnly = true}}), ElementsAre(Clue{guess, {1, 0}}));
}

TEST(Facts, AreReadAsValuesAndAsRows) {
    for (const char* value : {"7,8,9", "789", "7 8 9", "7, 8 or 9", "7-9", "7,8,9,9"}) {
        EXPECT_EQ(readFact(Kind::Without, value, {}), Clue::fact(Kind::Without, {7, 8, 9})) << value;
    }
    EXPECT_EQ(readFact(Kind::With, "11", {}), Clue::fact(Kind::With, {1, 1}));
    EXPECT_EQ(readFact(Kind::With, "11", {.alphabet = readAlphabet("1-12")}), Clue::fact(Kind::With, {10}));
    for (const char* row : {"pattern 3??", "Pattern: 3 _ _", "pattern=3**", "pattern 3xx", "- pattern 3.."}) {
        const ClueList list = readClueRows(std::vector<std::string>{"with 1", row}, {});
        EXPECT_EQ(list.clues.at(1), Clue::fact(Kind::Pattern, {3, kAnySymbol, kAnySymbol})) << row;
        EXPECT_EQ(list.length, 3);
    }
    EXPECT_EQ(readClueRows(std::vector<std::string>{"without 12"}, {}).length, std::nullopt);
    EXPECT_EQ(clueInWords(Clue::fact(Kind::With, {1, 4, 1}), Rules()),
              "the secret has 1 at least 2 times and 4");
}

TEST(Facts, NameWhatIsWrong) {
    EXPECT_THAT(refusal({"without x"}), HasSubstr("'x' is not a symbol"));
    EXPECT_THAT(refusal({"with"}), HasSubstr("symbols are missing"));
    EXPECT_THAT(refusal({"without 9-7"}), HasSubstr("range"));
    EXPECT_THAT(refusal({"without 1-3-5"}), HasSubstr("range"));
    EXPECT_THAT(refusal({"pattern 3??", "1234:0,0", "5678:0,1"}), HasSubstr("3 symbols, not 4"));
}

TEST(Facts, AreToldFromGuessesThatAreSpelledLikeThem) {
    const Rules rules(4, readAlphabet("a-z"));
    for (const char* row : {"with 1 0", "with:1,0", "with one bull", "with: a"}) {
        EXPECT_EQ(readClue(row, rules), (Clue{{22, 8, 19, 7}, {1, 0}})) << row;
    }
    EXPECT_EQ(readClue("with a", rules), Clue::fact(Kind::With, {0}));
    EXPECT_EQ(readClue("without a and e", rules), Clue::fact(Kind::Without, {0, 4}));
}

TEST(ClueText, ReadsBackEveryKindOfClue) {
    Random random(5);
    for (const char* symbols :
         {"0-9", "36", "a-z", "1-12", "black,white,red", "+-*/=", "?:_#", "with,pattern,>without", "🔴🟢❤️"}) {
        for (int trial = 0; trial < 300; ++trial) {
            const Rules rules(1 + random.below(7), readAlphabet(symbols), {.bullsOnly = trial % 4 == 0});
            Clue clue = test::anyClueAbout(rules, rules.secrets().draw(random), random);
            if (clue.kind == Kind::Without) {
                clue.guess = clue.guess[0] == clue.guess[1] ? Code{clue.guess[0]} : clue.guess;
            }
            const std::string text = writeClue(clue, rules);
            ASSERT_EQ(readClue(text, rules), clue) << text;
            ASSERT_EQ(clueFromJson(clueToJson(clue, rules), rules), clue) << text;
        }
    }
}

TEST(ScoreLine, MayBePartialOrInWordsOrAFact) {
    const Code shown{0, 1, 2, 3};
    EXPECT_EQ(readScoreLine("1,?", Rules()).clueFor(shown), (Clue{shown, {1, 0}, Kind::Bulls}));
    EXPECT_EQ(readScoreLine("without 7", Rules()).clueFor(shown), Clue::fact(Kind::Without, {7}));
    EXPECT_TRUE(readScoreLine("two digits are correct", Rules()).inWords);
    EXPECT_TRUE(readScoreLine("5678 two digits are correct", Rules()).inWords);
    EXPECT_FALSE(readScoreLine("1 bull", Rules()).inWords);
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
