
#include <algorithm>
#include <cstdlib>
#include <functional>

#include "bullcow/analysis/causes.h"

namespace bullcow {
namespace {

// These rates are assumptions, not counts from real games. A higher rate of mix-ups shows true ones
// more often, and false ones too. slipReport measures both.
constexpr double kSlipsPerRow = 0.05;
constexpr double kFalseFacts = 0.01;
constexpr double kMixUpsPerGame = 0.008;
constexpr double kBothRulesMissed = 0.25;    // as a share of that
constexpr double kRuleMissedIfBroken = 0.2;  // when a guess breaks that very rule
constexpr double kSlipsAboutAWin = 0.02;     // as a share of other slips: people notice a win

// An explanation is shown if it is at least this likely beside the first one. Showing more would
// name the true one more often, among more false leads. Tuned by slipReport.
constexpr double kWorthShowing = 0.2;
constexpr std::size_t kMostShown = 4;

// Each step of distance makes a slip three times as rare. People overlook more than they invent.
double rateOfSlip(Score told, Score right) {
    double rate = (2 * told.bulls) + told.cows < (2 * right.bulls) + right.cows ? 2 : 1;
    for (int distance = slipDistance(told, right); distance > 0; --distance) {
        rate /= 3;
    }
    return rate;
}

}  // namespace

// Overlooking a cow, or taking a bull for one, is the commonest slip. Swapping the numbers, or
// telling their total, comes next.
int slipDistance(Score told, Score right) {
    const int miscounted =
        std::abs(told.bulls - right.bulls) + std::abs((told.bulls + told.cows) - (right.bulls + right.cows));
    const bool muddled =
        told == Score{right.cows, right.bulls} || told == Score{right.bulls, right.bulls + right.cows};
    return muddled ? std::min(2 * miscounted, 3) : 2 * miscounted;
}

double likelihoodOfSlip(const Rules& rules, const Clue& told, std::span<const Score> tellable, Score right,
                        std::uint64_t codes) {
    const double share = static_cast<double>(codes) / rules.secrets().size();
    if (told.isFact()) {
        return kFalseFacts * share;
    }
    double anySlip = 0;
    for (const Score wrong : tellable) {
        anySlip += wrong == right ? 0 : rateOfSlip(wrong, right);
    }
    const bool aboutAWin = told.score == rules.winningScore() || right == rules.winningScore();
    return kSlipsPerRow * (aboutAWin ? kSlipsAboutAWin : 1) * rateOfSlip(told.score, right) / anySlip * share;
}

double likelihoodOfMixUp(MixUp mixUp, const Rules& rules, const Reading& meant, std::uint64_t codes) {
    const bool broken = std::ranges::any_of(meant.clues, [&](const Clue& clue) {
        return !clue.isFact() && !rules.guesses().contains(clue.guess) &&
               meant.rules.guesses().contains(clue.guess);
    });
    return (broken ? kRuleMissedIfBroken : kMixUpsPerGame) *
           (mixUp == MixUp::RepeatsAndLeadingZero ? kBothRulesMissed : 1) * static_cast<double>(codes) /
           meant.rules.secrets().size();
}

std::size_t rankExplanations(std::span<Explanation> explanations) {
    std::ranges::stable_sort(explanations, std::greater(), &Explanation::chance);
    double sum = 0;
    for (const Explanation& explanation : explanations) {
        sum += explanation.chance;
    }
    std::size_t worthShowing = 0;
    for (Explanation& explanation : explanations) {
        explanation.chance /= sum;
        worthShowing +=
            static_cast<std::size_t>(explanation.chance >= kWorthShowing * explanations[0].chance);
    }
    return std::min(worthShowing, kMostShown);
}

}  // namespace bullcow
