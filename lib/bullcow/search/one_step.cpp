#include "bullcow/search/one_step.h"

#include <oneapi/tbb/parallel_for.h>

#include <algorithm>
#include <bitset>
#include <mutex>
#include <tuple>

#include "bullcow/game/errors.h"
#include "bullcow/kernels/partition.h"
#include "bullcow/search/symmetry.h"

namespace bullcow {
namespace {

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

    // A shorter list must first be written, which takes as long as scoring it against many secrets.
    const GuessTable& all() {
        static const double kSecretsPerListing = getenv("SPL") ? atof(getenv("SPL")) : 100;
        const auto secrets = static_cast<double>(candidates_.size());
        if (!filter_ || symmetry()->keptShare() * (secrets + kSecretsPerListing) > secrets) {
            return game_.guesses();
        }
        own_ = GuessTable(game_.rules().guesses());
        symmetry()->addKept(own_);
        return own_;
    }

    const Symmetry* symmetry() {
        if (filter_ && !symmetry_) {
            symmetry_.emplace(game_.rules().guesses(), game_.secrets(), candidates_);
        }
        return filter_ ? &*symmetry_ : nullptr;
    }

private:
    const ListedGame& game_;
    SecretIds candidates_;
    bool filter_;
    std::optional<Symmetry> symmetry_;
    GuessTable own_;
};

/// Calls `scan` on runs of blocks, on all threads where the work is worth sharing. A run is short
/// enough for a stop to be heeded soon, and long enough to be worth its ScoringPlan.
void forEachRun(const GuessTable& guesses, std::size_t secrets, const std::stop_token& stop,
                const std::function<void(BlockRange)>& scan) {
    constexpr std::size_t kRowsInRun = 400'000;
    constexpr std::size_t kFewestBlocks = 256;
    const int blocksInRun = static_cast<int>(std::max(kRowsInRun / secrets, kFewestBlocks));
    const auto scanRun = [&](int run) {
        throwIfStopped(stop);
        scan({.begin = run * blocksInRun, .end = (run + 1) * blocksInRun});
    };
    const int runs = (guesses.blocks() + blocksInRun - 1) / blocksInRun;
    runs == 1 ? scanRun(0) : tbb::parallel_for(0, runs, scanRun);
}

struct Choice {
    Code guess;
    Cost cost = kAnyCost;
};

/// Replaces `best` with the first of the table's cheapest guesses, if they are cheaper. None can
/// cost less than `ideal`.
void improve(Choice& best, const ListedGame& game, SecretIds candidates, const GuessTable& guesses,
             const PartCost& cost, Cost ideal, const std::stop_token& stop) {
    const ScoreTable table(game.index(), game.secrets(), guesses);
    std::mutex mutex;
    std::pair<Cost, int> leader(best.cost, -1);
    forEachRun(guesses, candidates.size(), stop, [&](BlockRange blocks) {
        // A guess that comes before the leader may tie with it.
        const auto limitAt = [&](int guess) {
            const Cost limit = leader.first + static_cast<Cost>(guess < leader.second);
            return limit <= ideal ? 0 : limit;
        };
        std::unique_lock lock(mutex);
        const Cost limit = limitAt(blocks.begin * LaneBlock::kLanes);
        lock.unlock();
        if (limit > 0) {
            scanSplits(
                table, candidates, cost, limit,
                [&](const Split& split) {
                    const std::scoped_lock held(mutex);
                    leader = std::min(leader, {split.cost, split.guess});
                    return limitAt(split.guess);
                },
                blocks);
        }
    });
    if (leader.second >= 0) {
        best = {.guess = guesses[leader.second], .cost = leader.first};
    }
}

/// The first candidate that tells all the others apart, which no guess betters by any measure.
std::optional<Code> perfectCandidate(const ListedGame& game, SecretIds candidates) {
    for (const std::uint32_t guess : candidates) {
        std::bitset<ScoreIndex::kMostParts> seen;
        const auto isNew = [&](std::uint32_t secret) {
            auto bit = seen[game.index().of(scoreOf(game.secrets()[secret], game.secrets()[guess]))];
            return !bit && (bit = true);
        };
        if (std::ranges::all_of(candidates, isNew)) {
            return game.secrets()[guess];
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
    constexpr int kQuickerByHand = 6;
    if (const auto perfect = size <= kQuickerByHand ? perfectCandidate(game, candidates) : std::nullopt) {
        return *perfect;
    }
    const int parts = game.index().losing();
    Shortlist shortlist(game, candidates, options);
    Choice best;
    improve(best, game, candidates, shortlist.candidates(), cost, cost.ofEvenSplit(size - 1, parts),
            options.stop);
    if (const Cost ideal = cost.ofEvenSplit(size, parts); !options.consistent && best.cost > ideal) {
        improve(best, game, candidates, shortlist.all(), cost, ideal, options.stop);
    }
    return best.guess;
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
    forEachRun(guesses, candidates.size(), options.stop, [&](BlockRange blocks) {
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
