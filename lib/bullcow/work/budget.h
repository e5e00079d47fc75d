#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <stop_token>
#include <utility>

#include "bullcow/game/errors.h"

namespace bullcow {

/// How much work a search may do. It counts steps, not seconds, so that results are repeatable.
/// A step of the Monitors takes some 10 to 20 ns, in a game of any size.
class Budget {
public:
    static constexpr std::int64_t kUnlimited = std::numeric_limits<std::int64_t>::max();

    explicit Budget(std::int64_t steps = kUnlimited, std::stop_token stop = {})
        : left_(steps), stop_(std::move(stop)) {}

    /// False once the budget has run out. Throws Stopped when a stop is requested.
    bool spend(std::int64_t steps) {
        throwIfStopped(stop_);
        left_ -= steps;
        return !exhausted();
    }

    /// Returns `search(part)`, where the part holds at most `steps` of this budget.
    template <class Search>
    auto lend(std::int64_t steps, const Search& search) {
        const std::int64_t lent = std::min(steps, left_);
        Budget part(lent, stop_);
        auto result = search(part);
        left_ -= lent - part.left_;
        return result;
    }

    [[nodiscard]] bool exhausted() const { return left_ < 0; }
    [[nodiscard]] std::int64_t left() const { return left_; }
    [[nodiscard]] const std::stop_token& stop() const { return stop_; }

private:
    std::int64_t left_;
    std::stop_token stop_;
};

}  // namespace bullcow
