// How well the slip report names what went wrong, in simulated games. The simulated person is a
// model of our own, not data from real players, and shares no numbers with analysis/likelihood.cpp.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "bullcow/analysis/diagnosis.h"
#include "bullcow/generators/strategies.h"

namespace bullcow {
namespace {

using Scorer = std::function<Score(const Code& guess, std::size_t row)>;

/// The clues up to the turn at which no code fits. Empty if the game ends in another way.
std::optional<std::vector<Clue>> playUntilNothingFits(Generator& generator, const Scorer& scorer) {
    const Rules& rules = generator.rules();
    generator.setClues({});
    while (const std::optional<Code> guess = generator.nextGuess()) {
        const Score score = scorer(*guess, generator.clues().size());
        if (score == rules.winningScore() || score.bulls + score.cows > rules.length()) {
            return std::nullopt;
        }
        generator.tellScore(score);
    }
    return generator.clues();
}

Score ordinarySlip(const Rules& rules, Score right, Random& random) {
    const auto [bulls, cows] = right;
    const std::array<Score, 6> slips{{{bulls, cows - 1},      // overlooks a cow
                                      {bulls - 1, cows + 1},  // takes a bull for a cow
                                      {bulls, cows + 1},      // counts a cow too many
                                      {bulls + 1, cows - 1},  // takes a cow for a bull
                                      {bulls - 1, cows},      // overlooks a bull
                                      {cows, bulls}}};        // swaps the numbers
    constexpr std::array kWeights{35, 20, 15, 10, 10, 10};
    const Score told = slips[random.weighted(SmallSet::below(slips.size()), kWeights).first];
    return right != rules.winningScore() && rules.isPossible(told) ? told : right;
}

std::span<const Explanation> shownBy(const Diagnosis& diagnosis) {
    return std::span(diagnosis.explanations).first(diagnosis.likely);
}

void add(benchmark::State& state, const char* name, double value) {
    state.counters[name].value += value;
    state.counters[name].flags = benchmark::Counter::kAvgIterations;
}

// One score is wrong. The counters are means over the games.
void slipReport(benchmark::State& state, const Rules& rules) {
    Random random(1);
    const auto generator = makeFactory("monitors", rules)(0);
    for ([[maybe_unused]] auto iteration : state) {
        std::optional<std::vector<Clue>> clues;
        Code secret;
        std::size_t row = 0;
        while (!clues) {
            secret = rules.secrets().draw(random);
            row = random.below(2 * rules.length());
            clues = playUntilNothingFits(*generator, [&](const Code& guess, std::size_t turn) {
                const Score right = rules.score(secret, guess);
                return turn == row ? ordinarySlip(rules, right, random) : right;
            });
        }
        const Diagnosis diagnosis = diagnose(rules, *clues);
        const auto shows = [&](const auto& holds) {
            return std::ranges::any_of(shownBy(diagnosis), holds) ? 1 : 0;
        };
        const Score right = rules.score(secret, (*clues)[row].guess);
        add(state, "row_first", diagnosis.suspects.at(0).row == row ? 1 : 0);
        add(state, "row_shown",
            shows([&](const Explanation& shown) { return !shown.mixUp && shown.row == row; }));
        add(state, "score_shown",
            shows([&](const Explanation& shown) { return shown.row == row && shown.score == right; }));
        add(state, "false_mix_up", shows([](const Explanation& shown) { return shown.mixUp.has_value(); }));
        add(state, "shown", static_cast<double>(shownBy(diagnosis).size()));
    }
}

Score scoreUnder(MixUp mixUp, const Code& secret, const Code& guess) {
    const auto [bulls, cows] = scoreOf(secret, guess);
    const auto anywhere =
        std::ranges::count_if(guess, [&](Symbol symbol) { return symbolsOf(secret).contains(symbol); });
    switch (mixUp) {
        case MixUp::Swapped:
            return secret == guess ? Score{bulls, cows} : Score{cows, bulls};
        case MixUp::SecondIsTotal:
            return {bulls, bulls + cows};
        case MixUp::CowsPerPlace:
            return {bulls, static_cast<int>(anywhere) - bulls};
        default:
            return {bulls, cows};
    }
}

// The whole game is misunderstood. The secret may repeat symbols, whatever the rules say.
void mixUpReport(benchmark::State& state, const Rules& rules, MixUp mixUp) {
    Random random(1);
    const Rules meant = mixUp == MixUp::Repeats ? Rules(rules.length(), rules.alphabet()) : rules;
    const auto generator = makeFactory("monitors", rules)(0);
    for ([[maybe_unused]] auto iteration : state) {
        std::optional<std::vector<Clue>> clues;
        while (!clues) {
            const Code secret = meant.secrets().draw(random);
            clues = playUntilNothingFits(
                *generator, [&](const Code& guess, std::size_t) { return scoreUnder(mixUp, secret, guess); });
        }
        const Diagnosis diagnosis = diagnose(rules, *clues);
        add(state, "mix_up_shown",
            static_cast<double>(std::ranges::count(shownBy(diagnosis), mixUp, &Explanation::mixUp)));
    }
}

const Rules kMoo(4, Alphabet(), {.distinct = true});
const Rules kMastermind(4, Alphabet(6));

BENCHMARK_CAPTURE(slipReport, moo, kMoo)->Iterations(2000);
BENCHMARK_CAPTURE(slipReport, mastermind, kMastermind)->Iterations(2000);
BENCHMARK_CAPTURE(slipReport, 4x10, Rules(4))->Iterations(2000);
BENCHMARK_CAPTURE(slipReport, 5x8, Rules(5, Alphabet(8)))->Iterations(2000);
BENCHMARK_CAPTURE(mixUpReport, moo_repeats, kMoo, MixUp::Repeats)->Iterations(1000);
BENCHMARK_CAPTURE(mixUpReport, moo_swapped, kMoo, MixUp::Swapped)->Iterations(1000);
BENCHMARK_CAPTURE(mixUpReport, moo_total, kMoo, MixUp::SecondIsTotal)->Iterations(1000);
BENCHMARK_CAPTURE(mixUpReport, mastermind_per_place, kMastermind, MixUp::CowsPerPlace)->Iterations(1000);

}  // namespace
}  // namespace bullcow
