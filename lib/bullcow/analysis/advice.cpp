#include "bullcow/analysis/advice.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <tuple>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/generators/factories.h"
#include "bullcow/heuristics/measures.h"
#include "bullcow/heuristics/one_step.h"
#include "bullcow/listed/symmetry.h"
#include "bullcow/search/look_ahead.h"
#include "bullcow/work/parallel.h"

namespace bullcow {
namespace {

// Work is counted in the scores of a vector scan, of which a core does some 5e9 a second. These
// trade waiting for complete advice; bench/answers_bench.cpp shows the slowest positions.
constexpr double kRankingWork = 2.5e9;
constexpr double kQuickCostWork = 6e9;
constexpr double kThoroughCostWork = 1.4e10;
constexpr double kWorkOfStep = 150;  // of a look ahead

/// The work of scoring one secret against one guess.
double workOfScore(const ListedGame& game) {
    constexpr double kWithoutVectors = 30;
    constexpr double kUsualLength = 6;
    return std::max(1.0, game.rules().length() / kUsualLength) *
           (game.index().fitsInLane() ? 1 : kWithoutVectors);
}

/// The candidates, or none if so many clues leave so many codes that the effort does not cover them.
Candidates candidatesIfQuick(const ListedGame& game, std::span<const Clue> clues,
                             const RankingOptions& options) {
    constexpr std::size_t kMostChecks = 12'000'000;  // each of one code against one clue
    Candidates candidates = game.candidates({});
    std::size_t checks = 0;
    for (const Clue& clue : std::set<Clue>(clues.begin(), clues.end())) {
        game.rules().check(clue);
        checks += candidates.size();
        if (options.stop.stop_requested() || (options.effort == Effort::Quick && checks > kMostChecks)) {
            return {};
        }
        candidates = game.agreeing(std::move(candidates), clue);
    }
    return candidates;
}

/// So many of the candidates, drawn at random, in their order.
Candidates sampleOf(const Candidates& candidates, int size) {
    Random random(0);
    Candidates sample;
    auto left = static_cast<int>(candidates.size());
    for (const std::uint32_t id : candidates) {
        if (random.below(left--) < size - std::ssize(sample)) {
            sample.push_back(id);
        }
    }
    return sample;
}

/// Chooses on a sample more guesses than are wanted, and ranks those on all the candidates.
std::vector<RankedSplit> rankOnSample(const ListedGame& game, const Candidates& candidates, int sampleSize,
                                      const PartCost& cost, std::size_t count,
                                      const OneStepOptions& options) {
    constexpr std::size_t kSpare = 20;
    std::vector<RankedSplit> splits = cheapestGuesses(game, sampleOf(candidates, sampleSize), cost,
                                                      count + kSpare, Alike::BySizes, options);
    parallelFor(splits.size(), [&](std::size_t index) {
        throwIfStopped(options.stop);
        RankedSplit split{.guess = splits[index].guess};
        for (const auto& [score, part] : game.losingParts(candidates, split.guess)) {
            split.sizes.push_back(static_cast<std::uint32_t>(part.size()));
            split.cost = cost.combine(split.cost, cost.of(part.size()));
        }
        std::ranges::sort(split.sizes, std::greater());
        split.candidate =
            std::reduce(split.sizes.begin(), split.sizes.end(), std::size_t{0}) < candidates.size();
        splits[index] = split;
    });
    const auto order = [](const RankedSplit& split) {
        return std::tuple(split.cost, !split.candidate, split.sizes, split.guess);
    };
    std::ranges::sort(splits, {}, order);
    splits.erase(std::ranges::unique(splits, {}, &RankedSplit::sizes).begin(), splits.end());
    splits.resize(std::min(splits.size(), count));
    return splits;
}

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

/// Compares the guesses of one game with the best ones, until so much work is spent.
class Assessor {
public:
    Assessor(const Rules& rules, double work, std::stop_token stop)
        : game_(rules),
          work_(work),
          stop_(std::move(stop)),
          adviser_(makeFactory("best", rules, {.stop = stop_})(0)) {}

