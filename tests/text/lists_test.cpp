#include "bullcow/text/lists.h"

#include <sstream>

#include "bullcow/text/alphabet_text.h"
#include "text/refusal.h"

namespace bullcow {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

ClueList clueFile(const std::string& text, const OpenRules& rules = {}, const Columns& columns = {}) {
    return readClueList(text, rules, columns);
}

Secrets secretList(const std::string& text, const OpenRules& rules = {}) {
    std::istringstream in(text);
    return readSecrets(in, rules);
}

void expectLockClues(const std::string& text, int titles, const Columns& columns = {}) {
    SCOPED_TRACE(text);
    ClueList list;
    ASSERT_EQ(refusalOf([&] { return list = clueFile(text, {}, columns); }), "(accepted)");
    EXPECT_THAT(list.clues, ElementsAre(Clue{{6, 8, 2}, {1, 0}}, Clue{{0, 1, 4}, {0, 2}}));
    EXPECT_THAT(list.notes, testing::Contains(HasSubstr("as a title")).Times(titles));
}

TEST(ClueFile, ReadsWhatEditorsSave) {
    for (const char* text :
         {"682 1 0\n014 0 2", "682 1 0\r014 0 2\r", "\ufeff682 1 0\r\n\r\n014 0 2\r\n\x1a",
          "6 8 2\t1A0B\n\n0 1 4\t0A2B", "# a note\n1. 682 -> 1 bull\n2. 014 -> 2 cows # sure?\n",
          "// a note\n682:1,0\n#738:0,0\n014:0,2", "#1 682 1 0\n#2 014 0 2\n", "#7 682 1 0\n#0 0 1 4 0 2\n",
          "682 1 0\n#2 014 0 2\n", "682 1 0\n#7 3 8 0 0\n#738 9 9\n# 738 0 0\n#2 was hard\n014 0 2",
          "1. 682 1 0\n#2. 738 0 0\n3. 014 0 2", "Guess #1: 682 1 0 #lucky\nGuess # 2: 014 0 2 #2",
          "682,Fermi\n014\tPico\tPico", "682\n1 bull\n014:\n2 cows\nWhat is it?", "1,682,1,0\n2,014,0,2\n",
          "| Guess | Cows | Bulls |\n|---|:-:|--|\n|682|0|1|\n|014|2|0|"}) {
        expectLockClues(text, 0);
    }
}

TEST(ClueFile, FollowsAHeader) {
    for (const char* text : {"\ufeffGuess,Bulls,Cows\r\n682,1,0\r\n014,0,2\r\n,,\r\n",
                             "Guess;Cows;Bulls\n\"682\";0;1\n\"014\";2;0\n",
                             "white\tblack\tguess\n0\t1\t682\n2\t0\t014\n",
                             "guess  cows  bulls\n6 8 2 0 1\n0 1 4 2 0\n",
                             "# guess cows bulls\n682 0 1\n014 2 0\n",
                             "Guess,B,A\n682,0,1\n014,2,0\n",
                             "guess,b,c\n682,1,0\n014,0,2\n",
                             "No,Guess,Bulls,Cows\n1,682,1,0\n2,014,0,2\n3,,,\n",
                             "# the code, right answer unknown\n682 1 0\n014 0 2\n",
                             "Turn,Guess,Bulls,Cows,Notes\n7,682,1,0,\"odd, that\"\n8,014,0,2\n",
                             ",guess,bulls,cows\n0,682,1,0\n1,014,0,2\n",
                             "Attempt,Guess,Result\n1,682,1A0B\n2,014,\"0,2\"\n",
                             "Guess,Score\n682,1,0\n014,0,2\n",
                             "Guess,Score (cows/bulls)\n682,0/1\n014,2/0\n",
                             "A,B,C,White,Black\n6,8,2,0,1\n0,1,4,2,0\n",
                             "Code,Wrong place,Right place\n682,0,1\n014,2,0\n",
                             "Turn #,Guess,Cows,Bulls\n1,682,0,1\n2,014,2,0\n",
                             "Guess\t# Cows\t# Bulls\n682\t0\t1\n014\t2\t0\n",
                             "#,Guess,Cows,Bulls\n5,682,0,1\n6,014,2,0\n",
                             "Hint,D1,D2,D3,Bulls,Cows\n1,6,8,2,1,0\n2,0,1,4,0,2\n",
                             "Attempt,First,Second,Third,Bulls,Cows\n1,6,8,2,1,0\n2,0,1,4,0,2\n",
                             "Guess,,,Cows,Bulls\n6,8,2,0,1\n0,1,4,2,0\n",
                             "Word CowCount BullCount\n682 0 1\n014 2 0\n",
                             "Tipp;Kühe;Bullen\n682;0,0;1,0\n014;2,0;0,0\n",
                             "Guess,Total,Bulls\n682,1.0,1.0\n014,2.0,0.0\n",
                             "Guess,Bulls,Cows,Total\n682,1,0,1\n014,0,2,2\n",
                             "Pick,Cows,Bulls\n682,0,1\n014,2,0\n",
                             "Guess,Bulls,Cows\n682,1,0\nGuess,Cows,Bulls\n014,2,0\n",
                             "Guess,Bulls,Cows,,\n682,1,0,,\n=\"014\",0,2,,\n"}) {
        expectLockClues(text, 0);
    }
}

TEST(ClueFile, FollowsAHeaderBelowManyComments) {
    std::string notes;
    for (int line = 0; line < 200; ++line) {
        notes += "# a long story\n\n";
    }
    expectLockClues(notes + "# guess cows bulls\n682 0 1\n014 2 0\n", 0);
}

TEST(ClueFile, ReportsTitles) {
    for (const char* title :
         {"2", "Friday puzzle", "Cows and Bulls", "Puzzle 12", "2031-01-02", "Cows & Bulls", "Part B",
          "Exported 2031-11-05", "Guess the code,,", "2 January 2031", "Jan 2, 2031",
          "A lock has a 3 digit key. Can you work it out?", "Hints:", "sep=;"}) {
        expectLockClues(std::string(title) + "\n\n682 1 0\n014 0 2\n", 1);
    }
    EXPECT_THAT(clueFile("\nFriday\x1b puzzle\nNo;Guess;Cows;Bulls\n1;682;0;1\nAnd now?").notes,
                ElementsAre(R"(line 2 was skipped as a title: Friday\x1b puzzle)",
                            "line 3 is a header, and its columns are read as -,guess,cows,bulls",
                            "line 5 was skipped as a question or a label: And now?"));
}

TEST(ClueFile, SkipsALabelOnItsOwnLineAndSaysWhyOtherProseIsNotSkipped) {
    expectLockClues("Hint 1\n682 1 0\nHint 2:\n014 0 2", 1);
    EXPECT_THAT(refusalOf([] { return clueFile("Puzzle 123\n682 1 0"); }),
                StartsWith("line 1 holds a code or a score"));
    EXPECT_THAT(refusalOf([] { return clueFile("682 1 0\nThere is no 7"); }),
                StartsWith("line 2 is among the rows"));
}

TEST(ClueFile, FollowsTheColumnsThatAreGiven) {
    for (const char* text :
         {"682,0,1\n014,2,0", "6 8 2 0 1\n0 1 4 2 0", "Guess,Orange,Purple\n682,0,1\n014,2,0",
          "Guess,Bulls,Cows\n682,0,1\n014,2,0", "|a|b|c|\n|682|0|1|\n|014|2|0|"}) {
        expectLockClues(text, 0, readColumns("guess,cows,bulls"));
    }
    expectLockClues("Friday\n1;Al;682;1A\n2;Bo;014;0,2", 1, readColumns("-, -, Guess, Score"));
    expectLockClues("D1,D2,D3,x,y\n6,8,2,1,1\n0,1,4,2,0", 0, readColumns("guess,guess,guess,total,bulls"));
    EXPECT_THAT(clueFile("682,2", {}, readColumns("guess,cows")).clues,
                ElementsAre(Clue{{6, 8, 2}, {0, 2}, Clue::Kind::Cows}));
    for (const char* text : {"682,l,O\n014,2,0", "6B2,0,1\n014,2,0"}) {
        EXPECT_THAT(refusalOf([&] { return clueFile(text, {}, readColumns("guess,cows,bulls")); }),
                    StartsWith("line 1: "));
    }
    EXPECT_THAT(refusalOf([] { return readColumns("guess,pigs"); }), HasSubstr("'pigs'"));
    for (const char* text : {"", "guess", "bulls,cows", "guess,bulls,bulls", "guess,score,cows"}) {
        EXPECT_NE(refusalOf([&] { return readColumns(text); }), "(accepted)") << text;
    }
}

TEST(ClueFile, RefusesAHeaderThatLeavesDoubt) {
    for (const char* text : {"Guess,Orange,Purple\n682,1,0", "Guess Orange Purple\n682 1 0", "x;y;z\n682;1;0",
                             "Guess,Correct digits,Correct\n682,2,1", "Guess,Bulls\n682,1",
                             "Guess,Correct,Right place\n682,2,1", "Player,D1,D2,D3,Bulls,Cows\n1,6,8,2,1,0",
                             "Try,Pick,Bulls,Cows\n1,682,1,0", "Guess  Wrong place  Right place\n682 0 1",
                             "cows come before bulls\n682 0 1", "# cows, bulls\n682,0,1"}) {
        EXPECT_THAT(refusalOf([&] { return clueFile(text); }),
                    AllOf(StartsWith("line 1: "), HasSubstr("--columns")))
            << text;
    }
}

TEST(ClueFile, ReadsARiddleWithFacts) {
    const ClueList list = clueFile(
        "Crack the code!\nwithout 7\nClue 1: 6 8 2 - Two digits are correct.\n"
        "614\nNothing is correct\npattern ??8\n");
    EXPECT_THAT(list.clues, ElementsAre(Clue::fact(Clue::Kind::Without, {7}),
                                        Clue{{6, 8, 2}, {0, 2}, Clue::Kind::Total}, Clue{{6, 1, 4}, {0, 0}},
                                        Clue::fact(Clue::Kind::Pattern, {kAnySymbol, kAnySymbol, 8})));
    EXPECT_THAT(list.hints, ElementsAre(testing::FieldsAre(1, "Two digits are correct."),
                                        testing::FieldsAre(2, "Nothing is correct")));
    EXPECT_FALSE(clueFile("682 1 bull and 2 cows").isRiddle());
}

TEST(ClueFile, ReadsTheLogOfAPasswordTerminal) {
    const OpenRules rules{.alphabet = readAlphabet("a-z"), .variant = {.bullsOnly = true}};
    for (const char* text :
         {">CAB\n>Entry denied.\n>Likeness=2\n", "CAB 2/3 correct", "Word,Likeness\ncab,2"}) {
        EXPECT_THAT(clueFile(text, rules).clues, ElementsAre(Clue{{2, 0, 1}, {2, 0}})) << text;
    }
}

TEST(ClueFile, MayHoldNoClues) {
    EXPECT_THAT(clueFile("").clues, IsEmpty());
    EXPECT_THAT(clueFile("Friday\nGuess,Bulls,Cows\n# none yet\n").clues, IsEmpty());
}

TEST(ClueFile, RefusesABadRowWithItsLineAndNeverTakesItForATitle) {
    struct Case {
        const char* text;
        const char* line;
        const char* cause;
    };
    for (const auto& [text, line, cause] : std::initializer_list<Case>{
             {"6B2 1 0\n614 0 1\n", "line 1", "'B'"},
             {"abc 1 0\n614 0 1\n", "line 1", "'a'"},
             {"\x1b[31m682 One digit is right\x1b[0m\n614 0 1\n", "line 1", "not a symbol"},
             {"682\n614 0 1\n", "line 1", "score is missing"},
             {"682 1 O\n614 0 1\n", "line 1", "not a score"},
             {"1. 68x -> 2B\n2. 614 0 1\n", "line 1", "'x'"},
             {"682 1 0\n\n6l4 0 1\n", "line 3", "'l'"},
             {"682,1,0\n#N/A,0,1\n", "line 2", "'#'"},
             {"#REF!,1,0\n614,0,1\n", "line 1", "'#'"},
             {"58x\tFermi\tPico\n614 0 1\n", "line 1", "'x'"},
             {"I tried 682 and was close\n614 0 1\n", "line 1", "'I'"},
             {"682 One digit is even\n614 0 1\n", "line 1", "'even'"},
             {"682\nOne digit is even\n614 0 1\n", "line 1", ""},
             {"One digit is right\n614 0 1\n", "line 1", "not a symbol"},
             {"#1 682 1 0\n#2 6l4 0 1\n", "line 2", "'l'"},
             {"#1 682 1 0\n#2 614 0 9\n", "line 2", "more than"},
             {"614 0 1\n682 1 0 really?\n", "line 2", "not a score"},
             {"Guess,Bulls,Cows\n682,0,\n", "line 2", "column 3 is empty"},
             {"Friday\n682,1,0,nice\n", "line 2", "not a score"},
             {"682 1 0\nThe end\n", "line 2", "'T'"},
             {"Guess,Bulls,Cows\n682,1,0\n14,0,1\n206,0,2\n", "line 3", "014"},
             {"Guess,Bulls,Cows\n14,0,1\n682,1,0\n206,0,2\n", "line 2", "014"},
             {"Guess,Bulls,Cows\n682,,0\n", "line 2", "column 2 is empty"},
             {"Bulls,Cows,Guess\n1,682\n", "line 2", "2 cells"},

             {"6 8 2 1 0\n7 3 8 0 0\n", "line 1", "--length"},
             {"nothing but words\n", "line 1", "not a symbol"},
             {"\xff\xfe"
              "6",
              "line 1", "UTF-8"}}) {
        EXPECT_THAT(refusalOf([&] { return clueFile(text); }),
                    AllOf(StartsWith(line), HasSubstr(cause), testing::Not(HasSubstr("put #"))))
            << text;
    }
}

TEST(ClueFile, DoesNotTakeAMistypedRowOfColoursForAHeader) {
    const OpenRules rules{.alphabet = readAlphabet("red,green,white,black")};
    EXPECT_THAT(refusalOf([&] { return clueFile("red,gren,white,1,0\nred,red,red,1,0\n", rules); }),
                AllOf(StartsWith("line 1: "), HasSubstr("'gren'")));
}

TEST(ClueFile, KnowsAHeaderInAGameOfWords) {
    EXPECT_THAT(clueFile("guess,white,black\nabcde,2,1\n", {.alphabet = readAlphabet("a-z")}).clues,
                ElementsAre(Clue{{0, 1, 2, 3, 4}, {1, 2}}));
}

TEST(ClueFile, ReadsAHashAsASymbolIfItIsOne) {
    EXPECT_THAT(clueFile("#*# 1 0\n", {.alphabet = readAlphabet("#*")}).clues,
                ElementsAre(Clue{{0, 1, 0}, {1, 0}}));
}

TEST(ClueFile, RefusesEndlessInput) {
    for (const auto& [repeated, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {"682 1 0\n", "at most 10000 clues"},
             {"y\n", "50 lines"},
             {"6", "10000 bytes"},
             {"\n", "limit"},
             {"#" + std::string(kMaxLineBytes - 1, 'x') + "\n", "limit"}}) {
        EndlessInput input("", repeated);
        std::istream in(&input);
        EXPECT_THAT(refusalOf([&] { return readClueList(in, {}); }), HasSubstr(cause));
    }
}

TEST(SecretList, ReadsWhatEditorsAndSpreadsheetsSave) {
    for (const char* text :
         {"0123\n9113", "\ufeffSecret\r\n\"0123\",\r\n,\r\n9113,\r\n", "# two\n0 1 2 3\n9,1,1,3 # hard\n",
          "id;secret;note\n1;0123;easy\n2;9113\n", "Friday's secrets, all\n\n0123\n9113\n"}) {
        EXPECT_THAT(secretList(text).secrets, ElementsAre(Code{0, 1, 2, 3}, Code{9, 1, 1, 3})) << text;
    }
    EXPECT_THAT(secretList("Friday\n0123\n").notes, ElementsAre("line 1 was skipped as a title: Friday"));
    EXPECT_THAT(secretList("\n").secrets, IsEmpty());
}

TEST(SecretList, RefusesABadRowWithItsLine) {
    const auto refusal = [](const char* text, const OpenRules& rules = {}) {
        return refusalOf([&] { return secretList(text, rules); });
    };
    EXPECT_THAT(refusal("9113\n123\n"), AllOf(StartsWith("line 2: "), HasSubstr("write 0123")));
    EXPECT_THAT(refusal("123\n9113\n"), AllOf(HasSubstr("line 1"), HasSubstr("write 0123")));
    EXPECT_THAT(refusal("9l13\n0123\n"), AllOf(StartsWith("line 1: "), HasSubstr("'l'")));
    EXPECT_THAT(refusal("0123 9113\n"), StartsWith("line 1: "));
    EXPECT_THAT(refusal("rgby\n"), StartsWith("line 1: "));
    EXPECT_THAT(refusal("0123\n", {.length = 3}), HasSubstr("4 symbols, not 3"));
    EXPECT_THAT(refusal("0123\n9113\n", {.variant = {.distinct = true}}),
                AllOf(StartsWith("line 2: "), HasSubstr("repeats")));
}

TEST(Lines, KeepALastLineThatHasNoEnding) {
    std::istringstream in("a\r\n\nb");
    EXPECT_EQ(readLine(in), "a");
    EXPECT_EQ(readLine(in), "");
    EXPECT_EQ(readLine(in), "b");
    EXPECT_EQ(readLine(in), std::nullopt);
}

}  // namespace
}  // namespace bullcow
