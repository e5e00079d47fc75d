#include "bullcow/kernels/grouped_guesses.h"

#include <numeric>
#include <unordered_map>
#include <utility>

#include "bullcow/kernels/scoring_plan.h"

namespace bullcow {

// A counting sort by multiset, which keeps each group ascending.
GroupedGuesses::GroupedGuesses(const CodeSpace& space, GuessTable ascending, bool group)
    : ascending_(std::move(ascending)), grouped_(space, group ? ascending_.size() : 0), multisets_(space) {
    if (!group) {
        return;
    }
    std::unordered_map<std::uint64_t, int> numbers;
    std::vector<int> multisetOf(ascending_.size());
    std::vector<int> starts{0};
    for (int rank = 0; rank < ascending_.size(); ++rank) {
        const Code guess = ascending_[rank];
        const auto [entry, isNew] = numbers.try_emplace(multisetKey(guess), multisets_.size());
        if (isNew) {
            multisets_.add(guess);
            starts.push_back(0);
        }
        multisetOf[rank] = entry->second;
        ++starts[entry->second + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    ranks_.resize(multisetOf.size());
    for (std::vector<int> cursors = starts; const int multiset : multisetOf) {
        ranks_[cursors[multiset]] = static_cast<int>(indexes_.size());
        indexes_.push_back(cursors[multiset]++);
    }
    for (const int rank : ranks_) {
        const int lane = grouped_.size() % LaneBlock::kLanes;
        if (lane == 0) {
            blocks_.push_back({.multisets = {}, .first = multisetOf[rank]});
        }
        Block& block = blocks_.back();
        block.count = multisetOf[rank] - block.first + 1;
        if (block.count > kMostInBlock) {
            return;
        }
        block.multisets.lanes[lane] = static_cast<std::uint8_t>(block.count - 1);
        grouped_.add(ascending_[rank]);
    }
    starts_ = std::move(starts);
}

}  // namespace bullcow
