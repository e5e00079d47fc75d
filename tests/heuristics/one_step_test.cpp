#include "bullcow/heuristics/one_step.h"

#include <oneapi/tbb/task_arena.h>

#include "bullcow/heuristics/guess_memo.h"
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

// The plain definition is too slow for sets that outgrow a byte lane, for many symbols and for long
// codes. There the ranking of all guesses stands in for it, which shares none of the search.
TEST(OneStep, AgreesWithTheRankingOfAllGuessesInWholeTrees) {
    Random random(2);
    for (const Rules& rules :
         {Rules(4, Alphabet(7)), Rules(3, Alphabet(13), {.noLeadingZero = true}), Rules(2, Alphabet(36)),
          Rules(3, Alphabet(12), {.distinct = true, .noLeadingZero = true}),
          Rules(3, Alphabet(11), {.distinct = true, .freeGuesses = true}),
          Rules(3, Alphabet(8), {.bullsOnly = true}), Rules(5, Alphabet(7), {.distinct = true}),
          Rules(6, Alphabet(7), {.distinct = true, .noLeadingZero = true}), Rules(5, Alphabet(5)),
          Rules(7, Alphabet(3)), Rules(10, Alphabet(2))}) {
        const ListedGame game(rules);
        for (const Measure measure : kMeasures) {
            const PartCost cost = costOf(measure, game.secrets().size());
            GuessMemo memo;
            std::vector<Candidates> waiting{game.candidates({})};
            for (std::size_t next = 0; next < waiting.size(); ++next) {
                const Candidates candidates = std::move(waiting[next]);
                SCOPED_TRACE(describe(rules, {}) + " position " + std::to_string(next));
                const Code guess = memo.guessFor(game, candidates,
                                                 [&] { return cheapestGuess(game, candidates, cost, {}); });
                if (candidates.size() > 255 || random.below(3) == 0) {
                    const OneStepOptions plain{.symmetry = false};
                    ASSERT_EQ(
                        guess,
                        cheapestGuesses(game, candidates, cost, 1, Alike::BySymmetry, plain).at(0).guess);
                }
                if (next < 8 || random.below(40) == 0) {
                    onEveryTarget([&] { EXPECT_EQ(cheapestGuess(game, candidates, cost, {}), guess); });
                }
                for (auto& [score, part] : game.losingParts(candidates, guess)) {
                    if (part.size() > 2) {
                        waiting.push_back(std::move(part));
                    }
                }
            }
        }
    }
}

}  // namespace
}  // namespace bullcow::test
