#include "bullcow/generators/monitors_generator.h"
#include "bullcow/generators/sampling_generator.h"
#include "support/games.h"

namespace bullcow::test {
namespace {

void expectToFindTheSecret(Generator& generator, int mostGuesses, Random& random) {
    const Rules& rules = generator.rules();
    const Code secret = rules.secrets().draw(random);
    for (int clues = 0; clues < 4; ++clues) {
        generator.tell(anyClueAbout(rules, secret, random));
    }
    SCOPED_TRACE(describe(rules, generator.clues()));
    for (int guesses = 0; generator.nextGuess() != secret; ++guesses) {
        const Code guess = generator.nextGuess().value();
        ASSERT_TRUE(rules.guesses().contains(guess));
        ASSERT_LT(guesses, mostGuesses);
        generator.tellScore(rules.score(secret, guess));
    }
}

TEST(MonitoredGenerators, FinishLargeGamesThatStartWithPartialScoresAndFacts) {
    Random random(1);
    for (int variant = 0; variant < kVariants; ++variant) {
        const Rules rules(9, Alphabet(11), variantNumber(variant));
        MonitorsGenerator first(rules);
        expectToFindTheSecret(first, 99, random);
        RandomGenerator any(rules, variant);
        expectToFindTheSecret(any, 99, random);
    }
}

TEST(MonitoredGenerators, GuessOnlyListedWords) {
    Random random(2);
    for (int variant = 0; variant < kVariants; ++variant) {
        const Rules rules = withRandomWords(Rules(5, Alphabet(7), variantNumber(variant)), 300, random);
        MonitorsGenerator first(rules);
        expectToFindTheSecret(first, 30, random);
        RandomGenerator any(rules, variant);
        expectToFindTheSecret(any, 30, random);
        SamplingGenerator best(rules, {});
        expectToFindTheSecret(best, 30, random);
    }
}

}  // namespace
}  // namespace bullcow::test
