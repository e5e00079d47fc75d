#include <set>

#include "bullcow/generators/strategies.h"
#include "bullcow/referee/referee.h"
#include "bullcow/referee/tournament.h"
#include "bullcow/search/look_ahead.h"
#include "support/games.h"

namespace bullcow::test {
namespace {

std::uint64_t totalOf(std::string_view strategy, const Rules& rules) {
    return playAll(rules, makeFactory(strategy, rules)).tally.total();
}

TEST(Best, ReplaysEachBookToTheProvenOptimum) {
    EXPECT_EQ(totalOf("best", Rules(4, Alphabet(6))), 5625);
    EXPECT_EQ(totalOf("best", Rules(3)), 5242);
    EXPECT_EQ(totalOf("best", Rules(3, Alphabet(), {.distinct = true})), 3575);
    EXPECT_EQ(totalOf("best", Rules(3, Alphabet(9), {.distinct = true})), 2337);
    EXPECT_EQ(totalOf("best", Rules(4, Alphabet(), {.distinct = true})), 26274);
    EXPECT_EQ(totalOf("best", Rules(4, Alphabet(), {.distinct = true, .noLeadingZero = true})), 23283);
    EXPECT_EQ(totalOf("best", Rules(4, Alphabet(8))), 20471);
    EXPECT_EQ(totalOf("best", Rules(4)), 55632);
}

TEST(Best, ReplaysTheBooksOfTheOpenGames) {
    EXPECT_EQ(totalOf("best", Rules(5, Alphabet(8))), 178296);
    EXPECT_EQ(totalOf("best", Rules(5, Alphabet(), {.distinct = true})), 171655);
}

TEST(Best, IsNoWorseThanEntropy) {
    Random random(1);
    for (int variant = 0; variant < kVariants; ++variant) {
        const Rules rules = randomRules(variant, 300, random);
        EXPECT_LE(totalOf("best", rules), totalOf("entropy", rules)) << describe(rules);
    }
}

TEST(Best, FinishesGamesTooLargeToListUnderEveryRule) {
    Random random(2);
    for (int variant = 0; variant < kVariants; ++variant) {
        const Rules rules(6, Alphabet(10), variantNumber(variant));
        const bool consistent = variant % 3 == 0;
        const std::vector<Clue> turns = playSecret(*makeFactory("best", rules, {.consistent = consistent})(0),
                                                   rules.secrets().draw(random));
        EXPECT_LE(turns.size(), rules.variant().bullsOnly ? 20 : 10) << describe(rules, turns);
        for (std::size_t turn = 0; consistent && turn < turns.size(); ++turn) {
            EXPECT_TRUE(rules.fits(turns[turn].guess, std::span(turns).first(turn)));
        }
    }
}

TEST(Best, GuessesOnlyListedWordsInAListTooLongToLookAhead) {
    Random random(6);
    const Rules rules = withRandomWords(Rules(6, Alphabet(20)), kMaxLookAheadCodes + 1000, random);
    ASSERT_FALSE(canLookAhead(rules));
    for (const Clue& turn : playSecret(*makeFactory("best", rules)(0), rules.secrets().draw(random))) {
        EXPECT_TRUE(rules.guesses().contains(turn.guess));
    }
}

TEST(Best, DoesNotLookAheadWhereTheKernelIsScalar) {
    EXPECT_TRUE(canLookAhead(Rules(15, Alphabet(2))));
    EXPECT_FALSE(canLookAhead(Rules(16, Alphabet(2))));
}

TEST(Best, GuessesAlikeOnEveryTarget) {
    Random random(3);
    for (const Rules& rules : {Rules(4, Alphabet(5)), Rules(7, Alphabet(6))}) {
        const std::vector<Clue> clues =
            cluesAbout(rules, rules.secrets().draw(random), rules.length() / 2, random);
        std::set<std::optional<Code>> guesses;
        onEveryTarget([&] {
            const auto generator = makeFactory("best", rules)(0);
            generator->setClues(clues);
            guesses.insert(generator->nextGuess());
        });
        EXPECT_EQ(guesses.size(), 1);
    }
}

TEST(Best, ProbesWhereNoCandidateTurnsUp) {
    Random random(4);
    const Rules rules(32, Alphabet(10));
    const auto generator = makeFactory("best", rules)(0);
    generator->setClues(cluesAbout(rules, rules.secrets().draw(random), 36, random));
    const std::optional<Code> guess = generator->nextGuess();
    ASSERT_TRUE(guess);
    EXPECT_FALSE(rules.fits(*guess, generator->clues()));
}

TEST(Random, PlaysCandidatesToTheEndOfLongGames) {
    Random random(5);
    for (int variant = 0; variant < kVariants; ++variant) {
        const Rules rules(12, Alphabet(14), variantNumber(variant));
        const std::vector<Clue> turns =
            playSecret(*makeFactory("random", rules)(variant), rules.secrets().draw(random));
        for (std::size_t turn = 0; turn < turns.size(); ++turn) {
            EXPECT_TRUE(rules.fits(turns[turn].guess, std::span(turns).first(turn)))
                << describe(rules, turns);
        }
    }
}

}  // namespace
}  // namespace bullcow::test
