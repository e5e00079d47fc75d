#include "bullcow/monitors/backtracking.h"

#include <gmock/gmock.h>

#include "bullcow/generators/monitors_generator.h"
#include "support/games.h"

namespace bullcow::test {
namespace {

using Step = SearchStep::Kind;
using testing::ElementsAre;

/// Whether one code comes before the other in the Monitors' order.
bool comesBefore(const Code& one, const Code& other) {
    const auto [mine, theirs] = std::ranges::mismatch(one, other);
    const auto rank = [&](Symbol symbol) {
        return std::pair(std::find(one.begin(), mine, symbol) != mine, symbol);
    };
    return mine != one.end() && rank(*mine) < rank(*theirs);
}

/// Clues of all kinds, now and then a false one, sometimes over a word list. Some are taken back.
Monitors anyPosition(int variant, Random& random) {
    const Rules plain = randomRules(variant, 800, random);
    const Rules rules = random.below(4) == 0 ? withRandomWords(plain, 60, random) : plain;
    const Code secret = rules.secrets().draw(random);
    Monitors monitors(rules);
    for (int moves = random.below(10) == 0 ? 120 : random.below(7); moves > 0; --moves) {
        monitors.add(
            anyClueAbout(rules, moves < 7 && random.below(8) == 0 ? anyCode(rules, random) : secret, random));
        if (random.below(4) == 0) {
            monitors.removeLast();
        }
    }
    return monitors;
}

TEST(Backtracking, FindsTheFirstCandidateOfAPlainFilterUnderEveryRuleAndTarget) {
    Random random(1);
    for (int round = 0; round < 60 * kVariants; ++round) {
        const Monitors monitors = anyPosition(round % kVariants, random);
        SCOPED_TRACE(describe(monitors.rules(), monitors.clues()));
        std::vector<Code> candidates = plainCandidates(monitors.rules(), monitors.clues());
        std::ranges::sort(candidates, comesBefore);
        const Code from = monitors.rules().secrets().draw(random);
        const auto firstFrom = [&](auto found) {
            return found == candidates.end() ? std::nullopt : std::optional(*found);
        };
        onEveryTarget([&] {
            EXPECT_EQ(backtrack(monitors), firstFrom(candidates.begin()));
            EXPECT_EQ(backtrack(monitors, {.from = &from}),
                      firstFrom(std::ranges::lower_bound(candidates, from, comesBefore)));
        });
    }
}

TEST(Backtracking, AsksTheLookAheadOnlyInItsPlaces) {
    const Monitors monitors{Rules(3)};
    Observer observer(monitors, 1);
    const auto noZero = [](const Code& code, int filled) { return code[filled - 1] != 0; };
    EXPECT_EQ(backtrack(monitors, {.lookAheadPlaces = 2, .canBeCompleted = noZero, .observer = &observer}),
              codeOf("120"));
    EXPECT_EQ(observer.steps().at(0).kind, Step::LookAhead);
    EXPECT_EQ(observer.steps().size(), 1);
    EXPECT_EQ(observer.stepCount(), 5);
}

/// Plays the steps as a reader would, and returns the picks that stand at the end.
Code replay(const Monitors& monitors, const std::vector<SearchStep>& steps) {
    const std::vector<Code> candidates = plainCandidates(monitors.rules(), monitors.clues());
    std::vector<int> left;
    for (const Requirement& requirement : monitors.requirements()) {
        left.push_back(requirement.count);
    }
    std::vector<Symbol> picks;
    for (const SearchStep& step : steps) {
        if (step.kind == Step::StepBack) {
            EXPECT_EQ(step.symbol, picks.back());
            picks.pop_back();
        }
        EXPECT_EQ(step.place, picks.size());
        picks.push_back(step.symbol);
        const auto startsSo = [&](const Code& code) {
            return std::equal(picks.begin(), picks.end(), code.begin());
        };
        if (step.kind != Step::Pick) {
            EXPECT_TRUE(std::ranges::none_of(candidates, startsSo));
            picks.pop_back();
        }
        for (const int drawn : step.drawsOn) {
            left[drawn] +=
                static_cast<int>(step.kind == Step::StepBack) - static_cast<int>(step.kind == Step::Pick);
        }
        if (step.kind == Step::UsedUp || step.kind == Step::OutOfReach) {
            EXPECT_EQ(left.at(step.refusedBy) < std::ranges::count(step.drawsOn, step.refusedBy),
                      step.kind == Step::UsedUp);
        }
        EXPECT_EQ(step.left, left);
        EXPECT_TRUE(std::ranges::equal(step.prefix, picks));
    }
    return steps.back().prefix;
}

TEST(Observer, SeesStepsThatAddUpToTheResult) {
    Random random(2);
    for (int round = 0; round < 10 * kVariants; ++round) {
        const Monitors monitors = anyPosition(round % kVariants, random);
        SCOPED_TRACE(describe(monitors.rules(), monitors.clues()));
        Observer observer(monitors, 100'000);
        const std::optional<Code> found = backtrack(monitors, {.observer = &observer});
        EXPECT_EQ(found, backtrack(monitors));
        EXPECT_EQ(observer.stepCount(), observer.steps().size());
        EXPECT_EQ(replay(monitors, observer.steps()), found.value_or(Code()));
    }
}

TEST(Observer, SeesADeadEndAndAStepBack) {
    const std::vector<Clue> clues{{codeOf("012"), {0, 3}}};
    const Monitors monitors(Rules(3, Alphabet(3), {.distinct = true}), clues);
    Observer observer(monitors, 100);
    EXPECT_EQ(backtrack(monitors, {.observer = &observer}), codeOf("120"));
    std::vector<Step> kinds;
    for (const SearchStep& step : observer.steps()) {
        kinds.push_back(step.kind);
    }
    using enum SearchStep::Kind;
    EXPECT_THAT(kinds, ElementsAre(UsedUp, Pick, Pick, UsedUp, DeadEnd, StepBack, Pick, Pick));
}

TEST(Monitors, ShowEachPickWithItsRequirements) {
    MonitorsGenerator generator(Rules(2, Alphabet(3), {.distinct = true}));
    generator.tellScore(codeOf("01"), {0, 1});
    generator.tell(Clue::fact(Clue::Kind::With, {2}));
    EXPECT_EQ(generator.toString(),
              "Requirements (picks that a candidate must make):\n"
              "  01  P1 = 0 placed, M1 = 1 misplaced, A1 = 1 absent\n"
              "  with 2  S2 = 1 shared\n"
              "Monitors (what each pick draws on; x = ruled out):\n"
              "       place 1     place 2\n"
              "  0  x P1          M1\n"
              "  1    M1        x P1\n"
              "  2    A1 S2       A1 S2\n");
}

}  // namespace
}  // namespace bullcow::test
