#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "bullcow/game/code_space.h"
#include "bullcow/kernels/copy_table.h"
#include "bullcow/kernels/guess_table.h"

namespace bullcow {

/// The symbols of a code, whatever their order.
struct Multiset {
    alignas(16) std::array<Symbol, 16> symbols{};  ///< each once, ascending
    int first = 0;  ///< its arrangements, as a range of Multisets::arrangements()
    int end = 0;
    std::uint64_t lowest = 0;  ///< its lowest arrangement, as digits of Multisets::digitBits()
};

/// The multisets of a game that is small enough to list, ascending by their lowest arrangements. So
/// those that have only the highest few symbols come last. A barred first symbol is not heeded.
class Multisets {
public:
    explicit Multisets(const CodeSpace& guesses);

    /// How many there are of only so many symbols.
    [[nodiscard]] static int count(const CodeSpace& guesses, int symbols);

    /// Of any one multiset. Those that split a set well have about so many.
    [[nodiscard]] static double mostArrangements(const CodeSpace& guesses);

    [[nodiscard]] int size() const { return static_cast<int>(list_.size()); }
    [[nodiscard]] int digitBits() const { return digitBits_; }
    [[nodiscard]] const Multiset& operator[](int index) const { return list_[index]; }

    /// It has rows for one symbol more than the game, which no guess has.
    [[nodiscard]] const CopyTable& copies() const { return copies_; }

    /// Codes that hold positions in Multiset::symbols, so that 1123 and 4479 share theirs. The range
    /// of a multiset is ascending, and starts a block.
    [[nodiscard]] const GuessTable& arrangements() const { return arrangements_; }

private:
    int digitBits_;
    std::vector<Multiset> list_;
    CopyTable copies_;
    GuessTable arrangements_;
};

}  // namespace bullcow