    [[nodiscard]] const ListedGame& game() const { return game_; }

    /// `candidates` are the codes that fit `before`. Empty if too little work is left.
    std::optional<GuessCost> costOf(const Code& guess, std::span<const Clue> before,
                                    const Candidates& candidates) {
        const double treeWork = workOfTrees(candidates);
        if (treeWork + (isSmall(candidates) ? 2 * kOutlookSteps * kWorkOfStep : 0) > work_) {
            return std::nullopt;
        }
        adviser_->setClues(before);
        const Code best = adviser_->nextGuess().value();

        // Both guesses get the same look ahead, so that the difference is fair even where it is short.
        const Outlook played = outlookAfter(candidates, guess);
        const Outlook advised = guess == best ? played : outlookAfter(candidates, best);
        const std::optional<Outlook> proof =
            played.optimal ? lookAhead(game_, candidates, false, 1, kProofSteps, stop_) : std::nullopt;
        // The adviser looks ahead for about as long as the proof does, or else it draws a sample.
        const std::int64_t adviserSteps =
            proof ? proof->steps : kProofSteps / (canLookAhead(game_.rules()) ? 1 : 4);
        const std::int64_t steps = played.steps + advised.steps + (proof ? proof->steps : 0) + adviserSteps;
        work_ -= treeWork + (kWorkOfStep * static_cast<double>(steps));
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

private:
    static constexpr std::int64_t kOutlookSteps = 6'000'000;
    static constexpr std::int64_t kProofSteps = 2'000'000;

    /// An estimate for two trees of `entropy`. They grow deep where scores tell little: in long codes
    /// of few symbols, and without cows. Among words, no guess can be skipped by symmetry.
    [[nodiscard]] double workOfTrees(const Candidates& candidates) const {
        const Rules& rules = game_.rules();
        const double fewestScans = game_.index().countsCows() && !rules.hasWords() ? 0.7 : 4;
        const double scans = std::max(fewestScans, std::pow(1.0 * rules.length() / rules.symbolCount(), 1.5));
        return scans * static_cast<double>(candidates.size()) * rules.guesses().size() *
               (game_.index().fitsInLane() ? 1 : workOfScore(game_));
    }

    [[nodiscard]] bool isSmall(const Candidates& candidates) const {
        constexpr double kMostScores = 2.5e6;
        return static_cast<double>(candidates.size()) * game_.rules().guesses().size() <= kMostScores;
    }

    [[nodiscard]] Cost totalByEntropy(const Candidates& candidates, const PartCost& entropy) const {
        Cost total = std::ssize(candidates);
        const Code guess = cheapestGuess(game_, candidates, entropy, {.stop = stop_});
        for (const auto& [score, part] : game_.losingParts(candidates, guess)) {
            total += totalByEntropy(part, entropy);
        }
        return total;
    }

    /// The total that play achieves after a guess, that guess included: with a look ahead in each
    /// part where the position is small enough, and otherwise as `entropy` plays.
    [[nodiscard]] Outlook outlookAfter(const Candidates& candidates, const Code& guess) const {
        constexpr std::int64_t kFewestSteps = 50'000;
        const PartCost entropy = bullcow::costOf(Measure::Entropy, candidates.size());
        std::vector<Candidates> parts;
        for (auto& [score, part] : game_.losingParts(candidates, guess)) {
            parts.push_back(std::move(part));
        }
        std::vector<Outlook> outlooks(parts.size());
        parallelFor(parts.size(), [&](std::size_t index) {
            const Candidates& part = parts[index];
            const std::int64_t steps =
                kFewestSteps + (kOutlookSteps * std::ssize(part) / std::ssize(candidates));
            const std::optional<Outlook> outlook =
                isSmall(candidates) ? lookAhead(game_, part, false, 1, steps, stop_) : std::nullopt;
            outlooks[index] =
                outlook ? *outlook : Outlook{.guess = {}, .total = totalByEntropy(part, entropy)};
        });
        Outlook sum{.guess = guess, .total = std::ssize(candidates), .optimal = true};
        for (const Outlook& outlook : outlooks) {
            sum.total += outlook.total;
            sum.steps += outlook.steps;
            sum.optimal = sum.optimal && outlook.optimal;
        }
        return sum;
    }

    ListedGame game_;
    double work_;
    std::stop_token stop_;
    std::unique_ptr<Generator> adviser_;
};

}  // namespace

Ranking rankGuesses(const Rules& rules, std::span<const Clue> clues, const RankingOptions& options) {
    if (!ListedGame::canList(rules)) {
        return {};
    }
    const ListedGame game(rules);
    const Candidates candidates = candidatesIfQuick(game, clues, options);
    if (candidates.empty()) {
        return {};
    }
    const auto size = static_cast<double>(candidates.size());
    const double workOfSecret = (options.consistent ? size : rules.guesses().size()) * workOfScore(game);
    const auto keptShare = [&] { return Symmetry(rules.guesses(), game.secrets(), candidates).keptShare(); };
    Ranking ranking{.sampled = options.effort == Effort::Quick && size * workOfSecret > kRankingWork &&
                               size * workOfSecret * keptShare() > kRankingWork};

    const PartCost cost = costOf(measureOf(options.strategy).value_or(Measure::Entropy), candidates.size());
    const std::size_t count = std::max(options.count, 0);
    const OneStepOptions scan{.consistent = options.consistent, .stop = options.stop};
    try {
        for (const RankedSplit& split :
             ranking.sampled ? rankOnSample(game, candidates, static_cast<int>(kRankingWork / workOfSecret),
                                            cost, count, scan)
                             : cheapestGuesses(game, candidates, cost, count, Alike::BySizes, scan)) {
            ranking.guesses.push_back(describe(split, candidates.size()));
        }
        return ranking;
    } catch (const Stopped&) {
        return {};
    }
}

std::vector<std::optional<GuessCost>> costOfEachGuess(const Rules& rules, std::span<const Clue> clues,
                                                      Effort effort, const std::stop_token& stop) {
    std::vector<std::optional<GuessCost>> costs(clues.size());
    if (std::ranges::all_of(clues, &Clue::isFact) ||
        !(effort == Effort::Quick ? canLookAhead(rules) : ListedGame::canList(rules))) {
        return costs;
    }
    constexpr std::size_t kMostRows = 20;  // no real game is longer
    constexpr std::size_t kMostClues = 2 * kMostRows;
    Assessor assessor(rules, effort == Effort::Quick ? kQuickCostWork : kThoroughCostWork, stop);
    std::map<std::size_t, Candidates, std::greater<>> positions;  // the last and cheapest come first
    Candidates candidates = assessor.game().candidates({});
    for (std::size_t index = 0;
         index < std::min(clues.size(), kMostClues) && positions.size() < kMostRows && !candidates.empty();
         ++index) {
        rules.check(clues[index]);
        if (!clues[index].isFact()) {
            positions[index] = candidates;
        }
        candidates = assessor.game().agreeing(std::move(candidates), clues[index]);
    }
    // Candidates only get fewer, so their number tells a position.
    std::map<std::pair<std::size_t, Code>, std::optional<GuessCost>> known;
    try {
        for (const auto& [index, position] : positions) {
            const Code& guess = clues[index].guess;
            std::optional<GuessCost>& cost = known[{position.size(), guess}];
            cost = cost ? cost : assessor.costOf(guess, clues.first(index), position);
            costs[index] = cost;
        }
    } catch (const Stopped&) {
        return costs;  // the rest of a review stands without them
    }
    return costs;
}

}  // namespace bullcow
