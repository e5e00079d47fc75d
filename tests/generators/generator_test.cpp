#include <stdexcept>

#include "bullcow/game/errors.h"
#include "bullcow/generators/monitors_generator.h"
#include "bullcow/generators/strategies.h"
#include "bullcow/referee/referee.h"
#include "support/games.h"

namespace bullcow::test {
namespace {

/// Sorts as the Monitors' order does.
std::vector<int> rankOf(const Code& code) {
    std::vector<int> rank;
    for (const Symbol* symbol = code.begin(); symbol != code.end(); ++symbol) {
        rank.push_back(*symbol + (std::find(code.begin(), symbol, *symbol) != symbol ? kMaxSymbols : 0));
    }
    return rank;
}

std::optional<Code> plainFirst(const Rules& rules, std::span<const Clue> clues) {
    const std::vector<Code> candidates = plainCandidates(rules, clues);
    return candidates.empty() ? std::nullopt : std::optional(std::ranges::min(candidates, {}, rankOf));
}

/// Tells, retracts and asks at random, with foreign guesses, false scores, partial scores and facts.
void wander(Generator& generator, int steps, Random random,
            const std::function<void(const std::optional<Code>&)>& check) {
    const Rules& rules = generator.rules();
    const Code secret = rules.secrets().draw(random);
    const auto scoreFor = [&](const Code& guess) {
        return rules.score(random.below(6) == 0 ? anyCode(rules, random) : secret, guess);
    };
    std::vector<Clue> clues;
    std::optional<Code> pending;
    for (int step = 0; step < steps; ++step) {
        const int action = random.below(9);
        if (action == 8) {
            clues.push_back(anyClueAbout(rules, secret, random));
            generator.tell(clues.back());
            pending.reset();
        } else if (action < 3) {
            pending = generator.nextGuess();
            SCOPED_TRACE(describe(rules, clues));
            check(pending);
        } else if (action < 6 && (pending || action == 3)) {
            const Code guess = action == 3 ? anyCode(rules, random) : *pending;
            clues.push_back({.guess = guess, .score = scoreFor(guess)});
            action == 3 ? generator.tellScore(guess, clues.back().score)
                        : generator.tellScore(clues.back().score);
            pending.reset();
        } else if (action >= 6 && !clues.empty()) {
            generator.retractScore();
            pending = clues.back().isFact() ? std::nullopt : std::optional(clues.back().guess);
            clues.pop_back();
        }
        ASSERT_EQ(generator.clues(), clues);
    }
}

TEST(MonitorsGenerator, AgreesWithAPlainFilterUnderEveryRuleAndTarget) {
    Random random(1);
    for (int round = 0; round < 6 * kVariants; ++round) {
        const Rules all = randomRules(round % kVariants, 800, random);
        const Rules rules = round < kVariants ? withRandomWords(all, 100, random) : all;
        onEveryTarget([&] {
            MonitorsGenerator generator(rules);
            wander(generator, 40, Random(round),
                   [&](const auto& guess) { EXPECT_EQ(guess, plainFirst(rules, generator.clues())); });
        });
    }
}

TEST(MonitorsGenerator, KeepsItsOrderWhereItLooksAhead) {
    const Rules rules(21, Alphabet(2));  // just large enough
    Random random(2);
    const Code secret = rules.secrets().draw(random);
    std::vector<Clue> clues = cluesAbout(rules, secret, 3, random);
    std::vector<Code> candidates;
    rules.secrets().forEach([&](const Code& code) {
        if (rules.fits(code, clues)) {
            candidates.push_back(code);
        }
    });
    MonitorsGenerator generator(rules);
    generator.setClues(clues);
    EXPECT_TRUE(playGame(generator, [&](const std::optional<Code>& guess) {
        std::erase_if(candidates, [&](const Code& code) { return !rules.fits(code, generator.clues()); });
        EXPECT_EQ(guess, std::ranges::min(candidates, {}, rankOf));
        return rules.score(secret, guess.value());
    }));
}

TEST(MonitorsGenerator, HoldsMoreCluesThanAVectorHasLanes) {
    const Rules rules(4, Alphabet(6));
    Random random(3);
    const Code secret = rules.secrets().draw(random);
    const std::vector<Clue> repeats(70, cluesAbout(rules, secret, 1, random).front());
    onEveryTarget([&] {
        MonitorsGenerator generator(rules);
        generator.setClues(repeats);
        generator.tellScore(codeOf("5544"), rules.score(secret, codeOf("5544")));
        EXPECT_EQ(generator.nextGuess(), plainFirst(rules, generator.clues()));
    });
}

TEST(EveryStrategy, DependsOnItsCluesAloneAndGivesUpOnlyWhenNothingFits) {
    Random random(4);
    for (const StrategyInfo& strategy : strategies()) {
        for (int variant = 0; variant < 2 * kVariants; ++variant) {
            SCOPED_TRACE(strategy.name);
            const Rules all = randomRules(variant % kVariants, 150, random);
            const Rules rules = variant < kVariants ? all : withRandomWords(all, 40, random);
            const bool consistent = random.below(3) == 0;
            const GeneratorFactory factory =
                makeFactory(strategy.name, rules, {.consistent = consistent, .seed = 7});
            const auto generator = factory(0);
            wander(*generator, 20, Random(variant), [&](const std::optional<Code>& guess) {
                const auto fresh = factory(0);
                fresh->setClues(generator->clues());
                EXPECT_EQ(guess, fresh->nextGuess());
                EXPECT_EQ(guess.has_value(), !plainCandidates(rules, generator->clues()).empty());
                EXPECT_TRUE(!guess || (consistent ? rules.fits(*guess, generator->clues())
                                                  : rules.guesses().contains(*guess)));
            });
        }
    }
}

TEST(Generator, RefusesCallsOutOfOrder) {
    MonitorsGenerator generator{Rules()};
    EXPECT_THROW(generator.tellScore({0, 0}), std::logic_error);
    EXPECT_THROW(generator.retractScore(), std::logic_error);
    EXPECT_EQ(generator.nextGuess(), codeOf("0123"));
    EXPECT_THROW(generator.tellScore({3, 2}), InputError);
    EXPECT_THROW(generator.tellScore(codeOf("012"), {0, 0}), InputError);
    generator.tellScore({0, 0});
    EXPECT_THROW(generator.tellScore({0, 0}), std::logic_error);
    EXPECT_EQ(generator.nextGuess(), codeOf("4567"));
}

TEST(Generator, IsUnchangedByAStop) {
    for (const StrategyInfo& strategy : strategies()) {
        std::stop_source source;
        const auto generator =
            makeFactory(strategy.name, Rules(4, Alphabet(7)), {.stop = source.get_token()})(0);
        generator->tellScore(codeOf("0123"), {1, 1});
        source.request_stop();
        EXPECT_THROW(generator->nextGuess(), Stopped) << strategy.name;
        EXPECT_EQ(generator->clues().size(), 1);
    }
}

TEST(Strategies, RefuseWhatTheyCannotPlay) {
    EXPECT_THROW((void)findStrategy("fastest"), InputError);
    EXPECT_EQ(findStrategy("Knuth").name, "knuth");
    EXPECT_THROW((void)makeFactory("entropy", Rules(7)), InputError);
    EXPECT_THROW(
        (void)makeFactory("knuth", Rules(4, Alphabet(), {.distinct = true}), {.opening = codeOf("1122")}),
        InputError);
    EXPECT_EQ(defaultStrategy(Rules(10)), "monitors");
    EXPECT_EQ(defaultStrategy(Rules(20)), "best");
    EXPECT_EQ(defaultStrategy(Rules(32, Alphabet(2))), "best");
}

TEST(Strategies, AnOpeningDoesNotMoveThePointToResumeFrom) {
    const auto generator = makeFactory("monitors", Rules(), {.opening = codeOf("9876")})(0);
    EXPECT_EQ(generator->nextGuess(), codeOf("9876"));
    generator->tellScore({0, 0});
    EXPECT_EQ(generator->nextGuess(), codeOf("0123"));
}

TEST(Strategies, AFactIsNoTurn) {
    const Clue fact = Clue::fact(Clue::Kind::Without, codeOf("0123"));
    const auto opened = makeFactory("monitors", Rules(), {.opening = codeOf("0199")})(0);
    opened->tell(fact);
    EXPECT_EQ(opened->nextGuess(), codeOf("0199"));
    opened->tell(Clue::fact(Clue::Kind::With, codeOf("1")));
    EXPECT_EQ(opened->nextGuess(), std::nullopt);

    // The book of this game starts with 0123, which would tell nothing now.
    const auto best = makeFactory("best", Rules(4, Alphabet(), {.distinct = true}))(0);
    best->tell(fact);
    EXPECT_NE(best->nextGuess(), codeOf("0123"));
}

TEST(Strategies, BestTakesOverOffAStoredTree) {
    const Rules rules(2, Alphabet(4));
    const StrategyTree tree{.guess = codeOf("33"),
                            .next = {{.score = {0, 0}, .tree = {.guess = codeOf("22"), .next = {}}}}};
    const auto generator = makeFactory({.rules = rules, .clues = {}, .tree = tree})(0);
    const std::vector<Clue> turns = playSecret(*generator, codeOf("10"));
    EXPECT_EQ(turns.at(0).guess, codeOf("33"));
    EXPECT_EQ(turns.at(1).guess, codeOf("22"));
    EXPECT_EQ(turns.back().guess, codeOf("10"));
}

}  // namespace
}  // namespace bullcow::test
