#include "bullcow/search/guess_queue.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "bullcow/kernels/partition.h"
#include "bullcow/listed/symmetry.h"
#include "bullcow/work/parallel.h"

namespace bullcow {

GuessQueue::GuessQueue(const CodeSpace& guesses, const Position& position, Bounds& bounds, bool consistent,
                       std::optional<int> width, Cost limit)
    : position_(position), widthLeft_(width) {
    const ScoreTable& table = position.subgame->table();
    const PartCost& least = bounds.bySize(position.mostParts, position.guessesLeft - 1);
    const PartCost& estimate = bounds.estimate();

    // Under a width the filter is always on, so that the choice does not depend on the subgame.
    constexpr int kWorthSymmetry = 8;
    std::optional<Symmetry> symmetry;
    const auto isKept = [&](int guess) {
        if (!width && position.size() < kWorthSymmetry) {
            return true;
        }
        if (!symmetry) {
            symmetry.emplace(guesses, table.secrets(), position.ids);
        }
        return symmetry->keeps(table.guesses()[guess]);
    };
    const auto add = [&](const Split& split) {
        Cost leastTotal = position.size();
        Cost estimatedTotal = 0;
        std::uint32_t losers = 0;
        std::uint32_t largest = 0;
        for (int score = 0; score < table.index().losing(); ++score) {
            const std::uint32_t size = split.sizeOf(score);
            leastTotal += least.of(size);
            estimatedTotal += estimate.of(size);
            losers += size;
            largest = std::max(largest, size);
        }
        // A guess that leaves all the secrets together only adds to the total.
        const bool wanted = (consistent ? losers : largest) < position.ids.size() && isKept(split.guess);
        if (wanted) {
            heap_.push_back({.estimate = estimatedTotal,
                             .guess = split.guess,
                             .least = static_cast<int>(std::min(leastTotal, kImpossible))});
        }
        return wanted;
    };

    if (width) {
        const std::size_t wanted = (2 * static_cast<std::size_t>(*width)) - 1;  // some will prove repeats
        scanSplits(table, position.ids, estimate, kAnyCost, [&](const Split& split) {
            if (add(split)) {
                std::ranges::push_heap(heap_);
            }
            if (heap_.size() > wanted) {
                std::ranges::pop_heap(heap_);
                heap_.pop_back();
            }
            return heap_.size() < wanted ? kAnyCost : heap_.front().estimate;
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
    const std::optional<Option> option = nextOption(limit);
    return option ? std::optional(option->guess) : std::nullopt;
}

void GuessQueue::keepBest(int count, bool inParallel, const std::function<Cost(int)>& totalOf) {
    std::vector<Option> all;
    while (const std::optional<Option> option = nextOption(kImpossible)) {
        all.push_back(*option);
    }
    // The former rank breaks ties, and keeps any two from being taken for repeats.
    const auto assess = [&](std::size_t rank) {
        all[rank].estimate = (totalOf(all[rank].guess) * std::ssize(all)) + static_cast<Cost>(rank);
    };
    if (inParallel) {
        parallelFor(all.size(), assess);
    } else {
        std::ranges::for_each(std::views::iota(std::size_t{0}, all.size()), assess);
    }
    heap_ = std::move(all);
    std::ranges::make_heap(heap_, std::greater());
    widthLeft_ = count;
    latest_ = {.estimate = -1};
}

std::optional<GuessQueue::Option> GuessQueue::nextOption(Cost limit) {
    while (!heap_.empty() && widthLeft_ != 0) {
        std::ranges::pop_heap(heap_, std::greater());
        const Option option = heap_.back();
        heap_.pop_back();
        if ((!widthLeft_ && option.least >= limit) || isRepeat(option)) {
            continue;
        }
        if (widthLeft_) {
            --*widthLeft_;
        }
        if (option.least < limit) {
            return option;
        }
    }
    return std::nullopt;
}

bool GuessQueue::isRepeat(const Option& option) {
    if (option.estimate != latest_.estimate) {
        latest_ = option;
        latestSignatures_.clear();
        return false;
    }
    if (latestSignatures_.empty()) {
        latestSignatures_.push_back(signatureOf(position_, latest_.guess));
    }
    const std::uint64_t signature = signatureOf(position_, option.guess);
    const bool repeat = std::ranges::find(latestSignatures_, signature) != latestSignatures_.end();
    if (!repeat) {
        latestSignatures_.push_back(signature);
    }
    return repeat;
}

}  // namespace bullcow
