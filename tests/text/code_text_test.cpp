#include "bullcow/text/code_text.h"

#include "bullcow/text/alphabet_text.h"
#include "bullcow/text/clue_text.h"
#include "bullcow/text/quoting.h"
#include "text/refusal.h"

namespace bullcow {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> namesIn(std::string_view text) { return readAlphabet(text).names(); }

TEST(AlphabetText, ReadsCountsAndRanges) {
    EXPECT_EQ(readAlphabet("10"), Alphabet(10));
    EXPECT_EQ(readAlphabet(" 36 "), Alphabet(36));
    for (const std::string_view hexadecimal : {"0-9a-f", "0-9,a-f", "0-9 a-f", "0-f", "0–9abcdef"}) {
        EXPECT_EQ(readAlphabet(hexadecimal), Alphabet(16)) << hexadecimal;
    }
    EXPECT_THAT(namesIn("8-11"), ElementsAre("8", "9", "10", "11"));
    EXPECT_THAT(namesIn("A-c"), ElementsAre("A", "B", "C"));
    EXPECT_EQ(readAlphabet("Α-Ω").size(), 24);
    EXPECT_EQ(readAlphabet("α-ω").size(), 24);
    EXPECT_EQ(readCode("σςσ", readAlphabet("α-ρ,ς,σ-ω")), (Code{18, 17, 18}));
    EXPECT_THAT(namesIn("α-γ"), ElementsAre("α", "β", "γ"));
}

TEST(AlphabetText, ReadsLettersAndNamesInTheOrderGiven) {
    EXPECT_THAT(namesIn("RGB"), ElementsAre("R", "G", "B"));
    EXPECT_THAT(namesIn("01"), ElementsAre("0", "1"));
    EXPECT_THAT(namesIn("+-*/"), ElementsAre("+", "-", "*", "/"));
    EXPECT_THAT(namesIn("❤️🇫🇷🇩🇪👍🏽"), ElementsAre("❤️", "🇫🇷", "🇩🇪", "👍🏽"));
    for (const std::string_view list : {"red,sky-blue", "red, sky-blue,", " red  sky-blue"}) {
        EXPECT_THAT(namesIn(list), ElementsAre("red", "sky-blue"));
    }
}

TEST(AlphabetText, NamesWhatIsWrong) {
    for (const auto& [text, cause] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {"", "too few"},
             {"1", "2 to 36"},
             {"37", "2 to 36"},
             {"99", "2 to 36"},
             {"-5", "end missing"},
             {"9-0", "does not go up"},
             {"1-99999999999", "more than 36"},
             {"0-9a-z+", "2 to 36"},
             {"rR", "twice"},
             {"a\t🏽", "cannot be shown"},
             {"weiß,WEISS", "twice"},
             {"Été,e\u0301te\u0301", "twice"},
             {"red,,blue", "no name"},
             {"sky blue,red", "space"},
             {"a\x1b", "cannot be shown"},
             {"a,b\u202ec", "cannot be shown"},
             {"a\xff", "UTF-8"}}) {
        EXPECT_THAT(refusalOf([&] { return readAlphabet(text); }), HasSubstr(std::string(cause))) << text;
    }
}

TEST(CodeText, ReadsCodesRunTogetherOrSeparated) {
    for (const std::string_view text : {"0123", "0 1 2 3", "0,1,2,3", "[0, 1, 2, 3]", "0-1-2-3", " \"0123\" ",
                                        "'0123", "=\"0123\"", "０１２３", "\ufeff0123\r"}) {
        EXPECT_EQ(readCode(text, Alphabet()), (Code{0, 1, 2, 3})) << text;
    }
    EXPECT_EQ(readCode("rgby", readAlphabet("RGBYOP")), (Code{0, 1, 2, 3}));
    EXPECT_EQ(readCode("БА", readAlphabet("аб")), (Code{1, 0}));
    EXPECT_EQ(readCode("🔵❤❤️", readAlphabet("❤️🔵")), (Code{1, 0, 0}));
}

TEST(CodeText, ReadsNamesAndInitialsThatOnlyOneNameHas) {
    const Alphabet colours = readAlphabet("red,green,blue,yellow");
    for (const std::string_view text :
         {"Red Green Blue Yellow", "red,green, blue,y", "rgby", "RedGreenBlueYellow"}) {
        EXPECT_EQ(readCode(text, colours), (Code{0, 1, 2, 3})) << text;
    }
    EXPECT_THAT(refusalOf([] { return readCode("red b", readAlphabet("red,blue,black")); }),
                HasSubstr("'b'"));
    EXPECT_EQ(readCode("1 12 2", readAlphabet("1-12")), (Code{0, 11, 1}));
    EXPECT_THAT(refusalOf([] { return readCode("1122", readAlphabet("1-12")); }), HasSubstr("two ways"));
}

TEST(AlphabetText, IsEchoedAsItWasGiven) {
    for (const std::string_view text :
         {"RGBYOP_", "RGBYOP", "0-9", "0-9,a-f", "1-12", "α-ω", "red,green", "0-9,x"}) {
        EXPECT_EQ(writeAlphabet(readAlphabet(text)), text);
    }
}

