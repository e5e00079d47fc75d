#include "bullcow/heuristics/multiset_search.h"

#include <algorithm>
#include <array>
#include <memory>
#include <memory_resource>
#include <mutex>
#include <set>
#include <span>

#include "bullcow/heuristics/renamed_set.h"
#include "bullcow/work/parallel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bullcow/heuristics/multiset_search.cpp"
#include <hwy/foreach_target.h>  // must precede every -inl.h

#include "bullcow/heuristics/arrangement_scan-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {
namespace {

constexpr int kLanes = LaneBlock::kLanes;

/// No arrangement of the multiset has a rank below this.
struct Bound {
    Rank rank;
    int multiset;

    friend auto operator<=>(const Bound&, const Bound&) = default;
};

/// The multisets in a block that have only needed symbols, and no twin without the one before it.
HWY_INLINE SmallSet keptMultisets(const RenamedSet& set, int block) {
    const std::uint8_t* const rows = set.multisets.copies().block(block);
    std::uint64_t kept = 0;
    for (int lane = 0; lane < kLanes; lane += lanesPerVector()) {
        Bytes skips = splatBytes(0);
        for (const auto& [lower, higher] : std::span(set.twins).first(set.twinCount)) {
            skips =
                hn::Or(skips, hn::AndNot(loadBytes(rows + lower + lane), loadBytes(rows + higher + lane)));
        }
        kept |= lanesWhere(ByteTag(), hn::Eq(skips, splatBytes(0))).bits() << lane;
    }
    const int first = std::max(set.firstMultiset - (block * kLanes), 0);
    const int spare = std::max(((block + 1) * kLanes) - set.multisets.size(), 0);
    return SmallSet(kept & (~std::uint64_t{0} << first) & (~std::uint64_t{0} >> spare));
}

template <int kLength>
class Search {
public:
    Search(const RenamedSet& set, const Symmetry& symmetry, const std::stop_token& stop)
        : set_(set), symmetry_(symmetry), stop_(stop), scan_(set, stop) {}

    HWY_NOINLINE Code run() {
        // Clashes say all about a linear cost, and most about any sum in a set that has few of them.
        constexpr std::size_t kFewClashes = 15;
        const PartCost& cost = set_.cost;
        const bool byClashes = cost.sums() && cost.of(1) == 0 && cost.of(2) > 0 &&
                               set_.size <= (cost.isLinear() ? kLanes : kFewClashes);
        byClashes ? scanByClashes() : scanByBounds();
        return scan_.codeOf(leader_.number);
    }

private:
    [[nodiscard]] HWY_INLINE int length() const { return kLength > 0 ? kLength : set_.length; }

    template <class Visit>
    HWY_INLINE void forEachBlock(const Visit& visit) const {
        for (int block = set_.firstMultiset / kLanes; block * kLanes < set_.multisets.size(); ++block) {
            if (const SmallSet kept = keptMultisets(set_, block); !kept.empty()) {
                visit(block, kept);
            }
        }
    }

    /// For a vector of multisets: how many candidates of a small set give each bulls + cows.
    [[nodiscard]] HWY_INLINE Histogram<kLength> classSizes(int block, int lane) const {
        const std::uint8_t* const rows = set_.multisets.copies().block(block) + lane;
        Histogram<kLength> sizes(length());
        for (std::size_t secret = 0; secret < set_.size; ++secret) {
            sizes.add(
                presentIn(rows, set_.copies.offsetsOf(0) + (secret * length()), set_.skippedBytes, length()));
        }
        sizes.flush();
        return sizes;
    }

    /// A multiset's level is twice the clashes that its classes force, plus 1 unless it may win.
    struct Levels {
        LaneBlock levels;
        SmallSet kept;
        int first = 0;

        [[nodiscard]] HWY_INLINE SmallSet at(int level) const {
            std::uint64_t lanes = 0;
            for (int lane = 0; lane < kLanes; lane += lanesPerVector()) {
                lanes |=
                    lanesWhere(ByteTag(), hn::Eq(loadBytes(&levels.lanes[lane]), splatBytes(level))).bits()
                    << lane;
            }
            return SmallSet(lanes) & kept;
        }
    };

