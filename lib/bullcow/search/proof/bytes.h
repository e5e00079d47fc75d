#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bullcow/kernels/part_cost.h"
#include "bullcow/search/optimize.h"

// Numbers, codes and problems as bytes, the same on every machine.

namespace bullcow {

inline constexpr int kWordBytes = 4;

/// Whatever the answer depends on. The width is not among it: a later run may go wider.
struct SearchProblem {
    Rules rules;
    std::vector<Clue> clues;
    std::optional<int> maxGuesses;
    Objective objective = Objective::Total;
    bool consistent = false;

    [[nodiscard]] static SearchProblem of(const Rules& rules, const OptimizeOptions& options) {
        return {rules, options.clues, options.maxGuesses, options.objective, options.consistent};
    }
    friend bool operator==(const SearchProblem&, const SearchProblem&) = default;
};

struct ByteWriter {
    void number(std::uint64_t value, int width = kWordBytes);
    void flag(bool value, int width = kWordBytes) { number(value ? 1 : 0, width); }
    void code(const Code& code) { bytes.append(code.begin(), code.end()); }
    void problem(const SearchProblem& problem);

    std::string bytes;
};

/// Throws InputError if the bytes end early or hold a value out of range.
struct ByteReader {
    static void require(bool condition);

    std::string_view take(std::size_t count);
    std::uint64_t number(int width);
    int atMost(Cost most, int width = kWordBytes);
    bool flag(int width = kWordBytes) { return atMost(1, width) == 1; }

    /// The number of items that follow, each of at least one byte.
    int count() { return atMost(std::ssize(rest)); }

    /// Empty for 0.
    std::optional<int> ifAny(int most);
    Code code(int length);

    /// `version` is that of the checkpoint's format.
    SearchProblem problem(int version = 2);

    std::string_view rest;
};

}  // namespace bullcow
