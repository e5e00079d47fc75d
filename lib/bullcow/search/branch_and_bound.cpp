#include "bullcow/search/branch_and_bound.h"

#include <algorithm>
#include <cassert>
#include <ranges>
#include <stdexcept>

#include "bullcow/game/random.h"
#include "bullcow/kernels/partition.h"
#include "bullcow/search/guess_queue.h"

namespace bullcow {
namespace {

// These say which trees a pass of some width may find: higher values give better trees and slower
// passes (the benchmark `pass` shows both). Checkpoints hold totals of passes, so a change here
// needs a new format version.
constexpr int kMostSettled = 24;  // positions up to this size ignore the width
constexpr int kTrialFrom = 60;    // from this size, a narrower pass picks a few finalists
constexpr int kFewestFinalists = 2;
constexpr int kMoreFinalistsFrom = 2000;  // in larger positions, that pass is often wrong

/// The width of that narrower pass. From 4 on, more guesses to rank gain more than a better ranking.
int trialWidthOf(int width) { return std::clamp(width / 16, 1, std::max(4, width / 64)); }

}  // namespace

Position BranchAndBound::start(const Subgame& subgame, int guessesLeft) const {
    return {.subgame = &subgame,
            .ids = subgame.ids(),
            .guessesLeft = guessesLeft,
            .mostParts = context_.game.index().losing()};
}

/// Calls `body` with the position in a subgame that suits it, and with its own `mostParts` and `peers`.
template <class Body>
auto BranchAndBound::inBestSubgame(Position position, const Body& body) {
    std::optional<Subgame> subgame;
    if (position.subgame->isWorthNarrowing(position.ids)) {
        position.subgame = &subgame.emplace(context_, position.subgame->table().secrets(), position.ids);
        position.ids = subgame->ids();
        spend(position, 8);
    }
    // A guess makes no more parts of a subset than of the whole set, so this holds all the way down.
    if (position.size() > 2 * position.mostParts) {
        spend(position, 1);
        const int widest = widestSplit(position.subgame->table(), position.ids, 0, position.mostParts);
        position.mostParts = std::min(position.mostParts, widest);
    }
    std::optional<Peers> peers;
    position.peers = context_.game.index().fitsInLane()
                         ? &peers.emplace(position.subgame->table(), position.ids)
                         : nullptr;
    return body(position);
}

void BranchAndBound::withBestSubgame(const Position& position,
                                     const std::function<void(const Position&)>& body) {
    inBestSubgame(position, body);
}

Cost BranchAndBound::solve(const Position& position, Cost limit) {
    Bound known = Bounds::onSight(position);
    if (!known.exact) {
        known = boundByOnePass(position);
    }
    return known.exact || known.value >= limit ? known.value : search(position, known.value, limit);
}

Bound BranchAndBound::boundByOnePass(const Position& position) {
    const std::optional<Fingerprint> key = keyOf(position);
    if (const std::optional<Bound> known = key ? context_.memo.find(*key) : std::nullopt) {
        return *known;
    }
    spend(position, 1);
    const Bound bound = context_.bounds.byOnePass(position);
    remember(position, key, bound);
    return bound;
}

// For a total that is known to be at least `least`.
Cost BranchAndBound::search(const Position& position, Cost least, Cost limit) {
    assert(least < limit && position.guessesLeft > 0);
    const Fingerprint key = fingerprint(position, true);
    Bound known = context_.memo.find(key).value_or(Bound());
    if (!known.exact && known.value < limit) {
        const std::int64_t stepsLeft = costly_ != nullptr ? budget_->left() : 0;
        const Cost total = inBestSubgame(position, [&](const Position& narrowed) {
            return tryUnderRisingLimits(narrowed, std::max(least, known.value), limit);
        });
        known = {.value = total, .exact = total < limit};
        remember(position, key, known);
        if (costly_ != nullptr && stepsLeft - budget_->left() >= costlyFrom_) {
            costly_->push_back({.key = key, .bound = known, .secrets = position.ids.size()});
        }
    }
    if (position.size() < context_.tuning.relabelFrom) {
        remember(position, keyOf(position), known);
    }
    return known.value;
}

// A search that fails under a low limit has proved that limit as a bound, so the next one goes on from there.
Cost BranchAndBound::tryUnderRisingLimits(const Position& position, Cost least, Cost limit) {
    const bool lowLimitsFirst =
        position.size() <= context_.tuning.lowLimitsUpTo && !widthAt(position) && !mode_.anyTree;
    for (Cost step = 1;; step *= 2) {
        const Cost lowLimit = lowLimitsFirst && step <= 4 ? std::min(limit, least + step) : limit;
        least = tryGuesses(position, least, lowLimit);
        if (least < lowLimit || lowLimit == limit) {
            return least;
        }
    }
}

// Each guess need only be compared with the best one so far. One that meets the lower bound
// `least` ends the search, as no other can do better.
Cost BranchAndBound::tryGuesses(const Position& position, Cost least, Cost limit) {
    GuessQueue guesses = guessesFor(position, limit);
    Cost best = limit;
    while (best > least && (!mode_.anyTree || best == limit)) {
        const std::optional<int> guess = guesses.next(best);
        if (!guess) {
            break;
        }
        best = std::min(best, tryGuess(position, *guess, best));
    }
    assert(best >= least);
    return best;
}

// The sum of the parts' lower bounds never exceeds the total after the guess. So the guess is
// given up as soon as that sum reaches the limit. Cheap bounds come first, then costly ones.
Cost BranchAndBound::tryGuess(const Position& position, int guess, Cost limit) {
    spend(position, 0);
    Parts parts(position, guess, Parts::SizesOnly());
    [[maybe_unused]] const bool isBelow =
        boundBySize(position, parts, limit) && boundOnSight(position, parts, limit) &&
        boundByPasses(position, parts, limit) && searchForShares(parts, limit) && settle(parts, limit);
    assert(isBelow == (parts.leastTotal() < limit));
    assert(!isBelow ||
           std::ranges::all_of(parts.all(), [](const Parts::Part& part) { return part.bound.exact; }));
    return parts.leastTotal();
}

// One secret takes one guess, and two take three, so those bounds are exact.
bool BranchAndBound::boundBySize(const Position& position, Parts& parts, Cost limit) {
    const PartCost& bySize = context_.bounds.bySize(position.mostParts, position.guessesLeft - 1);
    for (Parts::Part& part : parts.all()) {
        parts.raise(part, {.value = bySize.of(part.size), .exact = part.size <= 2});
    }
    return parts.leastTotal() < limit;
}

// Nine guesses in ten end here. The smallest parts come last, as they seldom add anything. The
// largest are left out, as they take long and add no more than the others.
bool BranchAndBound::boundOnSight(const Position& position, Parts& parts, Cost limit) {
    const auto survivesSizes = [&](int from, int upTo) {
        return std::ranges::all_of(parts.all(), [&](Parts::Part& part) {
            if (part.size >= from && part.size <= upTo) {
                parts.raise(part, Bounds::onSight(parts, part));
            }
            return parts.leastTotal() < limit;
        });
    };
    constexpr int kSmall = 5;
    return survivesSizes(kSmall + 1, (2 * position.mostParts) + 2) && survivesSizes(3, kSmall);
}

// Among the parts whose pass is quick, the larger ones add more. Among the others, the smaller ones cost
// less.
bool BranchAndBound::boundByPasses(const Position& position, Parts& parts, Cost limit) {
    parts.list();
    const auto survives = [&](Parts::Part& part) {
        if (!part.bound.exact) {
            parts.raise(part, boundByOnePass(parts.after(part)));
        }
        return parts.leastTotal() < limit;
    };
    const std::span<Parts::Part> all = parts.all();
    const auto large = std::ranges::upper_bound(all, 2 * position.mostParts, {}, &Parts::Part::size);
    return std::all_of(std::make_reverse_iterator(large), all.rend(), survives) &&
           std::all_of(large, all.end(), survives);
}

// A bound costs more and more as it nears the truth. So each part is first asked only for its
// share of what is missing to the limit. Any share is sound: it only says how far to search.
bool BranchAndBound::searchForShares(Parts& parts, Cost limit) {
    if (isUnlimited(limit)) {
        return true;
    }
    Cost unsettled = 0;  // the secrets in the parts that have not been asked yet
    for (const Parts::Part& part : parts.all()) {
        unsettled += part.bound.exact ? 0 : std::ssize(part.ids);
    }
    return std::ranges::all_of(parts.all(), [&](Parts::Part& part) {
        if (part.bound.exact) {
            return true;
        }
        const Cost missing = limit - parts.leastTotal();
        const Cost share = std::min(missing, 1 + (missing * std::ssize(part.ids) / unsettled));
        unsettled -= std::ssize(part.ids);
        return searchPart(parts, part, part.bound.value + share, limit);
    });
}

// Each part is asked for all that is missing. It then either gives its exact total, or rules the
// guess out. Without a total to beat only the cap can do that, most likely in the largest part.
bool BranchAndBound::settle(Parts& parts, Cost limit) {
    const auto survives = [&](Parts::Part& part) {
        const Cost partLimit =
            isUnlimited(limit) ? kImpossible : part.bound.value + limit - parts.leastTotal();
        return part.bound.exact || searchPart(parts, part, partLimit, limit);
    };
    return isUnlimited(limit) ? std::ranges::all_of(parts.all() | std::views::reverse, survives)
                              : std::ranges::all_of(parts.all(), survives);
}

bool BranchAndBound::searchPart(Parts& parts, Parts::Part& part, Cost partLimit, Cost limit) {
    const Cost value = search(parts.after(part), part.bound.value, partLimit);
    parts.raise(part, {.value = value, .exact = value < partLimit});
    return parts.leastTotal() < limit;
}

int BranchAndBound::firstGuessWith(const Position& position, Cost total) {
    const Cost limit = mode_.anyTree ? kImpossible : total + 1;
    GuessQueue guesses = guessesFor(position, limit);
    while (const std::optional<int> guess = guesses.next(limit)) {
        if (tryGuess(position, *guess, limit) < limit) {
            return *guess;
        }
    }
    throw std::logic_error("no guess achieves the total that the search found");
}

Code BranchAndBound::bestGuess(const Position& position, Cost total) {
    return inBestSubgame(position, [&](const Position& narrowed) {
        return narrowed.subgame->table().guesses()[firstGuessWith(narrowed, total)];
    });
}

StrategyTree BranchAndBound::tree(const Position& position, Cost total) {
    return inBestSubgame(position, [&](const Position& narrowed) {
        return treeAfter(narrowed, firstGuessWith(narrowed, total));
    });
}

StrategyTree BranchAndBound::treeAfter(const Position& position, int guess) {
    const ScoreTable& table = position.subgame->table();
    StrategyTree node{.guess = table.guesses()[guess], .next = {}};
    Parts parts(position, guess);
    for (const Parts::Part& part : parts.all()) {
        const Position next = parts.after(part);
        node.next.push_back(
            {.score = context_.game.rules().score(table.secrets()[part.ids.front()], node.guess),
             .tree = tree(next, solve(next, kImpossible))});
    }
    std::ranges::sort(node.next, {}, &Branch::score);
    return node;
}

GuessQueue BranchAndBound::guessesFor(const Position& position, Cost limit) {
    spend(position, 3);
    GuessQueue guesses(context_, position, widthAt(position), limit);
    if (const std::optional<int> trialWidth = trialWidthAt(position)) {
        BranchAndBound narrower(context_, {.width = trialWidth}, budget_);
        guesses.keepBest(finalistsOf(position.size(), mode_.width.value_or(0)), [&](int guess) {
            // Past the cap, the sum is only as far as the search happened to get.
            return std::min(narrower.tryGuess(position, guess, kImpossible), kImpossible);
        });
    }
    return guesses;
}

// A narrower pass ranks the guesses of a large position nearly as well as this one would.
std::optional<int> BranchAndBound::trialWidthAt(const Position& position) const {
    const int width = widthAt(position).value_or(0);
    return width > kFewestFinalists && position.size() >= kTrialFrom && !mode_.anyTree
               ? std::optional(trialWidthOf(width))
               : std::nullopt;
}

int BranchAndBound::finalistsOf(int secrets, int width) {
    return std::max(kFewestFinalists, secrets >= kMoreFinalistsFrom ? width / 8 : 0);
}

// Positions that one guess might split completely are cheap to settle, and their totals serve
// passes of every width.
std::optional<int> BranchAndBound::widthAt(const Position& position) const {
    return position.size() > std::min(context_.game.index().losing() + 2, kMostSettled) ? mode_.width
                                                                                        : std::nullopt;
}

std::optional<Fingerprint> BranchAndBound::keyOf(const Position& position) const {
    if (position.size() < context_.tuning.memoFrom) {
        return std::nullopt;
    }
    return fingerprint(position, position.size() >= context_.tuning.relabelFrom);
}

// The key holds all that a total depends on, so that one cut short by a width is never taken for
// exact. A cap of n guesses or more is no cap for n secrets: each useful guess removes one at least.
Fingerprint BranchAndBound::fingerprint(const Position& position, bool relabel) const {
    const int cap = position.guessesLeft < position.size() ? position.guessesLeft : 0;
    Random random(widthAt(position).value_or(0), (2 * cap) + static_cast<int>(mode_.anyTree));
    Fingerprint key{.high = random.next(), .low = random.next()};

    // A search that skips guesses breaks ties by their codes, so its total depends on the labels.
    const CodeSpace& guesses = context_.game.rules().guesses();
    if (relabel && !widthAt(position) && !mode_.anyTree && !guesses.words) {
        const auto relabelled = context_.renamesByPlaces() ? fingerprintByPlaces : relabelledFingerprint;
        return key += relabelled(guesses, position.subgame->table().secrets(), position.ids);
    }
    for (const std::uint32_t id : position.ids) {
        key += position.subgame->keyOf(id);
    }
    return key;
}

void BranchAndBound::remember(const Position& position, const std::optional<Fingerprint>& key, Bound bound) {
    if (key) {
        context_.memo.store({.key = *key, .bound = bound, .secrets = position.ids.size()});
    }
}

// A step is about one secret against eight blocks of guesses.
void BranchAndBound::spend(const Position& position, int passes) {
    constexpr std::int64_t kOverhead = 16;
    throwIfStopped(context_.stop);
    const std::int64_t blocks = passes * std::int64_t{position.subgame->table().guesses().blocks()};
    if (budget_ != nullptr && !budget_->spend(kOverhead + ((position.size() + 4) * (4 + blocks) / 8))) {
        throw OutOfBudget();
    }
}

}  // namespace bullcow