    // Each clash costs at least as much as a pair. So the levels are bounds that fit a byte lane.
    HWY_NOINLINE void scanByClashes() {
        std::pmr::vector<Levels> blocks(set_.symbols.get_allocator());
        blocks.reserve(2 + ((set_.multisets.size() - set_.firstMultiset) / kLanes));
        const int highest = 2 * static_cast<int>(set_.size);
        Bytes lowest = splatBytes(highest);
        forEachBlock([&](int block, SmallSet kept) HWY_ATTR {
            blocks.push_back({.kept = kept, .first = block * kLanes});
            for (int lane = 0; lane < kLanes; lane += lanesPerVector()) {
                const Histogram<kLength> sizes = classSizes(block, lane);
                Bytes clashes = splatBytes(0);
                for (int present = 0; present <= length(); ++present) {
                    const int parts = set_.partsOf(present) + (present == length() ? 1 : 0);
                    clashes = hn::Add(clashes, hn::SaturatedSub(sizes[present], splatBytes(parts)));
                }
                const Bytes levels =
                    countIf(hn::Eq(sizes[length()], splatBytes(0)), hn::Add(clashes, clashes));
                storeBytes(levels, &blocks.back().levels.lanes[lane]);
                lowest = hn::Min(lowest, levels);
            }
        });
        const Rank ofClash = 2 * set_.cost.of(2);
        for (int level = highest - largestOf(hn::Sub(splatBytes(highest), lowest)); level < highest;
             ++level) {
            const Rank rank = (ofClash * (level / 2)) + (level % 2);
            for (auto block = blocks.begin(); block != blocks.end() && rank <= leader_.rank; ++block) {
                for (const int lane : block->at(level)) {
                    const Entry best = bestCase({.rank = rank, .multiset = block->first + lane});
                    if (best >= leader_) {
                        return;
                    }
                    const Rank spare = leader_.rank - rank - (best.number < leader_.number ? 0 : 1);
                    if (spare >= ofClash * kLanes ||
                        mayClashAtMost<kLength>(set_, block->first + lane,
                                                (level / 2) + static_cast<int>(spare / ofClash))) {
                        scanOne(block->first + lane);
                    }
                }
            }
        }
    }

    HWY_NOINLINE void scanByBounds() {
        const auto room = std::make_unique_for_overwrite<Bound[]>(set_.multisets.size() - set_.firstMultiset);
        Bound* end = room.get();
        forEachBlock([&](int block, SmallSet kept) HWY_ATTR {
            end = set_.isSmall() ? boundTogether(block, kept, end) : boundApart(block, kept, end);
        });
        set_.isSmall() ? scanInTurn({room.get(), end}) : scanBestFirst({room.get(), end});
    }

    /// Gives what ArrangementScan::classify does, for a whole block at once.
    HWY_INLINE Bound* boundTogether(int block, SmallSet kept, Bound* out) {
        std::array<LaneBlock, kRoom<kLength> + 1> sizes;
        for (int lane = 0; lane < kLanes; lane += lanesPerVector()) {
            const Histogram<kLength> histogram = classSizes(block, lane);
            for (int present = 0; present <= length(); ++present) {
                storeBytes(histogram[present], &sizes[present].lanes[lane]);
            }
        }
        const Cost* const leastCosts = set_.leastCosts.data();
        const std::size_t stride = set_.size + 1;
        const auto boundAll = [&](auto combine) HWY_ATTR {
            for (const int lane : kept) {
                Cost least = 0;
                for (int present = 0; present <= length(); ++present) {
                    least = combine(least, leastCosts[(present * stride) + sizes[present].lanes[lane]]);
                }
                *out++ = {.rank = (2 * least) + (sizes[length()].lanes[lane] > 0 ? 0 : 1),
                          .multiset = (block * kLanes) + lane};
            }
        };
        set_.cost.sums() ? boundAll(std::plus()) : boundAll(std::ranges::max);
        return out;
    }

    Bound* boundApart(int block, SmallSet kept, Bound* out) {
        throwIfStopped(stop_);
        for (const int lane : kept) {
            *out++ = {.rank = scan_.classify((block * kLanes) + lane), .multiset = (block * kLanes) + lane};
        }
        return out;
    }

