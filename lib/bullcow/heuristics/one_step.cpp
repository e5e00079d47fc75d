#include "bullcow/heuristics/one_step.h"

#include <algorithm>
#include <bitset>
#include <cmath>
#include <functional>
#include <mutex>
#include <tuple>

#include "bullcow/game/errors.h"
#include "bullcow/heuristics/multiset_search.h"
#include "bullcow/kernels/partition.h"
#include "bullcow/listed/symmetry.h"
#include "bullcow/work/parallel.h"

namespace bullcow {
namespace {

// The constants in this file weigh the time to set up a filter against the scanning that it saves.
// They never change the guess. The benchmark `allSecrets` tunes them.

/// The guesses worth scanning for one set of candidates.
class Shortlist {
public:
    Shortlist(const ListedGame& game, SecretIds candidates, const OneStepOptions& options)
        : game_(game), guesses_(game.rules().guesses()), candidates_(candidates), filter_(options.symmetry) {}

    const GuessTable& candidates() {
        constexpr std::size_t kWorthFiltering = 200;
        const Symmetry* filter = candidates_.size() >= kWorthFiltering ? symmetry() : nullptr;
        if (filter != nullptr && size() == guesses_.size()) {
            return all();
        }
        GuessTable& table = own_.emplace(guesses_, candidates_.size());
        for (const std::uint32_t id : candidates_) {
            if (filter == nullptr || filter->keeps(game_.secrets()[id])) {
                table.add(game_.secrets()[id]);
            }
        }
        return table;
    }

    const GuessTable& all() {
        constexpr double kWorthLooking = 3e5;
        const auto kept = [&] {
            return size() * guesses_.size() < kWorthLooking ? byDeadSymbols().keptShare()
                                                            : symmetry()->keptShare();
        };
        if (!filter_ || kept() * (size() + kSecretsPerListing) > size()) {
            return game_.guesses();
        }
        symmetry()->addKept(own_.emplace(guesses_));
        return *own_;
    }

    /// Empty where it should be quicker to scan the candidates and all().
    std::optional<Code> byMultisets(const PartCost& cost, const std::stop_token& stop) {
        if (!game_.index().countsCows() || game_.rules().hasWords()) {
            return std::nullopt;
        }
        const auto search = [&](const Symmetry& known) {
            return searchMultisets(game_, candidates_, cost, known, stop);
        };
        if (!filter_) {
            return search(byDeadSymbols());
        }
        constexpr double kUsuallyScanned = 15;  // multisets
        constexpr double kSecretsPerTest =
            300;  // testing a guess for symmetry takes as long as scoring so many
        constexpr double kWorthMovingPlaces = 4e5;
        constexpr double kLargeSet = 255;
        const double scanned =
            std::min(0.5, kUsuallyScanned * Multisets::mostArrangements(guesses_) / guesses_.size());
        if (size() <= kLargeSet && size() * scanned * guesses_.size() < kWorthMovingPlaces) {
            return search(Symmetry(guesses_, game_.secrets(), candidates_, Symmetry::Moves::Symbols));
        }
        // A list of the kept guesses gains fully from the symmetry, and the multisets only in part.
        const double kept = symmetry()->keptShare();
        if ((kept * size()) + (symmetry()->testedShare() * kSecretsPerTest) <
            scanned * std::sqrt(kept) * size()) {
            return std::nullopt;
        }
        return search(*symmetry());
    }

    const Symmetry* symmetry() {
        if (filter_ && !symmetry_) {
            symmetry_.emplace(guesses_, game_.secrets(), candidates_);
        }
        return filter_ ? &*symmetry_ : nullptr;
    }

private:
    // Writing a guess into a list takes as long as scoring it against this many secrets.
    static constexpr double kSecretsPerListing = 70;

    [[nodiscard]] double size() const { return static_cast<double>(candidates_.size()); }

    [[nodiscard]] Symmetry byDeadSymbols() const {
        return {guesses_, symbolsIn(game_.secrets(), candidates_)};
    }

