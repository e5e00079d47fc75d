#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "bullcow/game/code_space.h"

namespace bullcow {

/// A number of codes, or a lower bound on it. It may pass 2^64: 32 x 36 has 36^32 codes.
class Count {
public:
    /// At least none: nothing is known.
    Count() = default;

    [[nodiscard]] static Count exactly(std::uint64_t codes) { return {std::to_string(codes), true}; }
    [[nodiscard]] static Count atLeast(std::uint64_t codes) { return {std::to_string(codes), false}; }
    [[nodiscard]] static Count of(const CodeSpace& space);

    [[nodiscard]] bool exact() const { return exact_; }

    /// Whether the count is proven to be this number.
    [[nodiscard]] bool is(std::uint64_t codes) const { return *this == exactly(codes); }

    /// In decimal, in full.
    [[nodiscard]] const std::string& digits() const { return digits_; }

    /// Empty past 2^64 - 1.
    [[nodiscard]] std::optional<std::uint64_t> value() const;

    /// `5,040`, or `at least 5,040`.
    [[nodiscard]] std::string toString() const;

    friend bool operator==(const Count&, const Count&) = default;

private:
    Count(std::string digits, bool exact) : digits_(std::move(digits)), exact_(exact) {}

    std::string digits_ = "0";
    bool exact_ = false;
};

}  // namespace bullcow
