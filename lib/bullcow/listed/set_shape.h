#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "bullcow/game/code_space.h"
#include "bullcow/kernels/score_table.h"

namespace bullcow {

/// A way to reorder the places and rename the symbols.
struct Relabelling {
    Relabelling();  ///< changes nothing

    std::array<std::uint8_t, kMaxLength> from{};  ///< place p takes the symbol of place from[p]
    std::array<Symbol, kMaxSymbols> name{};
};

/// Finds the relabellings that map a set of candidates onto itself, and legal guesses to legal ones.
class SetShape {
public:
    SetShape(const CodeSpace& guesses, std::span<const Code> secrets, SecretIds candidates);

    [[nodiscard]] SymbolSet symbols() const { return symbols_; }

    /// The lowest of some symbols, and those of the others that can be swapped with it.
    [[nodiscard]] SymbolSet twinsOfLowest(SymbolSet symbols) const;
    [[nodiscard]] bool canSwapPlaces(int one, int other) const;

    /// Some that move places, at most one for each order of the places. Orders that merely swap
    /// places with the same `twinClass` are not searched for.
    [[nodiscard]] std::vector<Relabelling> findOthers(const std::array<int, kMaxLength>& twinClass) const;

private:
    class Finder;
    using Profiles = std::array<std::uint64_t, kMaxSymbols>;

    [[nodiscard]] bool canRotate(SymbolSet symbols) const;
    [[nodiscard]] bool keepsTheSet(const Relabelling& relabelling) const;
    [[nodiscard]] bool isSymmetry(const Relabelling& relabelling) const;
    [[nodiscard]] std::uint64_t fingerprint(const Relabelling& relabelling) const;

    CodeSpace guesses_;
    std::span<const Code> secrets_;
    SecretIds candidates_;
    SymbolSet symbols_;

    // How many candidates have each symbol in each place. A symmetry preserves these, and so they
    // turn away nearly all other relabellings before any pass over the set.
    std::array<std::array<std::uint32_t, kMaxSymbols>, kMaxLength> counts_;
    Profiles profiles_{};  // a hash of each symbol's counts
    mutable std::optional<std::uint64_t> ownFingerprint_;
};

}  // namespace bullcow
