#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "bullcow/game/rules.h"

namespace bullcow {

/// Numbers the scores that legal guesses can get, densely, with the winning score last:
///
///     bulls + cows   0  |  1  1  |  2  2  2  | ...
///     bulls          0  |  0  1  |  0  1  2  | ...
///     index          0  |  1  2  |  3  4  5  | ...
class ScoreIndex {
public:
    /// The most parts that a guess makes of any set, in any game.
    static constexpr int kMostParts = (kMaxLength + 1) * (kMaxLength + 2) / 2;

    explicit ScoreIndex(const Rules& rules)
        : length_(rules.length()),
          symbolCount_(rules.symbolCount()),
          fewestPresent_(rules.guesses().distinct ? std::max(0, (2 * length_) - rules.symbolCount()) : 0),
          countsCows_(!rules.variant().bullsOnly && fewestPresent_ < length_) {}

    [[nodiscard]] int symbolCount() const { return symbolCount_; }

    /// False where cows are not told, or follow from the bulls.
    [[nodiscard]] bool countsCows() const { return countsCows_; }

    /// The index of no bulls with this many symbols present.
    [[nodiscard]] int first(int present) const {
        return countsCows_ ? triangle(present) - triangle(fewestPresent_) : 0;
    }

    /// first(), as a look-up table.
    [[nodiscard]] std::array<std::uint8_t, 16> firstIndexes() const {
        std::array<std::uint8_t, 16> indexes{};
        for (int present = 0; present < std::ssize(indexes); ++present) {
            indexes[present] = static_cast<std::uint8_t>(first(present));
        }
        return indexes;
    }

    [[nodiscard]] int of(Score score) const { return first(score.bulls + score.cows) + score.bulls; }
    [[nodiscard]] int win() const { return first(length_) + length_; }

    /// Every score but the winning one has an index below this. One cow beside all other bulls,
    /// which would come just before the win, does not occur.
    [[nodiscard]] int losing() const { return countsCows_ ? win() - 1 : win(); }

    /// Whether the kernels can keep an index in a byte lane, and `first` in a 16-entry table.
    [[nodiscard]] bool fitsInLane() const { return !countsCows_ || length_ < 16; }

private:
    static int triangle(int side) { return side * (side + 1) / 2; }

    int length_;
    int symbolCount_;
    int fewestPresent_;
    bool countsCows_;
};

}  // namespace bullcow
