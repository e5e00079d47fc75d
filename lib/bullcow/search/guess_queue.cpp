#include "bullcow/search/guess_queue.h"

#include <algorithm>
#include <utility>

#include "bullcow/kernels/partition.h"
#include "bullcow/listed/symmetry.h"
#include "bullcow/listed/twins_by_place.h"

namespace bullcow {
namespace {

/// Finds the symmetries only when it is first asked, as many scans offer no guess at all.
class SymmetryFilter {
public:
    SymmetryFilter(const CodeSpace& guesses, const Position& position, bool byPlaces)
        : guesses_(guesses), position_(position), byPlaces_(byPlaces) {}

    bool keeps(int index) {
        const ScoreTable& table = position_.subgame->table();
        if (!symmetry_) {
            symmetry_.emplace(guesses_, table.secrets(), position_.ids);
            if (byPlaces_) {
                twins_.emplace(guesses_, table.secrets(), position_.ids);
            }
        }
        const Code guess = table.guesses()[index];
        return (!twins_ || twins_->keeps(guess)) && symmetry_->keeps(guess);
    }

private:
    const CodeSpace& guesses_;
    const Position& position_;
    bool byPlaces_;
    std::optional<Symmetry> symmetry_;
    std::optional<TwinsByPlace> twins_;
};

}  // namespace

GuessQueue::GuessQueue(SearchContext& context, const Position& position, std::optional<int> width, Cost limit)
    : position_(position), widthLeft_(width) {
    const ScoreTable& table = position.subgame->table();
    const PartCost& least = context.bounds.bySize(position.mostParts, position.guessesLeft - 1);
    const PartCost& estimate = context.bounds.estimate();

    // A symmetry of the secrets maps any tree to one with the same total and depth, so one guess of
    // each class is enough. Under a width the filter is always on, so that the choice does not depend on the
    // subgame. Passes do not rename by places, because checkpoints hold their totals.
    const bool filters = width || position.size() >= context.tuning.symmetryFrom;
    SymmetryFilter filter(context.game.rules().guesses(), position, !width && context.renamesByPlaces());
    const auto add = [&](const Split& split) {
        if (filters && !filter.keeps(split.guess)) {
            return false;
        }
        // The scan has summed one of the two costs.
        const PartCost& other = width ? least : estimate;
        Cost otherCost = 0;
        std::uint32_t losers = 0;
        for (int score = 0; score < table.index().losing(); ++score) {
            otherCost += other.of(split.sizeOf(score));
            losers += split.sizeOf(score);
        }
        const Cost estimated = width ? split.cost : otherCost;

        // A guess that leaves all the secrets together only adds to the total, and any other has a
        // lower estimate. In a consistent search, the guess must win a secret.
        const bool wanted =
            context.consistent ? losers < position.ids.size() : estimated < estimate.of(position.ids.size());
        if (wanted) {
            heap_.push_back(
                {.order = Entry::orderOf(estimated, position.subgame->guesses().rankOf(split.guess)),
                 .guess = split.guess,
                 .least = static_cast<int>(
                     std::min(position.size() + (width ? otherCost : split.cost), kImpossible))});
        }
        return wanted;
    };

    if (width) {
        const std::size_t wanted = (2 * static_cast<std::size_t>(*width)) - 1;  // some will prove repeats
        scanSplits(table, position.ids, estimate, kAnyCost, [&](const Split& split) {
            if (add(split)) {
                std::ranges::push_heap(heap_, std::less());
            }
            if (heap_.size() > wanted) {
                std::ranges::pop_heap(heap_, std::less());
                heap_.pop_back();
            }
            return heap_.size() < wanted ? kAnyCost
                                         : heap_.front().estimate() + 1;  // a lower code wins a tie
        });
    } else {
        scanSplits(table, position.ids, least, limit - position.size(), [&](const Split& split) {
            add(split);
            return limit - position.size();
        });
    }
    std::ranges::make_heap(heap_, std::greater());
}

std::optional<int> GuessQueue::next(Cost limit) {
    const std::optional<Entry> entry = nextEntry(limit);
    return entry ? std::optional(entry->guess) : std::nullopt;
}

void GuessQueue::keepBest(int count, const std::function<Cost(int)>& totalOf) {
    std::vector<Entry> all;
    while (const std::optional<Entry> entry = nextEntry(kImpossible)) {
        all.push_back(*entry);
    }
    // The former rank breaks ties, and keeps any two from being taken for repeats.
    for (int rank = 0; rank < std::ssize(all); ++rank) {
        all[rank].order = Entry::orderOf((totalOf(all[rank].guess) * std::ssize(all)) + rank, 0);
    }
    heap_ = std::move(all);
    std::ranges::make_heap(heap_, std::greater());
    widthLeft_ = count;
    latest_ = {.order = -1};
}

std::optional<GuessQueue::Entry> GuessQueue::nextEntry(Cost limit) {
    while (!heap_.empty() && widthLeft_ != 0) {
        std::ranges::pop_heap(heap_, std::greater());
        const Entry entry = heap_.back();
        heap_.pop_back();
        if ((!widthLeft_ && entry.least >= limit) || isRepeat(entry)) {
            continue;
        }
        if (widthLeft_) {
            --*widthLeft_;
        }
        if (entry.least < limit) {
            return entry;
        }
    }
    return std::nullopt;
}

// The total after a guess depends only on its parts, so of two guesses with the same parts one is enough.
bool GuessQueue::isRepeat(const Entry& entry) {
    if (entry.estimate() != latest_.estimate()) {
        latest_ = entry;
        latestSignatures_.clear();
        return false;
    }
    if (latestSignatures_.empty()) {
        latestSignatures_.push_back(signatureOf(position_, latest_.guess));
    }
    const std::uint64_t signature = signatureOf(position_, entry.guess);
    const bool repeat = std::ranges::find(latestSignatures_, signature) != latestSignatures_.end();
    if (!repeat) {
        latestSignatures_.push_back(signature);
    }
    return repeat;
}

}  // namespace bullcow
