#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "bullcow/game/clue.h"
#include "bullcow/game/code_space.h"
#include "bullcow/game/random.h"

namespace bullcow {

/// The codes that agree with some facts. It counts, numbers and draws them without listing any, so
/// it works at every size, however rare they are.
///
/// Facts fix some places, and bound how often each symbol occurs in the others. So a code is made
/// symbol by symbol: first how many copies the symbol has, then which open places they take.
class FactSpace {
public:
    /// The space has no word list. Clues that are not facts are ignored.
    FactSpace(const CodeSpace& space, std::span<const Clue> clues);

    /// Exact up to 2^53, rounded beyond.
    [[nodiscard]] double size() const;

    /// A different code for each index below size(), which must be exact.
    [[nodiscard]] Code at(std::uint64_t index) const;

    /// One code, each as likely as any other. There must be one.
    [[nodiscard]] Code draw(Random& random) const;

private:
    using Copies = std::array<int, kMaxSymbols>;

    /// The codes that match one pattern.
    struct Family {
        Code pattern;
        int openPlaces = 0;
        Copies least{};  // in the open places
        Copies most{};

        /// ways[s][k] counts the ways to fill k places with the symbols from s on.
        std::array<std::array<double, kMaxLength + 1>, kMaxSymbols + 1> ways{};

        [[nodiscard]] double size() const { return ways[0][openPlaces]; }
    };

    void addFamily(const Code& pattern, const Copies& least, const Copies& most);

    template <class Choose>
    [[nodiscard]] Code build(Choose choose) const;

    int symbolCount_;
    std::vector<Family> families_;  // none is empty, and no two share a code
};

}  // namespace bullcow
