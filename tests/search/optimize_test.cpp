#include "bullcow/search/optimize.h"

#include <oneapi/tbb/task_arena.h>

#include "bullcow/game/errors.h"
#include "bullcow/tree/checker.h"
#include "support/games.h"
#include "support/plain_strategies.h"

namespace bullcow::test {
namespace {

Rules mastermind() { return Rules(4, Alphabet(6)); }
Rules distinct(int length, int symbols) { return Rules(length, Alphabet(symbols), {.distinct = true}); }

/// Optimizes, and has the checker confirm what the result says of its tree.
OptimizeResult checked(const Rules& rules, const OptimizeOptions& options = {}) {
    OptimizeResult result = optimize(rules, options);
    EXPECT_EQ(result.tree.has_value(), result.status.total.has_value());
    if (result.tree) {
        const Verdict verdict = checkStrategy({.rules = rules, .clues = options.clues, .tree = *result.tree});
        EXPECT_FALSE(verdict.flaw);
        EXPECT_EQ(verdict.tally.total(), result.status.total);
        EXPECT_EQ(verdict.tally.worst(), result.worst);
        EXPECT_LE(result.worst, options.maxGuesses.value_or(result.worst));
        EXPECT_LE(result.status.lowerBound, result.status.total);
    }
    return result;
}

std::optional<std::uint64_t> provenTotal(const Rules& rules, const OptimizeOptions& options = {}) {
    const OptimizeResult result = checked(rules, options);
    EXPECT_TRUE(result.proven);
    return result.status.total;
}

TEST(Optimize, ProvesThePublishedOptima) {
    EXPECT_EQ(provenTotal(Rules(2, Alphabet(2))), 8);
    EXPECT_EQ(provenTotal(Rules(3, Alphabet(3))), 73);
    EXPECT_EQ(provenTotal(Rules(4, Alphabet(4))), 905);
    EXPECT_EQ(provenTotal(mastermind()), 5625);
    EXPECT_EQ(provenTotal(mastermind(), {.maxGuesses = 5}), 5626);
    EXPECT_EQ(provenTotal(mastermind(), {.objective = Objective::Worst}), 5626);
    EXPECT_EQ(provenTotal(mastermind(), {.maxGuesses = 4}), std::nullopt);
    EXPECT_EQ(provenTotal(mastermind(), {.consistent = true}), 5660);
    EXPECT_EQ(provenTotal(Rules(3)), 5242);
    EXPECT_EQ(provenTotal(distinct(3, 10)), 3575);
    EXPECT_EQ(provenTotal(distinct(4, 8)), 7817);
}

TEST(Optimize, EqualsAnUnprunedSearchUnderEveryRule) {
    Random random(1);
    for (int round = 0; round < 10 * kVariants; ++round) {
        const int clueCount = round < 5 * kVariants ? 0 : 2;
        const Rules rules = randomRules(round % kVariants, clueCount == 0 ? 27 : 130, random);
        OptimizeOptions options{.clues = cluesAbout(rules, rules.secrets().draw(random), clueCount, random),
                                .consistent = random.below(4) == 0};
        SCOPED_TRACE(describe(rules, options.clues));
        const std::vector<Code> candidates = plainCandidates(rules, options.clues);
        if (candidates.size() > (clueCount == 0 ? 27 : 16)) {
            continue;
        }
        PlainOptimum plain(rules, options.consistent);
        const auto plainTotal = [&](int cap) {
            const long total = plain.total(candidates, cap);
            return total < PlainOptimum::kNone ? std::optional<std::uint64_t>(total) : std::nullopt;
        };
        int leastCap = 1;
        while (!plainTotal(leastCap)) {
            ++leastCap;
        }
        EXPECT_EQ(provenTotal(rules, options), plainTotal(100));
        for (int cap = std::max(1, leastCap - 1); cap <= leastCap + 1; ++cap) {
            options.maxGuesses = cap;
            EXPECT_EQ(provenTotal(rules, options), plainTotal(cap)) << "cap " << cap;
        }
        options.objective = Objective::Worst;
        EXPECT_EQ(provenTotal(rules, options), plainTotal(leastCap));
    }
}

TEST(Optimize, TheTreeDoesNotDependOnThreadsTargetOrMemory) {
    for (const std::optional<int> width : {std::optional(3), std::optional<int>()}) {
        const Rules rules = distinct(4, 7);
        const auto tree = tbb::task_arena(1).execute([&] { return optimize(rules, {.width = width}).tree; });
        onEveryTarget([&] { EXPECT_EQ(optimize(rules, {.width = width}).tree, tree); });
        EXPECT_EQ(optimize(rules, {.width = width, .memoBytes = 0}).tree, tree);
    }
}

TEST(Optimize, APassAtAWidthIsNotAProof) {
    const OptimizeResult result = checked(mastermind(), {.width = 2});
    EXPECT_FALSE(result.proven);
    EXPECT_GT(result.status.total, 5625);
    EXPECT_LT(result.status.lowerBound, 5625);
    EXPECT_FALSE(checked(mastermind(), {.maxGuesses = 5, .width = 1}).proven);
}

TEST(Optimize, AWidePassUnderACapDoesNotDependOnTheMemo) {
    const Rules rules(9, Alphabet(2), {.bullsOnly = true});
    EXPECT_EQ(checked(rules, {.maxGuesses = 7, .width = 4}).tree,
              checked(rules, {.maxGuesses = 7, .width = 4, .memoBytes = 20'000}).tree);
}

TEST(Optimize, ResumesFromAStopAtAnyPoint) {
    for (const Objective objective : {Objective::Total, Objective::Worst}) {
        const Rules rules(4, Alphabet(5));
        const std::optional<std::uint64_t> optimum = provenTotal(rules, {.objective = objective});
        std::optional<std::string> saved;
        int runs = 0;
        for (bool proven = false; !proven; ++runs) {
            const std::stop_source source;
            int reports = 0;
            const auto stopSoon = [&](const OptimizeStatus& status) {
                EXPECT_TRUE(objective == Objective::Worst || status.lowerBound <= optimum);
                if (++reports > 8 + (4 * runs)) {
                    source.request_stop();
                }
            };
            const OptimizeResult result =
                checked(rules, {.objective = objective,
                                .stop = source.get_token(),
                                .progress = stopSoon,
                                .resumeFrom = saved,
                                .checkpoint = [&](std::string_view bytes) { saved = bytes; }});
            proven = result.proven;
            EXPECT_TRUE(!proven || result.status.total == optimum);
        }
        EXPECT_GT(runs, 2);
    }
}

TEST(Optimize, RefusesADamagedOrForeignCheckpoint) {
    const Rules rules(3, Alphabet(3));
    std::string saved;
    EXPECT_EQ(provenTotal(rules, {.checkpoint = [&](std::string_view bytes) { saved = bytes; }}), 73);
    EXPECT_EQ(provenTotal(rules, {.resumeFrom = saved}), 73);
    EXPECT_THROW((void)optimize(Rules(3, Alphabet(4)), {.resumeFrom = saved}), InputError);
    EXPECT_THROW((void)optimize(rules, {.maxGuesses = 9, .resumeFrom = saved}), InputError);
    for (std::size_t byte = 0; byte < saved.size(); ++byte) {
        std::string flipped = saved;
        flipped[byte] ^= 1;
        EXPECT_THROW((void)optimize(rules, {.resumeFrom = flipped}), InputError);
        EXPECT_THROW((void)optimize(rules, {.resumeFrom = saved.substr(0, byte)}), InputError);
    }
}

TEST(Optimize, SaysWhenNothingFitsOrTheGameIsTooLarge) {
    EXPECT_EQ(provenTotal(mastermind(), {.clues = {{codeOf("0011"), {0, 0}}, {codeOf("0000"), {1, 0}}}}),
              std::nullopt);
    EXPECT_THROW((void)optimize(Rules(6)), InputError);
}

}  // namespace
}  // namespace bullcow::test