    const ListedGame& game_;
    const CodeSpace& guesses_;
    SecretIds candidates_;
    bool filter_;
    std::optional<Symmetry> symmetry_;
    std::optional<GuessTable> own_;
};

/// Cuts a long scan into chunks: short enough for threads to share and for a stop to be heeded soon, and
/// long enough to be worth setting up.
void forEachChunk(const GuessTable& guesses, std::size_t secrets, const std::stop_token& stop,
                  const std::function<void(BlockRange)>& scan) {
    constexpr std::size_t kWorthThreads = 100;
    const auto blocks = static_cast<int>(std::clamp<std::size_t>(4 * secrets, 16, 256));
    const int chunks = (guesses.blocks() + blocks - 1) / blocks;
    const auto scanChunk = [&](std::size_t chunk) {
        throwIfStopped(stop);
        scan({.begin = static_cast<int>(chunk) * blocks, .end = static_cast<int>(chunk + 1) * blocks});
    };
    if (chunks > 1 && secrets >= kWorthThreads) {
        parallelFor(chunks, scanChunk);
    } else {
        for (int chunk = 0; chunk < chunks; ++chunk) {
            scanChunk(chunk);
        }
    }
}

/// Scans the candidates and then the probes. The result does not depend on the order in which the
/// threads come upon the guesses.
Code scanAscending(const ListedGame& game, SecretIds candidates, const PartCost& cost, Shortlist& shortlist,
                   const OneStepOptions& options) {
    std::mutex mutex;
    std::tuple<Cost, bool, Code> leader{
        kAnyCost, false, {}};  // its cost, whether it is a probe, and the guess
    for (const bool probes : {false, true}) {
        const Cost ideal =
            cost.ofEvenSplit(static_cast<int>(candidates.size()) - (probes ? 0 : 1), game.index().losing());
        if (probes && (options.consistent || std::get<Cost>(leader) <= ideal ||
                       static_cast<double>(candidates.size()) == game.rules().guesses().size())) {
            break;
        }
        // What a guess from this one on must cost less than; 0 if none can.
        const auto limitFrom = [&](const Code& guess) {
            const Cost least = std::get<Cost>(leader);
            const Cost limit = std::tie(least, probes, guess) < leader ? least + 1 : least;
            return limit > ideal ? limit : 0;
        };
        const GuessTable& guesses = probes ? shortlist.all() : shortlist.candidates();
        forEachChunk(guesses, candidates.size(), options.stop, [&](BlockRange blocks) {
            const auto offer = [&](const Split& split) {
                const Code guess = guesses[split.guess];
                const std::scoped_lock lock(mutex);
                leader = std::min(leader, {split.cost, probes, guess});
                return limitFrom(guess);
            };
            std::unique_lock lock(mutex);
            const Cost limit = limitFrom(guesses[blocks.begin * LaneBlock::kLanes]);
            lock.unlock();
            if (limit > 0) {
                scanSplits(ScoreTable(game.index(), game.secrets(), guesses), candidates, cost, limit,
                           std::cref(offer), blocks);
            }
        });
    }
    return std::get<Code>(leader);
}

/// The first candidate that tells all the others apart, which no guess betters by any measure.
std::optional<Code> perfectCandidate(const ListedGame& game, SecretIds candidates) {
    for (const std::uint32_t guess : candidates) {
        std::bitset<ScoreIndex::kMostParts> seen;
        if (std::ranges::none_of(candidates, [&](std::uint32_t secret) {
                const int score =
                    secret == guess ? game.index().win()
                                    : game.index().of(scoreOf(game.secrets()[secret], game.secrets()[guess]));
                const bool clashes = seen[score];
                seen[score] = true;
                return clashes;
            })) {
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
    Shortlist shortlist(game, candidates, options);
    if (const auto guess = options.consistent ? std::nullopt : shortlist.byMultisets(cost, options.stop)) {
        return *guess;
    }
    return scanAscending(game, candidates, cost, shortlist, options);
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