TEST(CodeText, FoldsCase) {
    EXPECT_EQ(readCode("WEISS rot", readAlphabet("rot,weiß")), (Code{1, 0}));
    EXPECT_EQ(readCode("ςΣσ", readAlphabet("ρ-τ")), (Code{1, 1, 1}));
    EXPECT_EQ(readCode("Ssß", readAlphabet("sß")), (Code{0, 0, 1}));
    EXPECT_EQ(readCode("ςσ", Alphabet({"σ", "ς"})), (Code{1, 0}));  // as a strategy file may have them
}

TEST(CodeText, ReadsTheStartOfANameAndNamesAClash) {
    const Alphabet colours = readAlphabet("red,blue,black");
    EXPECT_EQ(readCode("blu BLA r re", colours), (Code{1, 2, 0, 0}));
    EXPECT_EQ(readCode("bla", colours), (Code{2}));
    for (const char* text : {"red b", "red bl", "rbr"}) {
        EXPECT_THAT(refusalOf([&] { return readCode(text, colours); }),
                    HasSubstr("could be blue or black; write blu or bla"));
    }
    EXPECT_THAT(refusalOf([] { return readCode("10 2", readAlphabet("10-20")); }), HasSubstr("not a symbol"));
}

TEST(CodeText, OffersSymbolsThatWorkForLettersInAGameOfDigits) {
    EXPECT_THAT(refusalOf([] { return readCode("RGBY", Alphabet(6)); }),
                testing::EndsWith("--symbols RGBYOP"));
    EXPECT_THAT(refusalOf([] { return readCode("rgbw", Alphabet(6)); }),
                testing::EndsWith("--symbols RGBYOPW"));
    EXPECT_THAT(refusalOf([] { return readCode("crane", Alphabet(6)); }), testing::EndsWith("--symbols a-z"));
}

TEST(CodeText, NamesWhatIsWrong) {
    const Rules rules(4, Alphabet(), {.distinct = true, .noLeadingZero = true, .freeGuesses = true});
    const auto refusal = [&](std::string_view text) {
        return refusalOf([&] { return readSecret(text, rules); });
    };
    EXPECT_THAT(refusal("12x4"), AllOf(HasSubstr("'x'"), HasSubstr("0-9")));
    EXPECT_THAT(refusal("-1234"), HasSubstr("'-'"));
    EXPECT_THAT(refusal("123"), AllOf(HasSubstr("3 symbols, not 4"), HasSubstr("0123")));
    EXPECT_THAT(refusal("12 34"), HasSubstr("separate all"));
    EXPECT_THAT(refusal(""), HasSubstr("missing"));
    EXPECT_THAT(refusal(std::string(5000, '1')), HasSubstr("at most 32"));
    EXPECT_THAT(refusal("1213"), HasSubstr("repeats '1'"));
    EXPECT_THAT(refusal("0123"), HasSubstr("leading zero"));
    EXPECT_EQ(readGuess("0011", rules), (Code{0, 0, 1, 1}));
}

TEST(CodeText, AlphabetsCodesAndCluesAreReadBackAsWritten) {
    Random random(3);
    for (const std::string_view text : {"2", "36", "1-6", "1-20", "RGBYOP", "black,white,red", "+-*/=",
                                        ":;#\"'", "=1+1,@SUM(A1),it's,$(x),a\"b", "🔴🟢❤️", "ßséeς"}) {
        const Alphabet alphabet = readAlphabet(text);
        EXPECT_EQ(readAlphabet(writeAlphabet(alphabet)), alphabet) << text;
        for (int trial = 0; trial < 200; ++trial) {
            const Rules rules(1 + random.below(kMaxLength), alphabet, {.bullsOnly = trial % 2 == 0});
            const Code guess = rules.guesses().draw(random);
            const Clue clue{guess, rules.score(rules.secrets().draw(random), guess)};
            ASSERT_EQ(readCode(alphabet.spell(guess), alphabet), guess) << alphabet.spell(guess);
            ASSERT_EQ(readClue(writeClue(clue, rules), rules), clue) << writeClue(clue, rules);
        }
    }
}

TEST(Quoting, KeepsMessagesShortAndFreeOfControlCharacters) {
    EXPECT_EQ(inQuotes("é\x1b[2J\n\xff\u202e"), R"('é\x1b[2J\x0a\xff\u202e')");
    EXPECT_EQ(printable("🔴🔴🔴", 2), "🔴🔴...");
}

TEST(Quoting, KeepsNamesTextInASpreadsheet) {
    EXPECT_EQ(csvField("0123"), "0123");
    EXPECT_EQ(csvField("=1+1"), "'=1+1");
    EXPECT_EQ(csvField("@a,\"b\""), R"("'@a,""b""")");
}

TEST(Quoting, KeepsNamesTextInAShell) {
    EXPECT_EQ(shellWord("682:1,0"), "682:1,0");
    EXPECT_EQ(shellWord(""), "''");
    EXPECT_EQ(shellWord("it's $(x)"), R"('it'\''s $(x)')");
}

}  // namespace
}  // namespace bullcow
