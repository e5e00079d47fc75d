#include "bullcow/heuristics/one_step.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <tuple>

#include "bullcow/heuristics/best_guess_scan.h"
#include "bullcow/heuristics/scan_chunks.h"
#include "bullcow/kernels/partition.h"
#include "bullcow/listed/symmetry.h"

namespace bullcow {
namespace {

// The constants in this file weigh the time to set up a filter against the scanning that it saves.
// They never change the guess. The benchmark `allSecrets` tunes them.

/// The guesses worth scanning for one set of candidates.
class Shortlist {
public:
    Shortlist(const ListedGame& game, SecretIds candidates, const OneStepOptions& options)
        : game_(game), candidates_(candidates), filter_(options.symmetry), own_(game.rules().guesses()) {}

    const GuessTable& candidates() {
        constexpr std::size_t kWorthFiltering = 200;
        const Symmetry* filter = candidates_.size() >= kWorthFiltering ? symmetry() : nullptr;
        own_ = GuessTable(game_.rules().guesses(), candidates_.size());
        for (const std::uint32_t id : candidates_) {
            if (filter == nullptr || filter->keeps(game_.secrets()[id])) {
                own_.add(game_.secrets()[id]);
            }
        }
        return own_;
    }

    const GuessTable& all() {
        const auto secrets = static_cast<double>(candidates_.size());
        if (!filter_ || keptShare() * (secrets + kSecretsPerListing) > secrets) {
            return game_.guesses();
        }
        own_ = GuessTable(game_.rules().guesses());
        symmetry()->addKept(own_);
        return own_;
    }

    /// Whether it should be quicker to screen the guesses by their multisets than to scan all().
    bool favoursMultisets() {
        constexpr std::size_t kSplitAtOnce = 3;  // by one of the lowest guesses
        if (!game_.index().countsCows() || game_.rules().hasWords() || candidates_.size() <= kSplitAtOnce) {
            return false;
        }
        if (!filter_) {
            return true;
        }
        constexpr double kPassingShare = 0.3;
        constexpr double kSecretsPerScreening = 40;
        const CodeSpace& guesses = game_.rules().guesses();
        const auto secrets = static_cast<double>(candidates_.size());
        return (Multisets::count(guesses) / guesses.size() * (secrets + kSecretsPerScreening)) +
                   (kPassingShare * std::sqrt(liveShare() * keptShare()) * secrets) <
               keptShare() * (secrets + kSecretsPerListing);
    }

    /// Null where so small a set against so few guesses is scanned sooner than it is studied.
    const Symmetry* symmetryIfWorthwhile() {
        constexpr double kWorthLooking = 3e5;
        return static_cast<double>(candidates_.size()) * game_.rules().guesses().size() < kWorthLooking
                   ? nullptr
                   : symmetry();
    }

    const Symmetry* symmetry() {
        if (filter_ && !symmetry_) {
            symmetry_.emplace(game_.rules().guesses(), game_.secrets(), candidates_);
        }
        return filter_ ? &*symmetry_ : nullptr;
    }

private:
    // Writing a guess into a list takes as long as scoring it against this many secrets.
    static constexpr double kSecretsPerListing = 70;

    [[nodiscard]] double liveShare() const {
        return Symmetry(game_.rules().guesses(), symbolsIn(game_.secrets(), candidates_)).keptShare();
    }

    double keptShare() { return symmetryIfWorthwhile() != nullptr ? symmetry()->keptShare() : liveShare(); }

    const ListedGame& game_;
    SecretIds candidates_;
    bool filter_;
    std::optional<Symmetry> symmetry_;
    GuessTable own_;
};

/// The first candidate that tells all the others apart, which no guess betters by any measure.
std::optional<Code> perfectCandidate(const ListedGame& game, SecretIds candidates,
                                     const GuessTable& asGuesses) {
    const ScoreTable table(game.index(), game.secrets(), asGuesses);
    for (int guess = 0; guess < asGuesses.size(); ++guess) {
        if (table.clashes(guess, candidates, 1) == 0) {
            return asGuesses[guess];
        }
    }
    return std::nullopt;
}

RankedSplit describe(const Code& guess, const Split& split, int losing, std::size_t secrets) {
    RankedSplit ranked{.guess = guess, .cost = split.cost, .candidate = false, .sizes = {}};
    for (int score = 0; score < losing; ++score) {
        if (split.sizeOf(score) > 0) {
            ranked.sizes.push_back(split.sizeOf(score));
            secrets -= split.sizeOf(score);
        }
    }
    ranked.candidate = secrets > 0;
    std::ranges::sort(ranked.sizes, std::greater());
    return ranked;
}

bool ranksBefore(const RankedSplit& one, const RankedSplit& other) {
    return std::tie(one.cost, other.candidate, one.guess) < std::tie(other.cost, one.candidate, other.guess);
}

}  // namespace

Code cheapestGuess(const ListedGame& game, SecretIds candidates, const PartCost& cost,
                   const OneStepOptions& options) {
    const int size = static_cast<int>(candidates.size());
    if (size <= 2) {
        return game.secrets()[candidates.front()];
    }
    Shortlist shortlist(game, candidates, options);
    const GuessTable& asGuesses = shortlist.candidates();
    constexpr int kQuickerByHand = 6;
    if (const auto perfect =
            size <= kQuickerByHand ? perfectCandidate(game, candidates, asGuesses) : std::nullopt) {
        return *perfect;
    }
    BestGuessScan scan(game, candidates, cost, options.stop);
    scan.scanAscending(asGuesses);
    if (!options.consistent && scan.admitProbes()) {
        shortlist.favoursMultisets() ? scan.scanByMultiset(shortlist.symmetryIfWorthwhile())
                                     : scan.scanAscending(shortlist.all());
    }
    return scan.winner();
}

std::vector<RankedSplit> cheapestGuesses(const ListedGame& game, SecretIds candidates, const PartCost& cost,
                                         std::size_t count, Alike alike, const OneStepOptions& options) {
    Shortlist shortlist(game, candidates, options);
    const GuessTable& guesses = options.consistent ? shortlist.candidates() : shortlist.all();
    const Symmetry* symmetry = shortlist.symmetry();
    const ScoreTable table(game.index(), game.secrets(), guesses);
    std::mutex mutex;
    std::vector<RankedSplit> ranking;
    const auto enter = [&](RankedSplit entry) {
        const auto twin = alike == Alike::BySizes
                              ? std::ranges::find(ranking, entry.sizes, &RankedSplit::sizes)
                              : ranking.end();
        if (twin != ranking.end()) {
            *twin = std::min(*twin, entry, ranksBefore);
            std::ranges::sort(ranking, ranksBefore);
        } else if (entry.candidate || entry.sizes.size() > 1) {
            const auto position = std::ranges::upper_bound(ranking, entry, ranksBefore);
            ranking.insert(position, std::move(entry));
            ranking.resize(std::min(ranking.size(), count));
        }
    };
    forEachChunk(guesses, candidates.size(), options.stop, [&](BlockRange blocks) {
        scanSplits(
            table, candidates, cost, count > 0 ? kAnyCost : 0,
            [&](const Split& split) {
                const Code guess = guesses[split.guess];
                const std::scoped_lock lock(mutex);
                if (symmetry == nullptr || symmetry->keeps(guess)) {
                    enter(describe(guess, split, game.index().losing(), candidates.size()));
                }
                return ranking.size() < count ? kAnyCost : ranking.back().cost + 1;
            },
            blocks);
    });
    return ranking;
}

}  // namespace bullcow
