#include "bullcow/heuristics/one_step.h"

#include <oneapi/tbb/task_arena.h>

#include <set>

#include "bullcow/listed/symmetry.h"
#include "support/games.h"
#include "support/plain_strategies.h"

namespace bullcow::test {
namespace {

constexpr std::array kMeasures{Measure::LargestPart, Measure::MostParts, Measure::ExpectedSize,
                               Measure::Entropy};

TEST(OneStep, AgreesWithThePlainDefinitionOnAnyTargetThreadsAndFilter) {
    Random random(1);
    tbb::task_arena oneThread(1);
    for (int round = 0; round < 12 * kVariants; ++round) {
        const Rules rules = randomRules(round % kVariants, round < 11 * kVariants ? 700 : 4000, random);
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

TEST(Symmetry, KeepsTheLowestGuessOfEveryKindOfSplit) {
    Random random(2);
    for (int round = 0; round < 6 * kVariants; ++round) {
        const Rules rules = randomRules(round % kVariants, 400, random);
        const std::vector<Clue> clues =
            cluesAbout(rules, rules.secrets().draw(random), random.below(3), random);
        const ListedGame game(rules);
        const std::vector<Code> candidates = plainCandidates(rules, clues);
        const Symmetry symmetry(rules.guesses(), game.secrets(), game.candidates(clues));
        GuessTable kept(rules.guesses());
        symmetry.addKept(kept);

        std::set<std::map<Score, std::size_t>> seen;
        int next = 0;
        rules.guesses().forEach([&](const Code& guess) {
            std::map<Score, std::size_t> sizes;
            for (const auto& [score, part] : plainParts(rules, candidates, guess)) {
                sizes[score] = part.size();
            }
            EXPECT_TRUE(!seen.insert(sizes).second || symmetry.keeps(guess)) << describe(rules, clues);
            if (symmetry.keeps(guess)) {
                EXPECT_EQ(kept[next++], guess);
            }
        });
        EXPECT_EQ(next, kept.size());
    }
}

TEST(Symmetry, LeavesOneGuessOfEachClassInTheClassicGames) {
    const auto keptAfter = [](const Rules& rules, const std::vector<Clue>& clues) {
        const ListedGame game(rules);
        GuessTable kept(rules.guesses());
        Symmetry(rules.guesses(), game.secrets(), game.candidates(clues)).addKept(kept);
        return kept.size();
    };
    const Rules moo(4, Alphabet(), {.distinct = true});
    EXPECT_EQ(keptAfter(Rules(4, Alphabet(6)), {}), 5);
    EXPECT_EQ(keptAfter(Rules(5, Alphabet(8)), {}), 7);
    EXPECT_EQ(keptAfter(moo, {}), 1);
    EXPECT_EQ(keptAfter(moo, {{codeOf("0123"), {0, 1}}}), 20);
}

}  // namespace
}  // namespace bullcow::test