    [[nodiscard]] HWY_INLINE Entry bestCase(const Bound& bound) const {
        return {.rank = bound.rank, .number = set_.multisets[bound.multiset].lowest};
    }

    HWY_NOINLINE void scanOne(int multiset) {
        scan_.classify(multiset);
        scan_.scan(leader_, false);
    }

    // Sorting would take longer than it saves. The most hopeful multiset sets a limit for the others.
    void scanInTurn(std::span<Bound> bounds) {
        Bound* first = bounds.data();
        for (Rank least = first->rank; Bound & bound : bounds) {
            first = bound.rank < least ? &bound : first;
            least = std::min(least, bound.rank);
        }
        scanOne(first->multiset);
        first->rank = kAnyCost;
        std::size_t kept = 0;  // each is written and only some are kept, which spares a branch
        for (const Rank most = leader_.rank; const auto [rank, multiset] : bounds) {
            bounds[kept] = {.rank = rank, .multiset = multiset};
            kept += static_cast<std::size_t>(rank <= most);
        }
        for (const Bound& bound : bounds.first(kept)) {
            if (bound.rank < leader_.rank || (bound.rank == leader_.rank && bestCase(bound) < leader_)) {
                scanOne(bound.multiset);
            }
        }
    }

    // A multiset that a symmetry maps to a lower one has the same bound and the same ranks as that one.
    // So it waits, and is scanned only if a multiset with its bound has reached the leader's rank.
    void scanBestFirst(std::span<Bound> bounds) {
        std::ranges::sort(bounds);
        std::mutex mutex;
        std::vector<Bound> waiting;
        std::set<std::pair<Rank, Rank>> reached;  // a bound, and a rank that was found under it
        const auto scanShared = [&](const Bound& bound, bool mayWait) {
            std::unique_lock lock(mutex);
            Entry leader = leader_;
            if (bound.rank > leader.rank || bestCase(bound) >= leader) {
                return;
            }
            if (mayWait && !symmetry_.keepsMultisetOf(scan_.codeOf(bestCase(bound).number))) {
                waiting.push_back(bound);
                return;
            }
            lock.unlock();
            ArrangementScan<kLength> scan(set_, stop_);
            scan.classify(bound.multiset);
            const Rank found = scan.scan(leader, mayWait && symmetry_.renamesSymbols());
            lock.lock();
            leader_ = std::min(leader_, leader);
            reached.emplace(bound.rank, found);
        };
        scanShared(bounds.front(), true);
        bounds = {bounds.begin() + 1, std::ranges::upper_bound(bounds, leader_.rank, {}, &Bound::rank)};
        parallelFor(bounds.size(), [&](std::size_t index) { scanShared(bounds[index], true); });
        std::erase_if(waiting,
                      [&](const Bound& bound) { return !reached.contains({bound.rank, leader_.rank}); });
        parallelFor(waiting.size(), [&](std::size_t index) { scanShared(waiting[index], false); });
    }

    const RenamedSet& set_;
    const Symmetry& symmetry_;
    const std::stop_token& stop_;
    ArrangementScan<kLength> scan_;
    Entry leader_;
};

}  // namespace

Code searchMultisets(const RenamedSet& set, const Symmetry& symmetry, const std::stop_token& stop) {
    Code winner;
    constexpr int kLongestUnrolled = HWY_ARCH_WASM ? 5 : 8;  // each length adds to the size of the page
    withConstant<kLongestUnrolled>(set.length, [&](auto length) HWY_ATTR {
        winner = Search<(length > (HWY_ARCH_WASM ? 3 : 2) ? length : 0)>(set, symmetry, stop).run();
    });
    return winner;
}

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bullcow {

HWY_EXPORT(searchMultisets);

Code searchMultisets(const ListedGame& game, SecretIds candidates, const PartCost& cost,
                     const Symmetry& symmetry, const std::stop_token& stop) {
    alignas(LaneBlock) std::array<std::byte, 16'384> room;  // most sets are so small that the heap would show
    std::pmr::monotonic_buffer_resource memory(room.data(), room.size());
    return HWY_DYNAMIC_DISPATCH(searchMultisets)(RenamedSet(game, candidates, cost, symmetry, &memory),
                                                 symmetry, stop);
}

}  // namespace bullcow
#endif
