#pragma once

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>

#include "bullcow/search/proof/scheduler.h"
#include "bullcow/tree/checker.h"
#include "support/games.h"

namespace bullcow::test {

/// Thresholds so low that a game of a few dozen codes takes the paths of a large one.
inline constexpr SearchTuning kEveryPath{.memoFrom = 3,
                                         .relabelFrom = 5,
                                         .symmetryFrom = 3,
                                         .lowLimitsUpTo = 6,
                                         .narrowingFrom = 3,
                                         .mostStoredScores = 300,
                                         .leastJobSteps = 10,
                                         .mostJobSteps = 150,
                                         .forecastFrom = 0};

/// On more threads than the machine may have cores, so that they interrupt each other.
template <class Body>
auto onFourThreads(const Body& body) {
    const tbb::global_control four(tbb::global_control::max_allowed_parallelism, 4);
    return tbb::task_arena(4).execute(body);
}

/// Has the checker confirm what a result says of its tree.
inline void checkTree(const Rules& rules, const OptimizeOptions& options, const OptimizeResult& result) {
    EXPECT_EQ(result.tree.has_value(), result.status.total.has_value());
    if (result.tree) {
        const Verdict verdict = checkStrategy({.rules = rules, .clues = options.clues, .tree = *result.tree});
        EXPECT_FALSE(verdict.flaw);
        EXPECT_EQ(verdict.tally.total(), result.status.total);
        EXPECT_EQ(verdict.tally.worst(), result.worst);
        EXPECT_LE(result.worst, options.maxGuesses.value_or(result.worst));
        EXPECT_LE(result.status.lowerBound, result.status.total);
    }
}

inline OptimizeResult checked(const Rules& rules, const OptimizeOptions& options = {},
                              const std::optional<SearchTuning>& tuning = {}) {
    const ListedGame game(rules);
    OptimizeResult result = tuning ? runSchedule(game, game.candidates(options.clues), options, *tuning)
                                   : optimize(rules, options);
    checkTree(rules, options, result);
    return result;
}

inline std::optional<std::uint64_t> provenTotal(const Rules& rules, const OptimizeOptions& options = {},
                                                const std::optional<SearchTuning>& tuning = {}) {
    const OptimizeResult result = checked(rules, options, tuning);
    EXPECT_TRUE(result.proven);
    return result.status.total;
}

}  // namespace bullcow::test
