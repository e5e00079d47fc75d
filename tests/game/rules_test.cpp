#include "bullcow/game/rules.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "bullcow/game/errors.h"
#include "bullcow/game/notation.h"
#include "bullcow/game/tally.h"

namespace bullcow {
namespace {

using Names = std::vector<std::string>;

TEST(Alphabet, RefusesTooFewTooManyEmptyAndRepeatedNames) {
    EXPECT_THROW(Alphabet(1), InputError);
    EXPECT_THROW(Alphabet(37), InputError);
    EXPECT_THROW(Alphabet(Names{"a", ""}), InputError);
    EXPECT_THROW(Alphabet(Names{"a", "b", "a"}), InputError);
}

TEST(Alphabet, SpellsWithSpacesOnlyIfSomeNameIsLong) {
    EXPECT_EQ(Alphabet(36).spell({0, 10, 35}), "0az");
    EXPECT_EQ(Alphabet(Names{"🔴", "🔵"}).spell({1, 0}), "🔵🔴");
    EXPECT_EQ(Alphabet(Names{"r", "blue"}).spell({0, 0, 1}), "r r blue");
}

TEST(Rules, RefuseGamesWithNoCodes) {
    EXPECT_THROW(Rules(0), InputError);
    EXPECT_THROW(Rules(33), InputError);
    EXPECT_THROW(Rules(11, Alphabet(10), {.distinct = true}), InputError);
}

TEST(Rules, BarTheSymbolNamedZeroWhereverItStands) {
    const Rules rules(2, Alphabet(Names{"1", "0"}), {.noLeadingZero = true});
    EXPECT_EQ(rules.secrets().list(), (std::vector<Code>{{0, 0}, {0, 1}}));
    EXPECT_EQ(Rules(2, Alphabet(Names{"1", "2"}), {.noLeadingZero = true}).secrets().size(), 4);
}

TEST(Rules, FreeGuessesLeaveTheSecretsBound) {
    const Rules rules(4, Alphabet(10), {.distinct = true, .noLeadingZero = true, .freeGuesses = true});
    EXPECT_EQ(rules.secrets().size(), 4536);
    EXPECT_EQ(rules.guesses().size(), 10'000);
}

TEST(Rules, PossibleScoresAreThoseThatSomePairGives) {
    for (const bool bullsOnly : {false, true}) {
        const Rules rules(4, Alphabet(5), {.bullsOnly = bullsOnly});
        const std::vector<Code> codes = rules.secrets().list();
        std::set<Score> given;
        for (const Code& secret : codes) {
            for (const Code& guess : codes) {
                given.insert(rules.score(secret, guess));
            }
        }
        EXPECT_TRUE(std::ranges::equal(rules.scores(), given));
    }
}

TEST(Rules, TakeAClueThatBreaksTheVariantButNotOneThatBreaksTheGame) {
    const Rules rules(3, Alphabet(6), {.distinct = true});
    EXPECT_NO_THROW(rules.check({{1, 1, 1}, {1, 0}}));
    EXPECT_THROW(rules.check({{1, 2}, {1, 0}}), InputError);
    EXPECT_THROW(rules.check({{1, 2, 6}, {1, 0}}), InputError);
    EXPECT_THROW(rules.check({{1, 2, 3}, {2, 2}}), InputError);
    EXPECT_THROW(rules.check({{1, 2, 3}, {-1, 0}}), InputError);
}

std::vector<CodeSpace> smallSpaces() {
    return {{3, 4, false, {}}, {3, 4, true, {}}, {3, 4, false, 0}, {4, 4, true, 2}, {1, 2, true, 0}};
}

TEST(CodeSpace, ListsItsMembersInAscendingOrder) {
    for (const CodeSpace& space : smallSpaces()) {
        std::vector<Code> members = CodeSpace{space.length, space.symbolCount}.list();
        std::erase_if(members, [&](const Code& code) { return !space.contains(code); });
        EXPECT_EQ(space.list(), members);
        EXPECT_EQ(space.size(), members.size());
        EXPECT_TRUE(std::ranges::is_sorted(members));
    }
}

TEST(CodeSpace, DrawsEachCodeEquallyOften) {
    constexpr int kDrawsPerCode = 1000;
    Random random(2);
    for (const CodeSpace& space : smallSpaces()) {
        std::map<Code, int> drawn;
        for (int draw = 0; draw < kDrawsPerCode * space.size(); ++draw) {
            ++drawn[space.draw(random)];
        }
        EXPECT_EQ(drawn.size(), space.size());
        for (const auto& [code, times] : drawn) {
            EXPECT_TRUE(space.contains(code));
            EXPECT_NEAR(times, kDrawsPerCode, 4.5 * std::sqrt(kDrawsPerCode));
        }
    }
}

TEST(Tally, SumsGamesAndGuesses) {
    Tally tally;
    EXPECT_EQ(tally.average(), 0);
    tally.add(1);
    tally.add(3, 2);
    Tally more;
    more.add(5);
    tally.add(more);
    EXPECT_EQ(tally.histogram(), (std::vector<std::uint64_t>{1, 0, 2, 0, 1}));
    EXPECT_EQ(tally.games(), 4);
    EXPECT_EQ(tally.total(), 12);
    EXPECT_EQ(tally.worst(), 5);
    EXPECT_DOUBLE_EQ(tally.average(), 3);
    EXPECT_DOUBLE_EQ(tally.deviation(), std::sqrt(8.0 / 3));
}

TEST(Clues, EachKindMeansWhatItSays) {
    using Kind = Clue::Kind;
    const Rules rules;
    const Code secret{1, 1, 2, 3};
    const Code guess{1, 2, 1, 9};
    const auto expect = [&](const Clue& clue, std::string_view text, bool agrees) {
        rules.check(clue);
        EXPECT_EQ(spellClue(clue, rules), text);
        EXPECT_EQ(rules.agrees(secret, clue), agrees) << text;
    };
    expect(Clue::told(Kind::Bulls, guess, {1, 0}), "1219:1,?", true);
    expect(Clue::told(Kind::Bulls, guess, {2, 2}), "1219:2,?", false);
    expect(Clue::told(Kind::Cows, guess, {0, 2}), "1219:?,2", true);
    expect(Clue::told(Kind::Cows, guess, {1, 3}), "1219:?,3", false);
    expect(Clue::told(Kind::Total, guess, {3, 0}), "1219:total=3", true);
    expect(Clue::told(Kind::Total, guess, {0, 2}), "1219:total=2", false);
    expect(Clue::fact(Kind::Without, {7, 9}), "without 7,9", true);
    expect(Clue::fact(Kind::Without, {7, 3}), "without 7,3", false);
    expect(Clue::fact(Kind::With, {1, 1}), "with 1,1", true);
    expect(Clue::fact(Kind::With, {2, 2}), "with 2,2", false);
    expect(Clue::fact(Kind::Pattern, {kAnySymbol, 1, kAnySymbol, 3}), "pattern ?1?3", true);
    expect(Clue::fact(Kind::Pattern, {2, kAnySymbol, kAnySymbol, 3}), "pattern 2??3", false);
    EXPECT_THROW(rules.check(Clue::fact(Kind::With, {})), InputError);
    EXPECT_THROW(rules.check(Clue::fact(Kind::With, {kAnySymbol})), InputError);
    EXPECT_THROW(rules.check(Clue::fact(Kind::Pattern, {1})), InputError);
    EXPECT_THROW(rules.check({guess, {1, 1}, Kind::Cows}), InputError);
}

TEST(Rules, AWordListIsSortedAndKeepsTheVariant) {
    const Rules rules({{2, 1}, {1, 1}, {0, 2}, {2, 1}}, Alphabet(3), {.distinct = true, .freeGuesses = true});
    EXPECT_EQ(rules.secrets().list(), (std::vector<Code>{{0, 2}, {2, 1}}));
    EXPECT_EQ(rules.guesses().size(), 3);
    EXPECT_FALSE(rules.guesses().contains({1, 2}));
    EXPECT_THROW(Rules({{1, 1}, {1, 1, 1}}, Alphabet(3)), InputError);
    EXPECT_THROW(Rules({{1, 1}, {2, 2}}, Alphabet(3), {.distinct = true}), InputError);
}

TEST(Code, RefusesToGrowPastItsLimit) {
    EXPECT_THROW(Code::filled(kMaxLength).append(0), InputError);
    EXPECT_THROW((void)Code::filled(kMaxLength + 1), InputError);
}

}  // namespace
}  // namespace bullcow
