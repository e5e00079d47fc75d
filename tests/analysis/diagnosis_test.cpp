#include "bullcow/analysis/diagnosis.h"

#include <gmock/gmock.h>

#include <map>
#include <numeric>
#include <set>

#include "analysis/positions.h"
#include "bullcow/analysis/census.h"
#include "bullcow/text/alphabet_text.h"

namespace bullcow {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

using Corrections = std::map<std::size_t, std::set<Score>>;

Corrections correctionsIn(const Diagnosis& diagnosis) {
    Corrections corrections;
    for (const Suspect& suspect : diagnosis.suspects) {
        corrections[suspect.row] = {suspect.scores.begin(), suspect.scores.end()};
    }
    return corrections;
}

using Rows = std::vector<std::size_t>;

/// The codes that fit these rows, leaving one of them out if it is given.
std::vector<Code> codesThatFit(const Rules& rules, const std::vector<Clue>& clues, const Rows& rows,
                               std::optional<std::size_t> leftOut = {}) {
    std::vector<Clue> chosen;
    for (const std::size_t row : rows) {
        chosen.insert(chosen.end(), row == leftOut ? 0 : 1, clues[row]);
    }
    return test::plainCandidates(rules, chosen);
}

Corrections correctionsByFilter(const Rules& rules, const std::vector<Clue>& clues) {
    Corrections corrections;
    Rows all(clues.size());
    std::iota(all.begin(), all.end(), 0);
    for (const std::size_t row : all) {
        for (const Code& code : codesThatFit(rules, clues, all, row)) {
            std::set<Score>& scores = corrections[row];
            if (const Clue& clue = clues[row]; !clue.isFact()) {
                scores.insert(Clue::told(clue.kind, clue.guess, rules.score(code, clue.guess)).score);
            }
        }
    }
    return corrections;
}

void expectIrreducibleConflict(const Rules& rules, const std::vector<Clue>& clues, const Rows& conflict) {
    EXPECT_THAT(codesThatFit(rules, clues, conflict), IsEmpty());
    for (const std::size_t row : conflict) {
        EXPECT_FALSE(codesThatFit(rules, clues, conflict, row).empty());
    }
}

/// Whether a scorer with this misunderstanding tells these clues for some secret.
bool wouldTell(MixUp mixUp, const Rules& rules, const std::vector<Clue>& clues) {
    const auto agrees = [&](const Code& secret, const Clue& clue) {
        if (clue.isFact()) {
            return rules.agrees(secret, clue);
        }
        const auto [bulls, cows] = rules.score(secret, clue.guess);
        const auto anywhere = std::ranges::count_if(
            clue.guess, [&](Symbol symbol) { return symbolsOf(secret).contains(symbol); });
        const bool addsUp = mixUp == MixUp::SecondIsTotal && clue.kind != Clue::Kind::Total;
        const Score told = mixUp == MixUp::Swapped        ? Score{cows, bulls}
                           : mixUp == MixUp::CowsPerPlace ? Score{bulls, static_cast<int>(anywhere) - bulls}
                                                          : Score{bulls, addsUp ? bulls + cows : cows};
        return Clue::told(clue.kind, clue.guess, told).score == clue.score;
    };
    return !rules.variant().bullsOnly && std::ranges::any_of(rules.secrets().list(), [&](const Code& secret) {
        return std::ranges::all_of(clues, [&](const Clue& clue) { return agrees(secret, clue); });
    });
}

void expectRankedExplanations(const Diagnosis& diagnosis) {
    std::size_t expected = diagnosis.mixUps.size();
    for (const Suspect& suspect : diagnosis.suspects) {
        expected += std::max<std::size_t>(suspect.scores.size(), 1);
    }
    EXPECT_EQ(diagnosis.explanations.size(), expected);
    EXPECT_TRUE(std::ranges::is_sorted(diagnosis.explanations, std::greater(), &Explanation::chance));
    double sum = 0;
    for (const Explanation& explanation : diagnosis.explanations) {
        sum += explanation.chance;
    }
    EXPECT_NEAR(sum, expected > 0 ? 1 : 0, 1e-9);
    EXPECT_EQ(diagnosis.likely > 0, expected > 0);
}

TEST(Diagnosis, AgreesWithAPlainFilterUnderEveryRule) {
    Random random(7);
    for (int diagnosed = 0; diagnosed < 800;) {
        const Rules rules = smallRules(random);
        std::vector<Clue> clues =
            mixedClues(rules, rules.secrets().draw(random), 1 + random.below(8), random);
        for (int slips = 1 + random.below(2); slips > 0; --slips) {
            Clue& clue = clues[random.below(static_cast<int>(clues.size()))];
            if (clue.kind == Clue::Kind::Scored) {
                falsify(clue, rules, random);
            } else {
                clue = test::anyClueAbout(rules, test::anyCode(rules, random), random);
            }
        }
        if (!test::plainCandidates(rules, clues).empty()) {
            continue;
        }
        SCOPED_TRACE(diagnosed++);
        const Diagnosis diagnosis = diagnose(rules, clues);
        ASSERT_EQ(correctionsIn(diagnosis), correctionsByFilter(rules, clues));
        ASSERT_THAT(diagnosis.unsettledRows, IsEmpty());
        ASSERT_TRUE(diagnosis.conflictIrreducible);
        expectIrreducibleConflict(rules, clues, diagnosis.conflict);
        expectRankedExplanations(diagnosis);
        for (const MixUp mixUp : {MixUp::Swapped, MixUp::SecondIsTotal, MixUp::CowsPerPlace}) {
            ASSERT_EQ(std::ranges::count(diagnosis.mixUps, mixUp) > 0, wouldTell(mixUp, rules, clues))
                << static_cast<int>(mixUp) << ' ' << test::describe(rules, clues);
        }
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
                ASSERT_THAT(correctionsIn(diagnose(rules, clues))[row], Contains(right));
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
    EXPECT_THAT(correctionsIn(diagnose(colours, cluesOf(colours, {"BYGPR:0,5", "PRBGY:1,0"})))[1],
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
    EXPECT_THAT(mixUpsOf({}, {"111:1,2", "234:0,1"}), ElementsAre(MixUp::CowsPerPlace));
    EXPECT_THAT(mixUpsOf(strict, {"123:0,0", "123:1,0"}), IsEmpty());
}

TEST(Diagnosis, ShowsAMixUpOnlyWhereItIsLikely) {
    const Rules moo(4, Alphabet(), {.distinct = true});
    Random random(9);
    int listed = 0;
    int shown = 0;
    while (listed < 40) {
        std::vector<Clue> clues = trueClues(moo, moo.secrets().draw(random), 5, random);
        Score& slip = clues[random.below(5)].score;
        slip.cows = std::max(slip.cows - 1, 0);
        if (takeCensus(moo, clues).count.is(0)) {
            const Diagnosis diagnosis = diagnose(moo, clues);
            listed += static_cast<int>(!diagnosis.mixUps.empty());
            shown += static_cast<int>(
                std::ranges::any_of(std::span(diagnosis.explanations).first(diagnosis.likely),
                                    [](const Explanation& cause) { return cause.mixUp.has_value(); }));
        }
    }
    EXPECT_LT(shown, listed / 2);

    const Rules rules;
    const Diagnosis mixUp = diagnose(rules, cluesOf(rules, {"1111:1,3", "2222:1,3"}));
    EXPECT_EQ(mixUp.explanations.at(0).mixUp, MixUp::CowsPerPlace);
    for (const char* withRepeat : {"1123:4,0", "1122:3,0"}) {
        EXPECT_EQ(diagnose(moo, cluesOf(moo, {withRepeat})).explanations.at(0).mixUp, MixUp::Repeats)
            << withRepeat;
    }
}

TEST(Diagnosis, NamesAFactThatIsPartOfTheConflict) {
    const Rules rules;
    const Diagnosis diagnosis = diagnose(rules, cluesOf(rules, {"5208:0,0", "1111:1,0", "with 2"}));
    EXPECT_THAT(diagnosis.conflict, ElementsAre(0, 2));
    EXPECT_THAT(correctionsIn(diagnosis), Contains(testing::Pair(2, IsEmpty())));
}

TEST(Diagnosis, GivesTheGameAsItWasMeant) {
    const Rules rules(3, Alphabet(), {.distinct = true});
    const std::vector<Clue> clues = cluesOf(rules, {"112:1,2", "345:?,1"});
    EXPECT_EQ(readAs(MixUp::Repeats, rules, clues).value().rules, Rules(3));
    EXPECT_FALSE(readAs(MixUp::LeadingZero, rules, clues));
    EXPECT_FALSE(readAs(MixUp::Swapped, rules, clues));
    EXPECT_EQ(readAs(MixUp::SecondIsTotal, rules, clues).value().clues,
              cluesOf(rules, {"112:1,1", "345:total=1"}));
    EXPECT_EQ(readAs(MixUp::CowsPerPlace, rules, clues).value().clues,
              cluesOf(rules, {"112:1,?", "345:?,1"}));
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
