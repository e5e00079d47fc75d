#include "bullcow/search/memo.h"

#include <algorithm>
#include <bit>
#include <mutex>
#include <ranges>
#include <utility>

namespace bullcow {

// One shard's worth is kept back, for the old buckets of a shard that is growing.
Memo::Memo(std::size_t mostBytes)
    : mostBuckets_(std::max<std::size_t>(1, mostBytes / sizeof(Bucket) / (kShards + 1))) {}

std::optional<Bound> Memo::find(const Fingerprint& key) {
    Shard& shard = shards_[key.high % kShards];
    const std::scoped_lock lock(shard.mutex);
    if (!shard.buckets.empty()) {
        const Bucket& bucket = shard.bucketOf(key);
        for (int way = 0; way < kWays; ++way) {
            if (bucket.keys[way] == key) {
                return Bound{.value = bucket.entries[way].value, .exact = bucket.entries[way].exact != 0};
            }
        }
    }
    return std::nullopt;
}

void Memo::store(const Record& record) {
    Shard& shard = shards_[record.key.high % kShards];
    const std::scoped_lock lock(shard.mutex);
    if (shard.filled >= shard.buckets.size() && shard.buckets.size() < mostBuckets_) {
        shard.grow(mostBuckets_);
    }
    shard.put(record.key,
              {.value = static_cast<std::uint32_t>(std::min(record.bound.value, kImpossible)) & 0x3FF'FFFFU,
               .exact = record.bound.exact,
               .sizeBits = static_cast<std::uint32_t>(std::bit_width(record.secrets)) & 0x1FU});
}

void Memo::clear() {
    for (Shard& shard : shards_) {
        const std::scoped_lock lock(shard.mutex);
        shard.buckets = std::vector<Bucket>();
        shard.filled = 0;
    }
}

void Memo::Shard::put(const Fingerprint& key, Entry entry) {
    Bucket& bucket = bucketOf(key);
    auto way = std::ranges::find(bucket.keys, key) - bucket.keys.begin();
    if (way == kWays) {
        way = std::ranges::min_element(bucket.entries, {}, [](Entry held) { return held.sizeBits; }) -
              bucket.entries.begin();
        filled += static_cast<std::size_t>(bucket.entries[way].value == 0);
    } else if (const Entry held = bucket.entries[way];
               held.exact != 0 || (entry.exact == 0 && held.value >= entry.value)) {
        return;  // another thread has learnt more meanwhile
    }
    bucket.keys[way] = key;
    bucket.entries[way] = entry;
}

void Memo::Shard::grow(std::size_t mostBuckets) {
    const std::vector<Bucket> old =
        std::exchange(buckets, std::vector<Bucket>(std::min(mostBuckets, (2 * buckets.size()) + 4)));
    filled = 0;
    for (const Bucket& bucket : old) {
        for (int way = 0; way < kWays; ++way) {
            if (bucket.entries[way].value != 0) {
                put(bucket.keys[way], bucket.entries[way]);
            }
        }
    }
}

template <class Visit>
void Memo::forEachEntry(const Visit& visit) {
    for (Shard& shard : shards_) {
        const std::scoped_lock lock(shard.mutex);
        for (const Bucket& bucket : shard.buckets) {
            for (int way = 0; way < kWays; ++way) {
                if (bucket.entries[way].value != 0) {
                    visit(bucket.keys[way], bucket.entries[way]);
                }
            }
        }
    }
}

std::vector<Memo::Record> Memo::largest(std::size_t most) {
    std::array<std::size_t, 32> counts{};
    forEachEntry([&](const Fingerprint&, Entry entry) { ++counts[entry.sizeBits]; });

    // Whole size classes from the top, and then as much of the next as there is room for.
    std::size_t room = most;
    for (std::size_t& count : counts | std::views::reverse) {
        count = std::min(count, room);
        room -= count;
    }
    std::vector<Record> records;
    forEachEntry([&](const Fingerprint& key, Entry entry) {
        if (counts[entry.sizeBits] > 0) {
            --counts[entry.sizeBits];
            records.push_back({.key = key,
                               .bound = {.value = entry.value, .exact = entry.exact != 0},
                               .secrets = (std::size_t{1} << entry.sizeBits) / 2});
        }
    });
    return records;
}

}  // namespace bullcow
