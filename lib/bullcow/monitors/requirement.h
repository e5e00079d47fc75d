#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace bullcow {

/// A set of picks, and how many of them a candidate makes. A pick is a symbol put in a place.
///
///     clue                                    its Requirements, in a game of N places
///     b bulls and c cows, distinct symbols    b placed, c misplaced, N - b - c absent
///     b bulls and c cows, with repeats        b placed, b + c shared, N - b - c absent
///     b bulls                                 b placed
///     c cows                                  N - c not misplaced
///     a total of t                            t shared
///     without 7 and 9                         0 shared with 79
///     with 4 twice                            2 shared with 44
///     the pattern 3??1                        2 placed
struct Requirement {
    enum class Kind : std::uint8_t {
        Placed,        ///< a symbol of the guess, in the place that it had there
        Misplaced,     ///< a symbol of the guess, in another place
        Shared,        ///< a symbol of the guess, in any place
        Absent,        ///< a symbol, or a further copy of one, that the guess does not have
        NotMisplaced,  ///< placed or absent; a pick that is both counts twice
    };

    int clue = 0;  ///< the index of the clue that makes it
    Kind kind = Kind::Placed;
    int count = 0;

    /// `P1`, `M1`, `S1`, `A1` or `N1` for the first clue.
    [[nodiscard]] std::string name() const;

    /// `placed`, `misplaced`, `shared`, `absent` or `not misplaced`.
    [[nodiscard]] std::string_view word() const;

    friend bool operator==(const Requirement&, const Requirement&) = default;
};

}  // namespace bullcow
