#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "bullcow/game/rules.h"

namespace bullcow {

/// A set of picks, and how many of them a candidate makes. A pick is a symbol put in a place.
/// A code fits some clues exactly when its picks use up the count of each of their Requirements.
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
///
/// With repeats, a later bull can take a copy that looked misplaced. So no Requirement counts
/// misplaced picks there, and no count ever has to go up again.
struct Requirement {
    enum class Kind : std::uint8_t {
        Placed,        ///< a symbol of the guess, in the place that it had there
        Misplaced,     ///< a symbol of the guess, in another place
        Shared,        ///< a symbol of the guess, in any place
        Absent,        ///< a symbol, or a further copy of one, that the guess does not have
        NotMisplaced,  ///< placed or absent; a pick that is both counts twice
    };

    /// A pick draws either `shared` or `absent` from the count, and `bull` as well if it is one.
    struct Draws {
        int bull = 0;
        int shared = 0;
        int absent = 0;
    };

    int clue = 0;  ///< the index of the clue that makes it
    Kind kind = Kind::Placed;
    int count = 0;

    [[nodiscard]] Draws draws() const {
        switch (kind) {
            case Kind::Placed:
                return {.bull = 1};
            case Kind::Misplaced:
                return {.bull = -1, .shared = 1};
            case Kind::Shared:
                return {.shared = 1};
            case Kind::Absent:
                return {.absent = 1};
            case Kind::NotMisplaced:
                return {.bull = 1, .absent = 1};
        }
        return {};
    }

    /// `P1`, `M1`, `S1`, `A1` or `N1` for the first clue.
    [[nodiscard]] std::string name() const;

    /// `placed`, `misplaced`, `shared`, `absent` or `not misplaced`.
    [[nodiscard]] std::string_view word() const;

    friend bool operator==(const Requirement&, const Requirement&) = default;
};

/// Appends the Requirements of a clue, which has this index among its clues.
void addRequirements(const Rules& rules, const Clue& clue, int index, std::vector<Requirement>& requirements);

}  // namespace bullcow
