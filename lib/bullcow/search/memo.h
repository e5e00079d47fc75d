#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "bullcow/kernels/part_cost.h"
#include "bullcow/search/fingerprint.h"
#include "bullcow/work/spin_lock.h"

namespace bullcow {

/// The total of a position that cannot be played within the cap. Real totals are far smaller.
inline constexpr Cost kImpossible = Cost{1} << 24;

[[nodiscard]] inline bool isUnlimited(Cost limit) { return limit > kImpossible / 2; }

/// What is known of a position's total.
struct Bound {
    Cost value = 0;
    bool exact = false;  ///< otherwise the total is at least the value
};

/// Bounds by position, shared by all threads. It grows up to its limit, and then forgets small
/// positions first. Forgetting costs time, never an answer.
class Memo {
public:
    struct Record {
        Fingerprint key;
        Bound bound;
        std::size_t secrets = 0;
    };

    explicit Memo(std::size_t mostBytes);

    [[nodiscard]] std::optional<Bound> find(const Fingerprint& key);
    void store(const Record& record);
    void clear();

    /// The records of the largest positions, at most `most` of them. Their sizes are rounded.
    [[nodiscard]] std::vector<Record> largest(std::size_t most);

private:
    static constexpr int kWays = 3;
    static constexpr std::size_t kShards = 128;

    struct Entry {
        std::uint32_t value : 26 = 0;  // 0 in an empty way
        std::uint32_t exact : 1 = 0;
        std::uint32_t sizeBits : 5 = 0;
    };
    struct alignas(64) Bucket {
        std::array<Fingerprint, kWays> keys;
        std::array<Entry, kWays> entries;
    };
    struct alignas(64) Shard {
        SpinLock mutex;
        std::vector<Bucket> buckets;
        std::size_t filled = 0;

        Bucket& bucketOf(const Fingerprint& key) {
            return buckets[((key.low >> 32U) * buckets.size()) >> 32U];
        }
        void put(const Fingerprint& key, Entry entry);
        void grow(std::size_t mostBuckets);
    };

    template <class Visit>
    void forEachEntry(const Visit& visit);

    std::size_t mostBuckets_;  // in each shard
    std::array<Shard, kShards> shards_;
};

}  // namespace bullcow
