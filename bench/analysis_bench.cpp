#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "bullcow/analysis/analysis.h"
#include "bullcow/game/random.h"
#include "bullcow/generators/strategies.h"
#include "bullcow/referee/referee.h"

namespace bullcow {
namespace {

using Position = std::vector<Clue>;
using Clock = std::chrono::steady_clock;

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

// The turns of a game that `best` or `monitors` played, without the winning one.
Position playedGame(const Rules& rules, Random& random) {
    const auto generator = makeFactory(defaultStrategy(rules), rules)(0);
    Position turns = playSecret(*generator, rules.secrets().draw(random));
    turns.pop_back();
    return turns;
}

// A game with one false score, up to the turn at which that is known to leave no code.
Position gameWithSlip(const Rules& rules, Random& random) {
    while (true) {
        Position turns = playedGame(rules, random);
        for (int attempt = 0; attempt < 10 && !turns.empty(); ++attempt) {
            Position told = turns;
            const std::vector<Score> scores = rules.scores();
            told[random.below(static_cast<int>(told.size()))].score =
                scores[random.below(static_cast<int>(scores.size()) - 1)];
            if (takeCensus(rules, told, {.stepsToSettle = 0}).count.is(0)) {
                return told;
            }
        }
    }
}

Position halfPlayedGame(const Rules& rules, Random& random) {
    Position turns = playedGame(rules, random);
    turns.resize(std::min<std::size_t>(turns.size(), 1 + random.below(static_cast<int>(turns.size()))));
    return turns;
}

// An iteration is one position, made outside the timed part.
void analyzePositions(benchmark::State& state, const Rules& rules, Position (*make)(const Rules&, Random&)) {
    Random random(1);
    double worst = 0;
    double unsettled = 0;
    while (state.KeepRunning()) {
        const Position clues = make(rules, random);
        const Clock::time_point start = Clock::now();
        const Analysis analysis = analyze(rules, clues);
        const double milliseconds = millisecondsSince(start);
        state.SetIterationTime(milliseconds / 1000);
        worst = std::max(worst, milliseconds);
        if (analysis.diagnosis ? !analysis.diagnosis->unsettledRows.empty()
                               : !analysis.certainties.complete) {
            ++unsettled;
        }
    }
    state.counters["worst_ms"] = worst;
    state.counters["unsettled"] = unsettled;
}

void analyzeHalfPlayed(benchmark::State& state, const Rules& rules) {
    analyzePositions(state, rules, halfPlayedGame);
}

void analyzeSlip(benchmark::State& state, const Rules& rules) {
    analyzePositions(state, rules, gameWithSlip);
}

void analyzeThousandClues(benchmark::State& state, const Rules& rules) {
    analyzePositions(state, rules, [](const Rules& game, Random& random) {
        const Code secret = game.secrets().draw(random);
        Position clues(1000);
        for (Clue& clue : clues) {
            clue.guess = game.guesses().draw(random);
            clue.score = game.score(secret, clue.guess);
        }
        Score& score = clues[random.below(1000)].score;
        score.cows += score.cows > 0 ? -1 : 1;
        return clues;
    });
}

// Clues of one kind, or of all kinds, about one secret or several, some of them told many times.
Position anyClues(const Rules& rules, Random& random) {
    using Kind = Clue::Kind;
    constexpr std::array kCounts{1, 2, 4, 6, 9, 12, 16, 22, 30, 45, 70, 200, 1000, 10'000};
    const int count = kCounts[random.below(kCounts.size())];
    const int different = random.below(6) == 0 ? 1 + random.below(3) : count;
    const int style = rules.variant().bullsOnly ? 0 : random.below(6);
    const Code secret = rules.secrets().draw(random);
    Position clues;
    while (std::ssize(clues) < count) {
        const Code guess = rules.guesses().draw(random);
        const auto kind = static_cast<Kind>(style == 5 ? random.below(4) : style % 4);
        clues.push_back(std::ssize(clues) < different ? Clue::told(kind, guess, rules.score(secret, guess))
                                                      : clues[random.below(different)]);
    }
    for (int slips = random.below(3); slips > 0; --slips) {
        Clue& clue = clues[random.below(count)];
        clue = Clue::told(clue.kind, clue.guess, rules.score(rules.secrets().draw(random), clue.guess));
    }
    return clues;
}

// Target: the worst case stays below a second, which leaves the other one to the advice.
void analyzeAnyClues(benchmark::State& state, const Rules& rules) {
    analyzePositions(state, rules, anyClues);
}

// 16 digits and 22 random clues of 0 to 3 bulls.
void longBullsOnlyPuzzle(benchmark::State& state) {
    const Rules rules(16, Alphabet(), {.bullsOnly = true});
    Random random(1);
    double worstToFirst = 0;
    double worst = 0;
    double settled = 0;
    while (state.KeepRunning()) {
        const Code secret = rules.secrets().draw(random);
        Position clues;
        while (clues.size() < 22) {
            const Code guess = rules.guesses().draw(random);
            if (rules.score(secret, guess).bulls <= 3) {
                clues.push_back({guess, rules.score(secret, guess)});
            }
        }
        const Clock::time_point start = Clock::now();
        std::optional<double> toFirst;
        const Census census =
            analyze(rules, clues, {.onFirstCode = [&](const Code&) { toFirst = millisecondsSince(start); }})
                .census;
        worst = std::max(worst, millisecondsSince(start));
        worstToFirst = std::max(worstToFirst, toFirst.value_or(millisecondsSince(start)));
        settled += static_cast<double>(census.count.exact() || census.codes.size() > 1);
    }
    state.counters["worst_to_first_ms"] = worstToFirst;
    state.counters["worst_ms"] = worst;
    state.counters["settled"] = settled;
}

template <int Positions>
void times(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(Positions)->UseManualTime()->Unit(benchmark::kMillisecond);
}

constexpr Variant kDistinct{.distinct = true};

BENCHMARK_CAPTURE(analyzeHalfPlayed, 4x10, Rules(4))->Apply(times<200>);
BENCHMARK_CAPTURE(analyzeHalfPlayed, 10x10, Rules(10))->Apply(times<20>);
BENCHMARK_CAPTURE(analyzeHalfPlayed, 10_distinct, Rules(10, Alphabet(), kDistinct))->Apply(times<20>);
BENCHMARK_CAPTURE(analyzeSlip, 4x10, Rules(4))->Apply(times<200>);
BENCHMARK_CAPTURE(analyzeSlip, moo, Rules(4, Alphabet(), kDistinct))->Apply(times<200>);
BENCHMARK_CAPTURE(analyzeSlip, mastermind, Rules(4, Alphabet(6)))->Apply(times<200>);
BENCHMARK_CAPTURE(analyzeSlip, 5x8, Rules(5, Alphabet(8)))->Apply(times<200>);
BENCHMARK_CAPTURE(analyzeSlip, 10x10, Rules(10))->Apply(times<20>);
BENCHMARK_CAPTURE(analyzeSlip, 10_distinct, Rules(10, Alphabet(), kDistinct))->Apply(times<20>);
BENCHMARK_CAPTURE(analyzeSlip, 16_distinct, Rules(16, Alphabet(16), kDistinct))->Apply(times<2>);
BENCHMARK_CAPTURE(analyzeSlip, 20x10, Rules(20))->Apply(times<2>);
BENCHMARK_CAPTURE(analyzeSlip, 32x2, Rules(32, Alphabet(2)))->Apply(times<2>);
BENCHMARK_CAPTURE(analyzeSlip, 32x36, Rules(32, Alphabet(36)))->Apply(times<2>);
BENCHMARK_CAPTURE(analyzeThousandClues, 10x10, Rules(10))->Apply(times<3>);
BENCHMARK_CAPTURE(analyzeAnyClues, 7x8, Rules(7, Alphabet(8)))->Apply(times<40>);
BENCHMARK_CAPTURE(analyzeAnyClues, 12x10, Rules(12))->Apply(times<40>);
BENCHMARK_CAPTURE(analyzeAnyClues, 12x36, Rules(12, Alphabet(36)))->Apply(times<40>);
BENCHMARK_CAPTURE(analyzeAnyClues, 12x20_distinct, Rules(12, Alphabet(20), kDistinct))->Apply(times<40>);
BENCHMARK_CAPTURE(analyzeAnyClues, 12x16_bulls, Rules(12, Alphabet(16), {.bullsOnly = true}))
    ->Apply(times<40>);
BENCHMARK(longBullsOnlyPuzzle)->Iterations(10)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bullcow
