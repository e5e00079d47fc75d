#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "bullcow/game/rules.h"

namespace bullcow {

/// Rules::score for one guess and many secrets. It works in registers, and so is several times as fast.
class GuessScorer {
public:
    GuessScorer(const Rules& rules, const Code& guess)
        : length_(guess.length()), bullsOnly_(rules.variant().bullsOnly) {
        for (int place = 0; place < length_; ++place) {
            placesOf_[guess[place]] |= 1U << place;
        }
    }

    [[nodiscard]] Score operator()(const Code& secret) const {
        std::uint32_t unclaimed = ~0U;
        int bulls = 0;
        int present = 0;
        for (int place = 0; place < length_; ++place) {
            const std::uint32_t places = placesOf_[secret[place]];
            const std::uint32_t open = places & unclaimed;
            unclaimed ^= open & (0U - open);
            present += static_cast<int>(open != 0);
            bulls += static_cast<int>((places >> place) & 1U);
        }
        return {.bulls = bulls, .cows = bullsOnly_ ? 0 : present - bulls};
    }

private:
    int length_;
    bool bullsOnly_;
    std::array<std::uint32_t, kMaxSymbols> placesOf_{};
};

/// A counting sort of secrets by their scores. It keeps its memory for the next set.
class Splitter {
public:
    explicit Splitter(const Rules& rules)
        : base_(rules.length() + 1), cursors_(static_cast<std::size_t>(base_) * base_) {}

    /// A range of the sorted secrets.
    struct Part {
        Score score;
        std::uint32_t first = 0;
        std::uint32_t size = 0;
    };

    /// Finds the parts. `secretAt` gives the Code at an index. One of the two sorts may follow.
    /// If `secretAt` throws, the Splitter is of no more use.
    template <class SecretAt>
    void count(const GuessScorer& scoreOf, std::size_t secrets, const SecretAt& secretAt) {
        for (const Part& part : parts_) {
            cursors_[keyOf(part.score)] = 0;
        }
        keys_.resize(std::max(keys_.size(), secrets));
        SmallSet anyBulls;
        for (std::size_t index = 0; index < secrets; ++index) {
            const auto [bulls, cows] = scoreOf(secretAt(index));
            ++cursors_[keys_[index] = keyOf({bulls, cows})];
            anyBulls.insert(bulls);
            cowsWith_[bulls].insert(cows);
        }
        parts_.clear();
        std::uint32_t first = 0;
        for (const int bulls : anyBulls) {
            for (const int cows : std::exchange(cowsWith_[bulls], {})) {
                const std::uint32_t size = std::exchange(cursors_[keyOf({bulls, cows})], first);
                parts_.push_back({.score = {.bulls = bulls, .cows = cows}, .first = first, .size = size});
                first += size;
            }
        }
    }

    /// Ascending by score, and none empty.
    [[nodiscard]] std::span<const Part> parts() const { return parts_; }

    /// Each part keeps its order.
    template <class Id>
    void sortInto(std::span<const Id> ids, Id* sorted) {
        for (std::size_t index = 0; index < ids.size(); ++index) {
            sorted[cursors_[keys_[index]]++] = ids[index];
        }
    }

    /// Slower, but it needs no second list. `poll` is called at each step, and may throw.
    template <class Id, class Poll>
    void sortInPlace(std::span<Id> ids, const Poll& poll) {
        for (const Part& part : parts_) {
            for (const std::uint32_t& cursor = cursors_[keyOf(part.score)]; cursor < part.first + part.size;
                 poll()) {
                const std::uint32_t from = cursor;
                const std::uint32_t to = cursors_[keys_[from]]++;
                std::swap(ids[from], ids[to]);
                std::swap(keys_[from], keys_[to]);
            }
        }
    }

private:
    [[nodiscard]] std::uint16_t keyOf(Score score) const {
        return static_cast<std::uint16_t>((score.bulls * base_) + score.cows);
    }

    int base_;
    std::vector<std::uint16_t> keys_;
    std::vector<std::uint32_t> cursors_;               // by key; 0 for a key that is in no part
    std::array<SmallSet, kMaxLength + 1> cowsWith_{};  // by bulls; empty between calls
    std::vector<Part> parts_;
};

}  // namespace bullcow
