#include "bullcow/tree/optimality.h"

#include "bullcow/game/errors.h"
#include "bullcow/search/optimize.h"
#include "support/games.h"
#include "support/plain_strategies.h"

namespace bullcow::test {
namespace {

constexpr std::uint64_t kAnyTotal = 1'000'000;

struct Problem {
    Rules rules;
    std::vector<Clue> clues;
    OptimalityOptions options;
};

Problem randomProblem(int round, double mostCodes, std::size_t mostSecrets, Random& random) {
    const Rules all = randomRules(round % kVariants, mostCodes, random);
    Problem problem{.rules = round % 7 == 0 ? withRandomWords(all, 40, random) : all};
    const Code secret = problem.rules.secrets().draw(random);
    while (plainCandidates(problem.rules, problem.clues).size() > mostSecrets) {
        problem.clues.push_back(anyClueAbout(problem.rules, secret, random));
    }
    problem.options.consistent = random.below(4) == 0;
    if (random.below(2) == 0) {
        problem.options.maxGuesses = 1 + random.below(5);
    }
    return problem;
}

void expectLeastTotal(const Problem& problem, std::optional<std::uint64_t> total) {
    const auto& [rules, clues, options] = problem;
    SCOPED_TRACE(describe(rules, clues));
    EXPECT_EQ(leastTotalBelow(kAnyTotal, rules, clues, options), total);
    if (total) {
        EXPECT_EQ(leastTotalBelow(*total + 1, rules, clues, options), total);
        EXPECT_EQ(leastTotalBelow(*total, rules, clues, options), std::nullopt);
    }
}

TEST(Optimality, EqualsAnUnprunedSearch) {
    Random random(1);
    for (int round = 0; round < 12 * kVariants; ++round) {
        const Problem problem = randomProblem(round, round % 2 == 0 ? 100 : 25, 20, random);
        const long total = PlainOptimum(problem.rules, plainCandidates(problem.rules, problem.clues),
                                        problem.options.consistent)
                               .total(problem.options.maxGuesses.value_or(100));
        expectLeastTotal(problem,
                         total < PlainOptimum::kNone ? std::optional<std::uint64_t>(total) : std::nullopt);
    }
}

TEST(Optimality, AgreesWithOptimizeInLargerPositions) {
    Random random(2);
    for (int round = 0; round < 6 * kVariants; ++round) {
        const Problem problem =
            randomProblem(round, 700, variantNumber(round % kVariants).bullsOnly ? 35 : 200, random);
        const OptimizeOptions options{.clues = problem.clues,
                                      .maxGuesses = problem.options.maxGuesses,
                                      .consistent = problem.options.consistent};
        expectLeastTotal(problem, optimize(problem.rules, options).status.total);
    }
}

// Koyama and Lai's totals. These sets, and their first parts, are too large for counts in a byte.
TEST(Optimality, FindsThePublishedTotalsOfMastermind) {
    const Rules rules(4, Alphabet(6));
    EXPECT_EQ(leastTotalBelow(5640, rules, {}), 5625U);
    EXPECT_EQ(leastTotalBelow(5640, rules, {}, {.maxGuesses = 5}), 5626U);
    EXPECT_EQ(leastTotalBelow(kAnyTotal, rules, {}, {.consistent = true}), 5660U);
}

TEST(Optimality, RefusesAGameThatIsTooLarge) {
    EXPECT_THROW((void)leastTotalBelow(1, Rules(5), {}), InputError);
    EXPECT_THROW((void)leastTotalBelow(1, Rules(20), {}), InputError);
}

}  // namespace
}  // namespace bullcow::test
