#if defined(BULLCOW_KERNELS_MULTISET_SCREEN_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BULLCOW_KERNELS_MULTISET_SCREEN_INL_H
#undef BULLCOW_KERNELS_MULTISET_SCREEN_INL_H
#else
#define BULLCOW_KERNELS_MULTISET_SCREEN_INL_H
#endif

#include <algorithm>
#include <array>
#include <boost/container/small_vector.hpp>
#include <cassert>
#include <cstdint>
#include <vector>

#include "bullcow/kernels/part_cost.h"
#include "bullcow/kernels/score_rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {

struct BoundedBlock {
    Cost least = 0;  ///< no guess of the block costs less
    int block = 0;
};

/// Bounds all guesses of a multiset at once, with a multiset in each lane. The secrets that share t
/// symbols with it fall into at most t + 1 parts, by their bulls. Of those that share all symbols,
/// one may be won, and the others fall into at most length - 1 parts.
class MultisetScreen {
public:
    MultisetScreen(const ScoreTable& table, SecretIds ids)
        : groups_(*table.groups()),
          length_(table.guesses().length()),
          secrets_(ids.size()),
          present_(table, ids),
          counts_(length_ + 1, length_) {}

    /// The blocks of guesses that may have a split cheaper than the limit.
    [[nodiscard]] std::vector<BoundedBlock> blocksBelow(const PartCost& cost, Cost limit) {
        const Costs ofCount = evenCosts(cost);
        std::vector<BoundedBlock> blocks;
        blocks.reserve(groups_.table().blocks());
        for (int block = 0; block < groups_.multisets().blocks(); ++block) {
            const std::array<Cost, kLanes> least = leastCosts(block, ofCount);
            SmallSet hopeful;
            for (int lane = 0; lane < kLanes; ++lane) {
                hopeful.insertIf(least[lane] < limit, lane);
            }
            forEachBlock(block, hopeful, [&](int lane, int next) {
                if (blocks.empty() || blocks.back().block != next) {
                    blocks.push_back({.least = least[lane], .block = next});
                }
                blocks.back().least = std::min(blocks.back().least, least[lane]);
                return true;
            });
        }
        return blocks;
    }

    /// Calls `scan` with blocks of guesses, the most promising first, until no other block can be wider
    /// than the widest so far, which `scan` returns. See widestSplit. For one batch of secrets.
    template <class Scan>
    HWY_INLINE void scanWidestFirst(int worthOfWin, int enough, const Scan& scan) {
        const int blocks = groups_.multisets().blocks();
        LaneBuffer<16> widths(blocks);
        Bytes most = splatBytes(0);
        for (int block = 0; block < blocks; ++block) {
            counts_.count(present_.rows(block, 0));
            for (int lane = 0; lane < kLanes; lane += lanesPerVector()) {
                const Bytes width = hn::Min(mostWidth(lane, worthOfWin), splatBytes(enough));
                storeBytes(width, &widths[block].lanes[lane]);
                most = hn::Max(most, width);
            }
        }
        boost::container::small_vector<SmallSet, 8> scanned((groups_.table().blocks() / kLanes) + 1);
        for (int widest = 0, level = largestOf(most); level > widest; --level) {
            for (int block = 0; block < blocks && level > widest; ++block) {
                forEachBlock(block, lanesWith(widths[block], level), [&](int /*lane*/, int next) HWY_ATTR {
                    if (SmallSet& done = scanned[next / kLanes]; !done.contains(next % kLanes)) {
                        done.insert(next % kLanes);
                        widest = scan(next);
                    }
                    return level > widest;
                });
            }
        }
    }

private:
    static constexpr int kLanes = LaneBlock::kLanes;
    using Costs = boost::container::small_vector<Cost, 1024>;

    [[nodiscard]] int mostParts(int present) const { return present < length_ ? present + 1 : length_ - 1; }

    [[nodiscard]] HWY_INLINE Bytes mostWidth(int lane, int worthOfWin) const {
        const Bytes all = loadBytes(counts_.of(length_) + lane);
        const Bytes won = hn::Min(all, splatBytes(worthOfWin / 2));
        Bytes width = hn::Add(hn::Add(won, won), hn::Min(hn::Sub(all, won), splatBytes(mostParts(length_))));
        for (int present = 0; present < length_; ++present) {
            width = hn::Add(width,
                            hn::Min(loadBytes(counts_.of(present) + lane), splatBytes(mostParts(present))));
        }
        return width;
    }

    /// For each number of symbols present, the least cost of 0, 1, ... such secrets: that of even parts.
    [[nodiscard]] Costs evenCosts(const PartCost& cost) const {
        assert(cost.sums() && length_ > 1);
        Costs costs((length_ + 1) * (secrets_ + 1), boost::container::default_init);
        for (int present = 0; present <= length_; ++present) {
            const std::span row(&costs[present * (secrets_ + 1)], secrets_ + 1);
            row[0] = 0;
            cost.fillEvenSplits(row.subspan(present == length_ ? 1 : 0), mostParts(present));
        }
        return costs;
    }

    HWY_INLINE std::array<Cost, kLanes> leastCosts(int block, const Costs& ofCount) {
        alignas(LaneBlock) std::array<std::array<std::uint32_t, kLanes>, kGroup> counts;
        for (std::size_t batch = 0; batch * kBatch < secrets_; ++batch) {
            counts_.count(present_.rows(block, batch));
            for (int present = 0; present <= length_; ++present) {
                (batch == 0 ? widenInto<true>(counts_.of(present), counts[present].data())
                            : widenInto<false>(counts_.of(present), counts[present].data()));
            }
        }
        std::array<Cost, kLanes> least;
        withConstant<6>(length_, [&](auto constant) HWY_ATTR {
            const int length = constant > 0 ? constant : length_;
            for (int lane = 0; lane < kLanes; ++lane) {
                Cost sum = 0;
                for (int present = 0; present <= length; ++present) {
                    sum += ofCount[(present * (secrets_ + 1)) + counts[present][lane]];
                }
                least[lane] = sum;
            }
        });
        return least;
    }

    /// Visits the blocks of guesses of some multisets, in ascending order, while `visit` returns true.
    template <class Visit>
    HWY_INLINE void forEachBlock(int block, SmallSet lanes, const Visit& visit) const {
        for (const int lane : lanes& groups_.multisets().filledLanes(block)) {
            const int multiset = (block * kLanes) + lane;
            for (int next = groups_.firstBlock(multiset); next <= groups_.lastBlock(multiset); ++next) {
                if (!visit(lane, next)) {
                    return;
                }
            }
        }
    }

    const GroupedGuesses& groups_;
    int length_;
    std::size_t secrets_;
    StoredScores present_;
    PartSizes counts_;
};

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
