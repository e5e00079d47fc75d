#include "bullcow/text/word_list.h"

#include <sstream>

#include "bullcow/text/alphabet_text.h"
#include "bullcow/text/code_text.h"
#include "bullcow/text/lists.h"
#include "text/refusal.h"

namespace bullcow {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

OpenRules gameOf(std::string_view text, const std::optional<Alphabet>& symbols = {}) {
    OpenRules rules;
    rules.setWords(readWordList(text, symbols));
    return rules;
}

std::vector<std::string> wordsOf(const Rules& rules) {
    std::vector<std::string> words;
    rules.secrets().forEach([&](const Code& word) { words.push_back(rules.alphabet().spell(word)); });
    return words;
}

TEST(WordList, IsTheSameHoweverItIsSavedOrPasted) {
    for (const char* text :
         {"cat\ndog\n", "\ufeffDOG\r\nCat\r\ncat", "dog cat", "cat, dog,", R"(["cat","dog"])",
          "['cat', 'dog']", "# my pets\ncat # old\n“dog”", "cat\u00a0dog\x1a", "cat\rdog"}) {
        const OpenRules rules = gameOf(text);
        EXPECT_EQ(rules.length, 3) << text;
        EXPECT_THAT(wordsOf(rules.settled()), ElementsAre("cat", "dog")) << text;
        EXPECT_THAT(rules.words->notes(), IsEmpty()) << text;
    }
}

TEST(WordList, SkipsAndCountsWhatIsNoPlainWord) {
    const OpenRules rules = gameOf("cat's cat 'tis a-b 123 " + std::string(33, 'a'));
    EXPECT_THAT(wordsOf(rules.settled()), ElementsAre("cat"));
    EXPECT_THAT(rules.words->notes(), ElementsAre(AllOf(HasSubstr("5 entries"), HasSubstr("cat's"))));
}

TEST(WordList, HasAnAlphabetForEachLength) {
    const OpenRules rules = gameOf("ДОМ кот weiß Café cafe\u0301");
    EXPECT_EQ(rules.length, std::nullopt);
    EXPECT_EQ(writeAlphabet(rules.withLength(3).alphabet()), "дкмот");
    EXPECT_THAT(wordsOf(rules.withLength(4)), ElementsAre("café", "weiß"));
    EXPECT_EQ(rules.withLength(4).symbolCount(), 28);
    EXPECT_THAT(refusalOf([&] { return rules.withLength(5); }), HasSubstr("its words have 3 or 4"));
}

TEST(WordList, GivesUpTheWordsWithTheRarestLettersIfThereAreTooMany) {
    const std::string common = "абвгдежзиклмнопрст abcdefghijklmnopqr ";
    const OpenRules rules = gameOf(common + common + "abcdefghijklmnopqz");
    EXPECT_EQ(rules.settled().secrets().size(), 2);
    EXPECT_EQ(rules.words->skipped, 1);
}

TEST(WordList, IsReadInTheSymbolsThatAreGiven) {
    EXPECT_THAT(wordsOf(gameOf("13, 17 abc", Alphabet()).settled()), ElementsAre("13", "17"));
    EXPECT_THAT(wordsOf(gameOf("red blue\nblue,blue", readAlphabet("red,blue")).settled()),
                ElementsAre("red blue", "blue blue"));
}

TEST(WordList, LeavesTheLengthToTheCluesOrToMostOfItsWords) {
    const OpenRules rules = gameOf("word crane slate trace cat");
    EXPECT_EQ(rules.settled().length(), 5);
    const ClueList list = readClueList("zoo 0 0\nwithout q", rules);  // a guess need not be listed
    EXPECT_EQ(list.length, 3);
    EXPECT_TRUE(rules.withLength(3).fits(readSecret("CAT", rulesForCode("CAT", rules)), list.clues));
    EXPECT_THAT(refusalOf([&] { return readGuess("zoo", rules.withLength(3)); }),
                HasSubstr("not in the word list"));
    EXPECT_EQ(OpenRules::of(rules.settled()).settled(), rules.settled());
}

TEST(WordList, NamesWhatIsWrong) {
    EXPECT_THAT(refusalOf([] { return readWordList(" \n"); }), HasSubstr("empty"));
    EXPECT_THAT(refusalOf([] { return readWordList("1234 5678"); }), HasSubstr("--symbols"));
    EXPECT_THAT(refusalOf([] { return readWordList("cat\ncaf\xe9"); }),
                AllOf(HasSubstr("line 2"), HasSubstr("UTF-8")));
    EndlessInput input("", "y y y y y y y y\n");
    std::istream in(&input);
    EXPECT_THAT(refusalOf([&] { return readWordList(in); }), HasSubstr("at most 2000000 entries"));
}

}  // namespace
}  // namespace bullcow
