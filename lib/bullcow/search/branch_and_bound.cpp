#include "bullcow/search/branch_and_bound.h"

#include <algorithm>
#include <mutex>
#include <ranges>
#include <stdexcept>
#include <utility>

#include "bullcow/game/random.h"
#include "bullcow/kernels/partition.h"
#include "bullcow/search/guess_queue.h"
#include "bullcow/work/parallel.h"

namespace bullcow {
namespace {

constexpr int kWorthMemo = 6;  // smaller positions are quicker to work out again than to look up
constexpr int kWorthThreads = 400;
constexpr int kWorthDeepening = 32;

Position after(const Position& position, const Parts::Part& part) {
    return {.subgame = position.subgame,
            .ids = part.ids,
            .guessesLeft = position.guessesLeft - 1,
            .mostParts = position.mostParts};
}

bool isUnlimited(Cost limit) { return limit > kImpossible / 2; }

}  // namespace

BranchAndBound::BranchAndBound(const ListedGame& game, Bounds& bounds, Memo& memo, SearchMode mode,
                               std::stop_token stop, Budget* budget)
    : game_(game), bounds_(bounds), memo_(memo), mode_(mode), stop_(std::move(stop)), budget_(budget) {}

Position BranchAndBound::start(const Subgame& subgame, int guessesLeft) const {
    return {.subgame = &subgame,
            .ids = subgame.ids(),
            .guessesLeft = guessesLeft,
            .mostParts = game_.index().losing()};
}

/// Calls `body` with the position in a subgame that suits it, and with its own `mostParts`.
template <class Body>
auto BranchAndBound::inBestSubgame(Position position, const Body& body) {
    std::optional<Subgame> subgame;
    if (position.subgame->isWorthNarrowing(position.ids)) {
        position.subgame =
            &subgame.emplace(game_, position.subgame->table().secrets(), position.ids, mode_.consistent);
        position.ids = subgame->ids();
        spend(position, 8);
    }
    if (position.size() > 2 * position.mostParts) {
        spend(position, 1);
        position.mostParts = std::min(
            position.mostParts,
            widestSplit(position.subgame->table(), position.ids, {.parts = position.mostParts, .reach = 0})
                .parts);
    }
    return body(position);
}

Cost BranchAndBound::solve(const Position& position, Cost limit) {
    const Bound known = bound(position);
    return known.exact || known.value >= limit ? known.value : search(position, known.value, limit);
}

Bound BranchAndBound::bound(const Position& position) {
    if (const std::optional<Cost> total = Bounds::onSight(position)) {
        return {.value = *total, .exact = true};
    }
    const std::optional<Fingerprint> key = keyOf(position);
    if (const std::optional<Bound> known = key ? memo_.find(*key) : std::nullopt) {
        return *known;
    }
    spend(position, 1);
    const Bound bound = bounds_.byOnePass(position);
    remember(position, bound);
    return bound;
}

// As solve(), for a total that is known to be at least `least`.
Cost BranchAndBound::search(const Position& position, Cost least, Cost limit) {
    const Cost total = inBestSubgame(position, [&](const Position& narrowed) {
        // A small position nearly always meets its bound, and few guesses come close to that.
        const bool deepen = narrowed.size() <= kWorthDeepening && !widthAt(narrowed) && !mode_.anyTree;
        for (Cost step = 1;; step *= 2) {
            const Cost window = deepen && step <= 4 ? std::min(limit, least + step) : limit;
            least = tryOptions(narrowed, least, window);
            if (least < window || window == limit) {
                return least;
            }
        }
    });
    remember(position, {.value = total, .exact = total < limit});
    return total;
}

// The least total below the limit, or else the limit.
Cost BranchAndBound::tryOptions(const Position& position, Cost least, Cost limit) {
    GuessQueue options = optionsOf(position, limit);
    Cost best = limit;
    std::mutex mutex;
    const auto tryNext = [&] {
        std::unique_lock lock(mutex);
        const bool done = best <= least || (mode_.anyTree && best < limit);
        const Cost toBeat = best;
        const std::optional<int> guess = done ? std::nullopt : options.next(toBeat);
        if (guess) {
            lock.unlock();
            const Cost total = tryGuess(position, *guess, toBeat);
            lock.lock();
            best = std::min(best, total);
        }
        return guess.has_value();
    };
    const auto tryRest = [&](std::size_t /*thread*/) {
        while (tryNext()) {
        }
    };
    if (position.size() < kWorthThreads || budget_ != nullptr || mode_.anyTree) {
        tryRest(0);
    } else if (tryNext()) {  // the first guess sets the total that the others must beat
        parallelFor(threadCount(), tryRest);
    }
    return best;
}

// The total after one guess if it is below the limit, or else at least the limit. The sum of the
// parts' bounds never exceeds the total, so the guess is given up as soon as that reaches the
// limit. The bounds are raised in ever dearer ways.
Cost BranchAndBound::tryGuess(const Position& position, int guess, Cost limit) {
    spend(position, 0);
    Parts split(position, guess);
    const std::span<Parts::Part> parts = split.all();
    Cost total = position.size();
    const auto raise = [&](Parts::Part& part, Bound bound) {
        bound.value = std::max(bound.value, part.bound.value);
        total += bound.value - part.bound.value;
        part.bound = bound;
        return total < limit;
    };

    const PartCost& bySize = bounds_.bySize(position.mostParts, position.guessesLeft - 1);
    for (Parts::Part& part : parts) {
        raise(part, {.value = bySize.of(part.ids.size()), .exact = part.ids.size() <= 2});
    }
    Cost unsettled = 0;  // secrets in parts whose bound is not exact
    for (Parts::Part& part : parts) {
        if (!part.bound.exact && !raise(part, bound(after(position, part)))) {
            return total;
        }
        unsettled += part.bound.exact ? 0 : std::ssize(part.ids);
    }
    const auto searchBelow = [&](Parts::Part& part, Cost room) {
        const Cost value = search(after(position, part), part.bound.value, room);
        return raise(part, {.value = value, .exact = value < room});
    };

    // With no total to beat, only the cap can say no, and the largest part is the likeliest to.
    if (isUnlimited(limit)) {
        for (Parts::Part& part : parts | std::views::reverse) {
            if (!part.bound.exact && !searchBelow(part, kImpossible)) {
                break;
            }
        }
        return total;
    }

    // A bound costs ever more as it nears the truth. So each part is first asked for its share of
    // what is missing, and only a guess that survives has its parts settled.
    for (const bool shared : {true, false}) {
        for (Parts::Part& part : parts) {
            if (part.bound.exact) {
                continue;
            }
            const Cost missing = limit - total;
            const Cost share =
                shared ? std::min(missing, 1 + (missing * std::ssize(part.ids) / unsettled)) : missing;
            unsettled -= std::ssize(part.ids);
            if (!searchBelow(part, part.bound.value + share)) {
                return total;
            }
        }
    }
    return total;
}

int BranchAndBound::firstGuessWith(const Position& position, Cost total) {
    const Cost limit = mode_.anyTree ? kImpossible : total + 1;
    GuessQueue options = optionsOf(position, limit);
    while (const std::optional<int> guess = options.next(limit)) {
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
        const ScoreTable& table = narrowed.subgame->table();
        const int guess = firstGuessWith(narrowed, total);
        StrategyTree node{.guess = table.guesses()[guess], .next = {}};
        Parts split(narrowed, guess);
        for (const Parts::Part& part : split.all()) {
            const Position next = after(narrowed, part);
            node.next.push_back({.score = game_.rules().score(table.secrets()[part.ids.front()], node.guess),
                                 .tree = tree(next, solve(next, kImpossible))});
        }
        std::ranges::sort(node.next, {}, &Branch::score);
        return node;
    });
}

