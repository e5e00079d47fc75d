#include "bullcow/text/score_text.h"
#include "text/refusal.h"

// The hints here were written, and their meanings labelled, by a model.

namespace bullcow {
namespace {

using testing::HasSubstr;
using Hints = std::initializer_list<std::string_view>;

// The score in its short form, or the message that refuses the hint.
std::string read(std::string_view hint, const Rules& rules) {
    std::string score;
    const std::string refusal =
        refusalOf([&] { return score = writeScore(readScoreOf({}, hint, rules), rules); });
    return score.empty() ? refusal : score;
}

void expectRead(std::string_view score, Hints hints, const Rules& rules = Rules(3)) {
    for (const std::string_view hint : hints) {
        EXPECT_EQ(read(hint, rules), score) << hint;
    }
}

void expectRefused(const std::string& cause, Hints hints, const Rules& rules = Rules(4)) {
    for (const std::string_view hint : hints) {
        EXPECT_THAT(read(hint, rules), HasSubstr(cause)) << hint;
    }
}

TEST(Hint, ThatSaysCorrectAndWhereIsAWholeScore) {
    expectRead("1,0", {"One number is correct and well placed", "One digit is right and in its place.",
                       "1 correct digit in the correct position", "ONE NUMBER CORRECT, WELL-PLACED!",
                       "Only one of the digits is correct, and it’s placed correctly",
                       "There is a correct number in the right spot", "One digit is both right and in place",
                       "One is in the right place, the others are wrong", "(one right colour and position)",
                       "Exactly one of these three numbers is in the code and in the correct location"});
    expectRead("0,1",
               {"One number is correct but wrongly placed", "One digit is right, but misplaced",
                "One number is correct but wrong placed", "One correct number, wrong place",
                "One digit is correct but not in the right position", "A digit is right but out of place",
                "One digit is right but it isn't in its place", "One is correct but its position is wrong",
                "One digit is correct but in another place", "One is right, but in a different place",
                "One is right but should be somewhere else", "One digit is in the code, but in a wrong spot",
                "Contains one correct digit, incorrectly placed",
                "Just a single digit is right, but not well placed"});
    expectRead(
        "0,2",
        {"Two digits right, but in the wrong places", "two numbers correct, both in the wrong position",
         "Two digits are correct but neither is in the right place", "2 are right but both are misplaced",
         "Two numbers are correct; they are wrongly placed", "Two right, none of them in place",
         "Two digits are correct, each in the wrong place"});
    expectRead("0,3",
               {"All digits are correct but wrongly placed", "All three are right, but all are misplaced"});
    expectRead("0,0", {"Nothing is correct", "All digits are wrong", "No digit is right",
                       "None of these is in the code", "All wrong", "no correct numbers",
                       "Not a single digit is correct", "Nothing matches", "All three numbers are incorrect",
                       "All digits are not in the code"});
}

TEST(Hint, WithSeveralCountsIsAWholeScore) {
    expectRead(
        "1,2",
        {"Three correct, one of them in place", "Three digits correct, one of them well placed.",
         "1 well placed and 2 wrongly placed", "Three are right but only one is in the right position",
         "Three correct: one well placed and the other two are not",
         "Correct digits: 3, correct positions: 1",
         "Three are right, one is in place and the rest are misplaced",
         "Three correct, two of them misplaced",
         "One is correct and well placed, two are correct but misplaced", "Wrong place: 2, right place: 1",
         "One is well placed, two others are misplaced and one is wrong"},
        Rules(4));
    expectRead("1,1", {"Two digits are correct, one is in place and the other is not",
                       "Two numbers are correct, one is misplaced",
                       "One digit is right and in place, another is right but in the wrong place"});
}

TEST(Hint, ThatSaysLessIsAPartialScore) {
    expectRead("total=2", {"Two digits are correct", "Two correct", "2 of the 3 numbers are in the code",
                           "2 out of 3 right", "One digit is wrong", "Two are right and one is not"});
    expectRead("0,?", {"No digit is in the right place", "Nothing is well placed",
                       "All digits are in the wrong place", "No digit is correct and well placed"});
    expectRead("1,?", {"One digit is in the right place", "One digit of the code is well placed",
                       "One is in place, the others are not"});
    expectRead("?,2", {"Two digits are misplaced"});
}

TEST(Hint, CountsBullsWhereCowsAreNotTold) {
    const Rules rules(7, Alphabet(), {.bullsOnly = true});
    expectRead("2",
               {"Two digits are correct", "2/7 correct", "Entry denied. Likeness=2", "2 in the right place"},
               rules);
    expectRefused("no cows", {"One digit is right but misplaced"}, rules);
}

TEST(Hint, IsRefusedWithTheWordThatIsNotUnderstood) {
    expectRefused("'even' in 'it is even'", {"One digit is correct, but it is even"});
    expectRefused("'least'", {"At least one digit is correct"});
    expectRefused("'or'", {"One or two digits are correct"});
    expectRefused("'first'", {"The first digit is correct"});
    expectRefused("'order'", {"All digits are right but in the wrong order"});
}

TEST(Hint, IsRefusedIfItsWordsMakeNoScore) {
    expectRefused("not clear",
                  {"The 3 is correct", "Digit 2 is well placed", "3 is correct", "The correct digit is 3",
                   "Correct and well placed", "Not all digits are correct", "One digit is right and wrong",
                   "One digit is wrong and well placed", "Two digits", "All correct digits are misplaced",
                   "2 of 5 are correct"});
    expectRefused("add up",
                  {"Two correct, two well placed and one misplaced", "One right place, one wrong",
                   "One is well placed, two are well placed", "One is correct, two of them well placed"});
    expectRefused("ambiguous",
                  {"Two digits are correct, one is misplaced", "One is well placed, two are correct"});
    expectRefused("more than the 4 places", {"Five digits are correct"});
}

}  // namespace
}  // namespace bullcow
