#include "bullcow/analysis/advice.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "bullcow/generators/factories.h"
#include "bullcow/heuristics/measures.h"
#include "bullcow/heuristics/one_step.h"
#include "bullcow/search/look_ahead.h"
#include "bullcow/work/parallel.h"

namespace bullcow {
namespace {

RankedGuess describe(const RankedSplit& split, std::size_t candidates) {
    std::vector<std::uint32_t> sizes = split.sizes;
    if (split.candidate) {
        sizes.push_back(1);
    }
    RankedGuess ranked{.guess = split.guess,
                       .candidate = split.candidate,
                       .worstCase = sizes.front(),
                       .parts = static_cast<int>(sizes.size())};
    for (const double size : sizes) {
        const double share = size / static_cast<double>(candidates);
        ranked.expectedSize += share * size;
        ranked.bits += share * std::log2(1 / share);
    }
    return ranked;
}

Cost totalByEntropy(const ListedGame& game, const Candidates& candidates, const PartCost& entropy,
                    const std::stop_token& stop) {
    Cost total = std::ssize(candidates);
    for (const auto& [score, part] :
         game.losingParts(candidates, cheapestGuess(game, candidates, entropy, {.stop = stop}))) {
        total += totalByEntropy(game, part, entropy, stop);
    }
    return total;
}

/// The total that play achieves after a guess, that guess included: with a look ahead in each
/// part where the position is small enough, and otherwise as `entropy` plays.
Outlook outlookAfter(const ListedGame& game, const Candidates& candidates, const Code& guess,
                     const std::stop_token& stop) {
    constexpr double kMostScores = 2.5e6;
    constexpr std::int64_t kSteps = 6'000'000;
    constexpr std::int64_t kFewestSteps = 50'000;
    const bool small = static_cast<double>(candidates.size()) * game.rules().guesses().size() <= kMostScores;
    const PartCost entropy = costOf(Measure::Entropy, candidates.size());
    std::vector<Candidates> parts;
    for (auto& [score, part] : game.losingParts(candidates, guess)) {
        parts.push_back(std::move(part));
    }
    std::vector<Outlook> outlooks(parts.size());
    parallelFor(parts.size(), [&](std::size_t index) {
        const Candidates& part = parts[index];
        const std::int64_t steps = kFewestSteps + (kSteps * std::ssize(part) / std::ssize(candidates));
        const std::optional<Outlook> outlook =
            small ? lookAhead(game, part, false, 1, steps, stop) : std::nullopt;
        outlooks[index] =
            outlook ? *outlook : Outlook{.guess = {}, .total = totalByEntropy(game, part, entropy, stop)};
    });
    Outlook sum{.guess = guess, .total = std::ssize(candidates), .optimal = true};
    for (const Outlook& outlook : outlooks) {
        sum.total += outlook.total;
        sum.optimal = sum.optimal && outlook.optimal;
    }
    return sum;
}

}  // namespace

std::vector<RankedGuess> rankGuesses(const Rules& rules, std::span<const Clue> clues,
                                     std::string_view strategy, bool consistent, int count,
                                     const std::stop_token& stop) {
    if (!ListedGame::canList(rules)) {
        return {};
    }
    const ListedGame game(rules);
    const Candidates candidates = game.candidates(clues);
    if (candidates.empty()) {
        return {};
    }
    const PartCost cost = costOf(measureOf(strategy).value_or(Measure::Entropy), candidates.size());
    std::vector<RankedGuess> ranking;
    for (const RankedSplit& split :
         cheapestGuesses(game, candidates, cost, std::max(count, 0), Alike::BySizes,
                         {.consistent = consistent, .stop = stop})) {
        ranking.push_back(describe(split, candidates.size()));
    }
    return ranking;
}

std::optional<GuessCost> costOfGuess(const Rules& rules, std::span<const Clue> clues, const Code& guess,
                                     const std::stop_token& stop) {
    if (rules.guesses().size() > kMaxLookAheadCodes) {
        return std::nullopt;
    }
    rules.check({.guess = guess, .score = {}});
    const std::unique_ptr<Generator> generator = makeFactory("best", rules, {.stop = stop})(0);
    generator->setClues(clues);
    const std::optional<Code> best = generator->nextGuess();
    if (!best) {
        return std::nullopt;
    }

    // Both guesses get the same look ahead, so that the difference is fair even where it is short.
    const ListedGame game(rules);
    const Candidates candidates = game.candidates(clues);
    const Outlook played = outlookAfter(game, candidates, guess, stop);
    const Outlook advised = guess == best ? played : outlookAfter(game, candidates, *best, stop);
    constexpr std::int64_t kProofSteps = 2'000'000;
    const std::optional<Outlook> proof =
        played.optimal ? lookAhead(game, candidates, false, 1, kProofSteps, stop) : std::nullopt;
    const bool exact = proof && proof->optimal;
    const Outlook& rival = exact && proof->total < advised.total ? *proof : advised;

    // Estimates differ by this much even between guesses that a symmetry makes equal.
    constexpr double kNoise = 0.01;
    const auto games = static_cast<double>(candidates.size());
    const bool rivalWins = static_cast<double>(played.total - rival.total) > (exact ? 0 : kNoise * games);
    const Outlook& better = rivalWins ? rival : played;
    return GuessCost{.best = better.guess,
                     .averageWithBest = static_cast<double>(better.total) / games,
                     .averageWithGuess = static_cast<double>(played.total) / games,
                     .exact = exact};
}

}  // namespace bullcow
