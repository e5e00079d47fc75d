#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "bullcow/game/rules.h"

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

/// Rows are made of whole blocks, so that any vector can load from them.
struct alignas(64) LaneBlock {
    static constexpr int kLanes = 64;
    std::array<std::int8_t, kLanes> lanes;
};

/// A row of small counts, one for each Requirement.
using Row = const std::int8_t*;

/// Watches one pick, a symbol in a place. It holds 1 for each Requirement that the pick would draw
/// on, so that a pick is a subtraction.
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
    [[nodiscard]] Row byPlace(int symbol, int place) const { return row(placeRow(symbol, place)); }
    [[nodiscard]] Row byCopy(int symbol, int copies) const { return row(copyRow(symbol, copies)); }

    /// The most that a symbol can give each Requirement after a place. For distinct secrets only.
    [[nodiscard]] Row supplyAfter(int symbol, int place) const { return row(supplyRow(symbol, place)); }

    /// The picks that each Requirement needs of a whole code.
    [[nodiscard]] Row needed() const { return row(kNeededRow); }

    /// All bits set in the lanes of one kind.
    [[nodiscard]] Row lanesOf(Requirement::Kind kind) const { return row(kind); }

    /// The lanes in use. Every row is zero from here to the end of its last block.
    [[nodiscard]] int laneCount() const { return static_cast<int>(clues_.size()) * Requirement::kKinds; }

private:
    static constexpr int kNeededRow = Requirement::kKinds;
    static constexpr int kFirstPlaceRow = kNeededRow + 1;

    [[nodiscard]] int picks() const { return rules_.length() * rules_.symbolCount(); }
    [[nodiscard]] int placeRow(int symbol, int place) const {
        return kFirstPlaceRow + (place * rules_.symbolCount()) + symbol;
    }
    [[nodiscard]] int copyRow(int symbol, int copies) const { return placeRow(symbol, copies) + picks(); }

    // Distinct secrets have first copies only, and their supply rows take the room of the others.
    [[nodiscard]] int supplyRow(int symbol, int place) const { return copyRow(symbol, place + 1); }
    [[nodiscard]] int rowCount() const { return supplyRow(0, rules_.length()); }

    [[nodiscard]] Row row(int index) const { return blocks_[index * blocksPerRow_].lanes.data(); }
    void write(int clue, std::int8_t on);

    Rules rules_;
    std::vector<Clue> clues_;
    std::size_t blocksPerRow_ = 1;
    std::vector<LaneBlock> blocks_;
};

}  // namespace bullcow
