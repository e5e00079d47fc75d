#include "bullcow/referee/tournament.h"

#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <cmath>

#include "bullcow/game/errors.h"
#include "bullcow/generators/strategies.h"
#include "bullcow/referee/optimum.h"
#include "bullcow/referee/referee.h"
#include "bullcow/tree/checker.h"
#include "support/games.h"

namespace bullcow::test {
namespace {

Rules distinct(int length) { return Rules(length, Alphabet(), {.distinct = true}); }

void expectTotal(std::string_view strategy, const Rules& rules, std::uint64_t total, int worst,
                 const GeneratorOptions& options = {}) {
    const TournamentResult result = playAll(rules, makeFactory(strategy, rules, options));
    EXPECT_EQ(std::pair(result.tally.total(), result.tally.worst()), std::pair(total, worst))
        << strategy << ' ' << describe(rules);
    EXPECT_EQ(static_cast<double>(result.tally.games()), rules.secrets().size());
    EXPECT_TRUE(result.exact);
}

TEST(KnownTotals, Monitors) {
    expectTotal("monitors", distinct(1), 55, 10);
    expectTotal("monitors", distinct(2), 483, 9);
    expectTotal("monitors", distinct(3), 3792, 9);
    expectTotal("monitors", distinct(4), 28024, 9);
    expectTotal("monitors", distinct(5), 181279, 9);
    expectTotal("monitors", Rules(1), 55, 10);
    expectTotal("monitors", Rules(2), 564, 10);
    expectTotal("monitors", Rules(3), 5676, 10);
    expectTotal("monitors", Rules(4), 60892, 10);
    expectTotal("monitors", Rules(5), 659829, 11);
    expectTotal("monitors", Rules(4, Alphabet(6)), 6063, 8);
    expectTotal("monitors", Rules(5, Alphabet(8)), 195265, 9);
    expectTotal("monitors", Rules(4, Alphabet(), {.distinct = true, .noLeadingZero = true}), 24813, 9);
}

TEST(KnownTotals, OneStepStrategies) {
    const Rules mastermind(4, Alphabet(6));
    expectTotal("knuth", mastermind, 5801, 5);
    expectTotal("parts", mastermind, 5668, 6);
    expectTotal("expected", mastermind, 5696, 6);
    expectTotal("entropy", mastermind, 5722, 6);
    expectTotal("knuth", distinct(4), 27139, 7);
    expectTotal("parts", distinct(4), 26751, 8);
    expectTotal("expected", distinct(4), 26551, 7);
    expectTotal("entropy", distinct(4), 26424, 8);
    expectTotal("knuth", Rules(5, Alphabet(8)), 183966, 7);
    expectTotal("knuth", Rules(5, Alphabet(8)), 183775, 7, {.opening = codeOf("00112")});
}

TEST(Tournament, TheWalkPlaysTheGamesThatTheLoopDoes) {
    Random random(1);
    for (int variant = 0; variant < kVariants; ++variant) {
        const Rules rules = randomRules(variant, 500, random);
        const GeneratorFactory factory = makeFactory(variant % 3 == 0 ? "knuth" : "monitors", rules);
        const auto generator = factory(0);
        Tally oneByOne;
        playEach(rules, factory, rules.secrets().list(),
                 [&](const Code& secret, std::span<const Clue> turns) {
                     EXPECT_TRUE(std::ranges::equal(turns, playSecret(*generator, secret)));
                     oneByOne.add(static_cast<int>(turns.size()));
                 });
        const TournamentResult result = playAll(rules, factory, {.keepTree = true});
        EXPECT_EQ(result.tally, oneByOne);
        EXPECT_EQ(checkStrategy({.rules = rules, .clues = {}, .tree = result.tree.value()}).tally, oneByOne);
    }
}

TEST(Tournament, ResultsDoNotDependOnThreads) {
    const Rules rules(5, Alphabet(6));
    const auto playOn = [&](int threads) {
        return tbb::task_arena(threads).execute([&] {
            return std::pair(
                playAll(rules, makeFactory("entropy", rules), {.keepTree = true}).tree,
                playSample(rules, makeFactory("random", rules), 200, 5, {.seedPerGame = true}).tally);
        });
    };
    EXPECT_EQ(playOn(1), playOn(tbb::task_arena::automatic));
}

TEST(Tournament, ASampleIsMarkedAndItsIntervalHoldsTheTruth) {
    const Rules rules;
    std::uint64_t reported = 0;
    const TournamentResult sample = playSample(rules, makeFactory("monitors", rules), 3000, 1,
                                               {.progress = [&](auto played, auto) { reported = played; }});
    EXPECT_FALSE(sample.exact);
    EXPECT_EQ(sample.tally.games(), 3000);
    EXPECT_EQ(reported, 3000);
    EXPECT_NEAR(sample.margin95().value(), 1.961 * sample.tally.deviation() / std::sqrt(3000), 1e-4);
    EXPECT_NEAR(sample.tally.average(), 6.0892, sample.margin95().value());
    EXPECT_FALSE(playAll(Rules(2), makeFactory("random", Rules(2)), {.seedPerGame = true}).exact);
}

TEST(Tournament, PlaysEveryGameInsideACancelledTaskGroup) {
    const Rules rules(4, Alphabet(6));
    Tally together;
    Tally apart;
    tbb::task_group group;
    group.run_and_wait([&] {
        group.cancel();
        together = playAll(rules, makeFactory("knuth", rules)).tally;
        apart = playAll(rules, makeFactory("monitors", rules), {.seedPerGame = true}).tally;
    });
    EXPECT_EQ(together.total(), 5801);
    EXPECT_EQ(apart.total(), 6063);
}

/// Of the samples that get an interval, the share whose interval holds the true average.
double coverage(const Tally& truth, int games, int samples, Random& random) {
    const std::vector<double> weights(truth.histogram().begin(), truth.histogram().end());
    int given = 0;
    int covered = 0;
    for (int round = 0; round < samples; ++round) {
        TournamentResult sample;
        for (int game = 0; game < games; ++game) {
            sample.tally.add(1 + random.weighted(SmallSet::below(truth.worst()), weights).first);
        }
        if (const std::optional<double> margin = sample.margin95()) {
            ++given;
            covered += static_cast<int>(std::abs(sample.tally.average() - truth.average()) <= *margin);
        }
    }
    return given > 0 ? static_cast<double>(covered) / given : 1;
}

TEST(Interval, CoversTheTrueAverage) {
    constexpr int kSamples = 2000;
    const double chance = 3 * std::sqrt(0.95 * 0.05 / kSamples);
    Random random(1);
    for (const auto& [strategy, rules] : {std::pair{"monitors", Rules(1)},
                                          {"monitors", Rules(4)},
                                          {"knuth", Rules(4, Alphabet(6))},
                                          {"knuth", Rules(5, Alphabet(4))}}) {
        const Tally truth = playAll(rules, makeFactory(strategy, rules)).tally;
        for (const int games : {3, 5, 10, 20, 50, 100}) {
            EXPECT_GT(coverage(truth, games, kSamples, random), 0.95 - chance)
                << games << " games of " << strategy << ' ' << describe(rules);
        }
    }
}

TEST(Interval, IsNotGivenWhereGamesCannotShowHowTheyVary) {
    TournamentResult sample;
    sample.tally.add(6, 3);
    sample.tally.add(7, 6);
    EXPECT_FALSE(sample.margin95());
    sample.tally.add(7);
    EXPECT_TRUE(sample.margin95());
    sample.tally = {};
    sample.tally.add(6, 50);
    EXPECT_FALSE(sample.margin95());
}

TEST(Tournament, NamesTheLowestOfTheHardestSecrets) {
    const Rules rules(4, Alphabet(6));
    const GeneratorFactory factory = makeFactory("parts", rules);
    const TournamentResult result = playAll(rules, factory);
    std::vector<Code> hardest = rules.secrets().list();
    const auto generator = factory(0);
    std::erase_if(hardest, [&](const Code& secret) { return playSecret(*generator, secret).size() < 6; });
    ASSERT_GT(hardest.size(), 5U);
    hardest.resize(5);
    EXPECT_EQ(result.hardest, hardest);
    EXPECT_EQ(playAll(rules, factory, {.shuffleSeed = 1}).hardest, hardest);
}

TEST(Tournament, ShuffledGamesAreExactOnlyIfTheyFormOneTree) {
    const Rules rules(3, Alphabet(5));
    const GeneratorFactory factory = makeFactory("monitors", rules);
    const TournamentResult shuffled = playAll(rules, factory, {.keepTree = true, .shuffleSeed = 1});
    EXPECT_TRUE(shuffled.exact);
    EXPECT_EQ(shuffled.tree, playAll(rules, factory, {.keepTree = true}).tree);
    EXPECT_FALSE(playAll(rules, makeFactory("random", rules), {.shuffleSeed = 1}).exact);
    const TournamentResult sample = playSample(rules, factory, 50, 7, {.shuffleSeed = 1});
    EXPECT_FALSE(sample.exact);
    EXPECT_EQ(sample.tally, playSample(rules, factory, 50, 7).tally);
}

TEST(Tournament, AFoulNamesItsGame) {
    const Rules rules(1);
    EXPECT_EQ(playAll(rules, makeFactory("monitors", rules), {.maxGuesses = 10}).tally.worst(), 10);
    try {
        (void)playAll(rules, makeFactory("monitors", rules), {.shuffleSeed = 1, .maxGuesses = 9});
        ADD_FAILURE() << "the last secret takes 10 guesses";
    } catch (const Foul& foul) {
        EXPECT_EQ(foul.secret, codeOf("9"));
        EXPECT_EQ(foul.turns.size(), 9U);
    }
}

TEST(Optimum, ComesFromABookOrAProofOrIsUnknown) {
    const std::stop_source stopped;
    stopped.request_stop();
    EXPECT_EQ(knownOptimum(Rules(4, Alphabet(6)), {}, stopped.get_token()), 5625.0 / 1296);
    EXPECT_EQ(knownOptimum(Rules(4, Alphabet(4)), {}, {}), 905.0 / 256);
    EXPECT_EQ(knownOptimum(Rules(4, Alphabet(7)), {}, stopped.get_token()), std::nullopt);
    EXPECT_EQ(knownOptimum(Rules(8), {}, {}), std::nullopt);
    EXPECT_EQ(knownOptimum(Rules(5, Alphabet(8)), {}, {}), std::nullopt);  // its book is not proven
}

TEST(Tournament, StartsFromClues) {
    const Rules rules(4, Alphabet(6));
    const TournamentOptions options{.clues = {{codeOf("0011"), {0, 3}}}};
    EXPECT_EQ(playAll(rules, makeFactory("knuth", rules), options).tally.games(), 16);
}

TEST(Tournament, RefusesTooManyGamesAndHeedsAStop) {
    EXPECT_THROW((void)playAll(Rules(9), makeFactory("monitors", Rules(9))), InputError);
    const std::stop_source source;
    source.request_stop();
    EXPECT_THROW(
        (void)playSample(Rules(), makeFactory("monitors", Rules()), 100, 1, {.stop = source.get_token()}),
        Stopped);
}

class Stubborn : public Generator {
public:
    using Generator::Generator;

private:
    std::optional<Code> chooseGuess() override { return codeOf("0123"); }
};

TEST(Referee, EndsTheGameOfAGeneratorThatRepeatsItself) {
    Stubborn generator{Rules()};
    EXPECT_THROW(playSecret(generator, codeOf("4567")), std::logic_error);
    EXPECT_THROW((void)playAll(Rules(), [](std::uint64_t) { return std::make_unique<Stubborn>(Rules()); }),
                 std::logic_error);
}

TEST(Referee, LetsTheScorerAmendAndLeave) {
    const auto generator = makeFactory("monitors", Rules())(0);
    std::vector<Reply> replies{Leave{}, Amend{{{codeOf("0123"), {3, 0}}}}, Score{0, 0}};
    std::vector<std::optional<Code>> guesses;
    EXPECT_FALSE(playGame(*generator, [&](const std::optional<Code>& guess) {
        guesses.push_back(guess);
        return replies[replies.size() - guesses.size()];
    }));
    EXPECT_EQ(guesses, (std::vector<std::optional<Code>>{codeOf("0123"), codeOf("4567"), codeOf("0124")}));
}

}  // namespace
}  // namespace bullcow::test
