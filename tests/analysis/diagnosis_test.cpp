#include "bullcow/analysis/diagnosis.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "analysis/positions.h"
#include "bullcow/analysis/census.h"
#include "bullcow/analysis/row_groups.h"
#include "bullcow/text/alphabet_text.h"

namespace bullcow {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

using Mends = std::map<std::size_t, std::set<Score>>;

Mends mendsIn(const Diagnosis& diagnosis) {
    Mends mends;
    for (const Suspect& suspect : diagnosis.suspects) {
        mends[suspect.row] = {suspect.scores.begin(), suspect.scores.end()};
    }
    return mends;
}

Mends mendsByFilter(const Rules& rules, const std::vector<Clue>& clues) {
    Mends mends;
    for (const std::size_t row : allRows(clues)) {
        for (const Code& code :
             test::plainCandidates(rules, cluesIn(without(allRows(clues), {&row, 1}), clues))) {
            mends[row].insert(rules.score(code, clues[row].guess));
        }
    }
    return mends;
}

void expectIrreducibleConflict(const Rules& rules, const std::vector<Clue>& clues, const Rows& conflict) {
    EXPECT_THAT(test::plainCandidates(rules, cluesIn(conflict, clues)), IsEmpty());
    for (const std::size_t row : conflict) {
        EXPECT_FALSE(test::plainCandidates(rules, cluesIn(without(conflict, {&row, 1}), clues)).empty());
    }
}

TEST(Diagnosis, AgreesWithAPlainFilterUnderEveryRule) {
    Random random(7);
    for (int diagnosed = 0; diagnosed < 500;) {
        const Rules rules = smallRules(random);
        std::vector<Clue> clues = trueClues(rules, rules.secrets().draw(random), 1 + random.below(8), random);
        for (int slips = 1 + random.below(2); slips > 0; --slips) {
            falsify(clues[random.below(static_cast<int>(clues.size()))], rules, random);
        }
        if (!test::plainCandidates(rules, clues).empty()) {
            continue;
        }
        SCOPED_TRACE(diagnosed++);
        const Diagnosis diagnosis = diagnose(rules, clues);
        ASSERT_EQ(mendsIn(diagnosis), mendsByFilter(rules, clues));
        ASSERT_THAT(diagnosis.unsettledRows, IsEmpty());
        ASSERT_TRUE(diagnosis.conflictIrreducible);
        expectIrreducibleConflict(rules, clues, diagnosis.conflict);
    }
}

TEST(Diagnosis, OffersTheTrueScoreOfAFalsifiedRowInGamesOfAnySize) {
    struct Game {
        Rules rules;
        int clues;
        int trials;
    };
    Random random(8);
    for (const auto& [rules, count, trials] :
         {Game{Rules(4), 6, 100}, Game{Rules(4, Alphabet(), {.distinct = true}), 6, 100},
          Game{Rules(7, Alphabet(), {.bullsOnly = true}), 25, 5}, Game{Rules(10), 14, 5},
          Game{Rules(10, Alphabet(), {.distinct = true}), 14, 5}, Game{Rules(6), 1000, 2}}) {
        for (int diagnosed = 0; diagnosed < trials;) {
            const Code secret = rules.secrets().draw(random);
            std::vector<Clue> clues = trueClues(rules, secret, count, random);
            const std::size_t row = random.below(count);
            const Score right = clues[row].score;
            falsify(clues[row], rules, random);
            if (takeCensus(rules, clues).count.is(0)) {
                ++diagnosed;
                ASSERT_THAT(mendsIn(diagnose(rules, clues))[row], Contains(right));
                ASSERT_THAT(findWrongRows(rules, clues, secret), ElementsAre(WrongRow{row, right}));
            }
        }
    }
}

TEST(Diagnosis, PutsTheSmallestSlipFirst) {
    const Rules rules(4, Alphabet(), {.distinct = true});
    const Diagnosis diagnosis = diagnose(rules, cluesOf(rules, {"0123:1,1", "4567:1,2"}));
    ASSERT_EQ(diagnosis.suspects.size(), 2);
    for (const Suspect& suspect : diagnosis.suspects) {
        EXPECT_EQ(suspect.scores.front(), (suspect.row == 0 ? Score{1, 0} : Score{1, 1}));
    }
    const Rules colours(5, readAlphabet("BYGPR"));
    EXPECT_THAT(mendsIn(diagnose(colours, cluesOf(colours, {"BYGPR:0,5", "PRBGY:1,0"})))[1],
                Contains(Score{1, 4}));
}

TEST(Diagnosis, NamesAConflictWhereNoSingleRowIsToBlame) {
    const Rules rules;
    const Diagnosis diagnosis =
        diagnose(rules, cluesOf(rules, {"0011:0,0", "0011:1,0", "9999:0,0", "2233:0,0", "2233:0,1"}));
    EXPECT_THAT(diagnosis.suspects, IsEmpty());
    EXPECT_THAT(diagnosis.unsettledRows, IsEmpty());
    EXPECT_THAT(diagnosis.conflict, testing::AnyOf(ElementsAre(0, 1), ElementsAre(3, 4)));
}

std::vector<MixUp> mixUpsOf(const Variant& variant, const std::vector<std::string>& rows) {
    const Rules rules(3, Alphabet(), variant);
    const std::vector<Clue> clues = cluesOf(rules, rows);
    EXPECT_THAT(test::plainCandidates(rules, clues), IsEmpty());
    return diagnose(rules, clues).mixUps;
}

TEST(Diagnosis, NoticesAMisunderstandingOfTheRules) {
    const Variant strict{.distinct = true, .noLeadingZero = true};
    EXPECT_THAT(mixUpsOf(strict, {"112:3,0"}), ElementsAre(MixUp::Repeats));
    EXPECT_THAT(mixUpsOf(strict, {"000:1,0", "011:2,0", "111:1,0"}), Contains(MixUp::LeadingZero));
    EXPECT_THAT(mixUpsOf(strict, {"001:3,0"}), ElementsAre(MixUp::RepeatsAndLeadingZero));
    EXPECT_THAT(mixUpsOf({}, {"111:0,1"}), ElementsAre(MixUp::Swapped));
    EXPECT_THAT(mixUpsOf({}, {"111:1,1"}), ElementsAre(MixUp::SecondIsTotal));
    EXPECT_THAT(mixUpsOf(strict, {"123:0,0", "123:1,0"}), IsEmpty());
}

TEST(Diagnosis, SaysWhatItCouldNotSettle) {
    std::stop_source stop;
    stop.request_stop();
    const Rules rules(4, Alphabet(), {.distinct = true});
    const Diagnosis diagnosis = diagnose(rules, cluesOf(rules, {"0123:1,1", "4567:1,2"}), stop.get_token());
    EXPECT_THAT(diagnosis.suspects, IsEmpty());
    EXPECT_THAT(diagnosis.unsettledRows, ElementsAre(0, 1));
    EXPECT_FALSE(diagnosis.conflictIrreducible);
    EXPECT_THAT(diagnosis.unsettledMixUps, Contains(MixUp::Repeats));
}

}  // namespace
}  // namespace bullcow
