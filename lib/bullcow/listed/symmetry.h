#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "bullcow/game/code_space.h"
#include "bullcow/kernels/guess_table.h"
#include "bullcow/kernels/score_table.h"
#include "bullcow/listed/set_shape.h"

namespace bullcow {

/// The relabellings that map a set of candidates onto itself. They map a guess to one that splits
/// the set alike, and is a candidate or not alike.
///
/// The filter drops a guess only when it knows of a lower one that is alike. So the lowest of each
/// class stays, however few of the symmetries were found, and a search that breaks its ties
/// towards the lowest code chooses as it would without the filter.
///
/// A relabelled word is seldom a word. So in a game of words it knows no symmetry, and keeps all.
class Symmetry {
public:
    /// Renamings of symbols alone are far quicker to find than all symmetries.
    enum class Moves : bool { Symbols, SymbolsAndPlaces };

    /// Finds the symmetries from the candidates themselves, whatever guesses led to them.
    Symmetry(const CodeSpace& guesses, std::span<const Code> secrets, SecretIds candidates,
             Moves moves = Moves::SymbolsAndPlaces);

    /// Knows only that symbols in no candidate are alike, which holds for every subset too.
    Symmetry(const CodeSpace& guesses, SymbolSet inCandidates);

    [[nodiscard]] bool keeps(const Code& guess) const;

    /// No kept guess has any other symbol.
    [[nodiscard]] SymbolSet neededSymbols() const;

    /// The symbol, if any, that a kept guess has only after this one.
    [[nodiscard]] SymbolSet nextTwin(int symbol) const { return unlocks_[symbol]; }

    /// False only if a symmetry maps the guess's multiset of symbols to a lower one.
    [[nodiscard]] bool keepsMultisetOf(const Code& guess) const;
    [[nodiscard]] bool renamesSymbols() const { return hasLiveTwins_ || !others_.empty(); }

    /// The legal guesses that the filter keeps, ascending.
    void addKept(GuessTable& table) const;

    /// Roughly the share of the legal guesses that the filter keeps.
    [[nodiscard]] double keptShare() const { return testedShare() / static_cast<double>(others_.size() + 1); }

    /// Roughly the share of them that addKept must test one by one.
    [[nodiscard]] double testedShare() const;

private:
    Symmetry(const CodeSpace& guesses, const SetShape& shape, Moves moves);

    void makeTwins(SymbolSet twins);
    void addKeptFrom(int place, SymbolSet open, Code& code, GuessTable& table) const;
    [[nodiscard]] SymbolSet choicesAt(int place, const Code& code, SymbolSet open) const;
    [[nodiscard]] SymbolSet openAfter(int symbol, SymbolSet open) const;
    [[nodiscard]] bool isLowestKnown(const Code& guess) const;
    [[nodiscard]] bool fallsBySwap(const Code& guess) const;
    [[nodiscard]] bool hasLowerImage(const Code& guess) const;

    CodeSpace guesses_;

    // Twins are symbols, or places, that can be swapped on their own. A kept guess brings in twin
    // symbols in ascending order, and never falls from one twin place to the next.
    SymbolSet firstTwins_;                          // symbols with no lower twin
    std::array<SymbolSet, kMaxSymbols> twins_;      // each symbol's class
    std::array<SymbolSet, kMaxSymbols> unlocks_{};  // the next twin, which may follow once this one is in
    std::array<std::optional<std::uint8_t>, kMaxLength> earlierTwinPlace_{};
    bool hasTwinPlaces_ = false;
    bool hasLiveTwins_ = false;
    std::vector<Relabelling> others_;  // those that move places and symbols together
};

[[nodiscard]] SymbolSet symbolsIn(std::span<const Code> secrets, SecretIds ids);

}  // namespace bullcow