GuessQueue BranchAndBound::optionsOf(const Position& position, Cost limit) {
    spend(position, 3);
    GuessQueue options(game_.rules().guesses(), position, bounds_, mode_.consistent, widthAt(position),
                       limit);

    // A narrower pass ranks the guesses of a large position nearly as well as this one would.
    constexpr int kNarrower = 16;
    constexpr int kFinalists = 2;
    constexpr int kWorthHeats = 60;
    if (widthAt(position).value_or(0) > kFinalists && position.size() >= kWorthHeats && !mode_.anyTree) {
        BranchAndBound narrower(
            game_, bounds_, memo_,
            {.consistent = mode_.consistent, .width = std::max(1, *mode_.width / kNarrower)}, stop_, budget_);
        options.keepBest(
            kFinalists, budget_ == nullptr,
            [&](int guess) {  // Past the cap, the sum is only as far as the search happened to get.
                return std::min(narrower.tryGuess(position, guess, kImpossible), kImpossible);
            });
    }
    return options;
}

// Positions that one guess might split completely are cheap to settle, and their totals serve
// passes of every width.
std::optional<int> BranchAndBound::widthAt(const Position& position) const {
    constexpr int kMostSettled = 24;
    return position.size() > std::min(game_.index().losing() + 2, kMostSettled) ? mode_.width : std::nullopt;
}

// Holds all that a total depends on, so that one cut short by a width is never taken for exact.
std::optional<Fingerprint> BranchAndBound::keyOf(const Position& position) const {
    if (position.size() < kWorthMemo) {
        return std::nullopt;
    }
    const int cap = position.guessesLeft < position.size() ? position.guessesLeft : 0;
    Random random(widthAt(position).value_or(0), (2 * cap) + static_cast<int>(mode_.anyTree));
    Fingerprint key{.high = random.next(), .low = random.next()};
    for (const std::uint32_t id : position.ids) {
        key += position.subgame->keyOf(id);
    }
    return key;
}

void BranchAndBound::remember(const Position& position, Bound bound) {
    if (const std::optional<Fingerprint> key = keyOf(position)) {
        memo_.store({.key = *key, .bound = bound, .secrets = position.ids.size()});
    }
}

// A step is about one secret against eight blocks of guesses.
void BranchAndBound::spend(const Position& position, int passes) {
    constexpr std::int64_t kOverhead = 16;
    throwIfStopped(stop_);
    if (budget_ != nullptr &&
        !budget_->spend(kOverhead + (std::int64_t{position.size() + 4} *
                                     (4 + (passes * position.subgame->table().guesses().blocks())) / 8))) {
        throw OutOfBudget();
    }
}

}  // namespace bullcow
