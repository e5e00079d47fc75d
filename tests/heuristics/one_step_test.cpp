#include "bullcow/heuristics/one_step.h"

#include <oneapi/tbb/task_arena.h>

#include "support/games.h"
#include "support/plain_strategies.h"

namespace bullcow::test {
namespace {

constexpr std::array kMeasures{Measure::LargestPart, Measure::MostParts, Measure::ExpectedSize,
                               Measure::Entropy};

TEST(OneStep, AgreesWithThePlainDefinitionOnAnyTargetThreadsAndFilter) {
    Random random(1);
    tbb::task_arena oneThread(1);
    for (int round = 0; round < 15 * kVariants; ++round) {
        const Rules all = randomRules(round % kVariants, round < 14 * kVariants ? 700 : 4000, random);
        const Rules rules = round < 3 * kVariants ? withRandomWords(all, 5 + random.below(300), random) : all;
        const int clueCount = random.below(3) + (rules.guesses().size() > 700 ? 1 : 0);
        const std::vector<Clue> clues = cluesAbout(rules, rules.secrets().draw(random), clueCount, random);
        SCOPED_TRACE(describe(rules, clues));
        const ListedGame game(rules);
        const Candidates candidates = game.candidates(clues);
        const Measure measure = kMeasures[random.below(4)];
        const PartCost cost = costOf(measure, candidates.size());
        const bool consistent = random.below(5) == 0;
        const Code expected = plainOneStep(measure, rules, plainCandidates(rules, clues), consistent);

        const auto choose = [&](bool symmetry) {
            return cheapestGuess(game, candidates, cost, {.consistent = consistent, .symmetry = symmetry});
        };
        onEveryTarget([&] { EXPECT_EQ(choose(true), expected); });
        EXPECT_EQ(choose(false), expected);
        EXPECT_EQ(oneThread.execute([&] { return choose(true); }), expected);
        if (candidates.size() > 2) {
            EXPECT_EQ(cheapestGuesses(game, candidates, cost, 3, Alike::BySizes, {.consistent = consistent})
                          .at(0)
                          .guess,
                      expected);
        }
    }
}

}  // namespace
}  // namespace bullcow::test
