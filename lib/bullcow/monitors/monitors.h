#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "bullcow/game/rules.h"
#include "bullcow/kernels/lane_block.h"

namespace bullcow {

/// A number of picks that a candidate must make from some set of picks. A clue makes three.
struct Requirement {
    enum Kind : std::uint8_t {
        Placed,     ///< a symbol of the guess, in the place that it had there
        Misplaced,  ///< a symbol of the guess, in another place
        Absent,     ///< a symbol, or a further copy of one, that the guess does not have
    };
    static constexpr int kKinds = 3;

    int clue = 0;
    Kind kind = Placed;

    /// Requirements are counted side by side, one in each byte lane of a row:
    ///
    ///     lane   0       1          2       3       4          5
    ///            placed  misplaced  absent  placed  misplaced  absent  ...
    ///            '------- clue 0 -------'   '------- clue 1 -------'
    [[nodiscard]] int lane() const { return (clue * kKinds) + kind; }
    [[nodiscard]] static int clueOfLane(int lane) { return lane / kKinds; }
};

/// A row of small counts, one for each Requirement.
using Row = const std::int8_t*;

/// Watches one pick, a symbol in a place. Its two rows add up to 1 for each Requirement that the
/// pick would draw on, so that a pick is a subtraction.
struct Monitor {
    Row byPlace;  ///< what depends on where the symbol goes
    Row byCopy;   ///< what depends on how many copies of it the code has already

    [[nodiscard]] bool drawsOn(Requirement requirement) const {
        return byPlace[requirement.lane()] + byCopy[requirement.lane()] > 0;
    }
};

/// The one model of a list of clues: their Requirements, and a Monitor for each (symbol, place).
/// A code fits the clues exactly when its picks use up every Requirement.
///
/// Where symbols repeat, a later bull can take a copy that looked misplaced. There the misplaced
/// lane counts placed picks too, which makes it depend on the copy alone, and exact.
class Monitors {
public:
    /// Throws InputError as Rules::check does.
    explicit Monitors(Rules rules, std::span<const Clue> clues = {});

    /// The clue has passed Rules::check.
    void add(const Clue& clue);
    void removeLast();

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const std::vector<Clue>& clues() const { return clues_; }

    /// Every (symbol, place) with its requirements.
    [[nodiscard]] std::string toString() const;

    /// The Monitor for putting a symbol in a place when the code has `copies` of it already.
    [[nodiscard]] Monitor at(int symbol, int place, int copies) const {
        return {.byPlace = byPlace(symbol, place), .byCopy = byCopy(symbol, copies)};
    }
    [[nodiscard]] Row byPlace(int symbol, int place) const { return row(layout_.byPlace(symbol, place)); }
    [[nodiscard]] Row byCopy(int symbol, int copies) const { return row(layout_.byCopy(symbol, copies)); }

    /// 1 for each placed Requirement that the symbol could serve at a later place. For distinct
    /// secrets only.
    [[nodiscard]] Row supplyAfter(int symbol, int place) const {
        return row(layout_.supplyAfter(symbol, place));
    }

    /// The picks that each Requirement needs of a whole code.
    [[nodiscard]] Row needed() const { return row(layout_.needed()); }

    /// All bits set in the lanes of one kind.
    [[nodiscard]] Row placedLanes() const { return row(layout_.lanesOf(Requirement::Placed)); }
    [[nodiscard]] Row absentLanes() const { return row(layout_.lanesOf(Requirement::Absent)); }

    /// The lanes in use. Every row is zero from here to the end of its last block.
    [[nodiscard]] int laneCount() const { return static_cast<int>(clues_.size()) * Requirement::kKinds; }

private:
    /// Where each row starts, in bytes.
    struct Layout {
        int length = 0;
        int symbols = 0;
        std::size_t rowBytes = sizeof(LaneBlock);

        [[nodiscard]] std::size_t lanesOf(Requirement::Kind kind) const { return kind * rowBytes; }
        [[nodiscard]] std::size_t needed() const { return Requirement::kKinds * rowBytes; }
        [[nodiscard]] std::size_t byPlace(int symbol, int place) const {
            return needed() + (((place * symbols) + 1) * rowBytes) + (symbol * rowBytes);
        }
        [[nodiscard]] std::size_t byCopy(int symbol, int copies) const {
            return byPlace(symbol, length + copies);
        }

        // Distinct secrets have first copies only, and these rows take the room of the others.
        [[nodiscard]] std::size_t supplyAfter(int symbol, int place) const {
            return byCopy(symbol, place + 1);
        }
        [[nodiscard]] std::size_t blocks() const { return supplyAfter(0, length) / sizeof(LaneBlock); }
    };

    [[nodiscard]] Row row(std::size_t offset) const {
        return lanesOf<const std::int8_t>(blocks_.data()) + offset;
    }
    void write(int clue, int on);

    Rules rules_;
    std::vector<Clue> clues_;
    Layout layout_;
    std::vector<LaneBlock> blocks_;
};

}  // namespace bullcow
