#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bullcow/game/alphabet.h"
#include "bullcow/game/symbol_set.h"

namespace bullcow {

/// The one reader of codes, prepared once for an alphabet. A code is one word of symbols run
/// together, or one word for each symbol. Nothing in between is taken: `682 1` is more likely a
/// clue cut short than a code. All text given to it has been through normalize().
class CodeReader {
public:
    explicit CodeReader(Alphabet alphabet);

    /// A reader of patterns: each of kWildcards that is no name stands for kAnySymbol.
    [[nodiscard]] static CodeReader ofPatterns(Alphabet alphabet);
    static constexpr std::string_view kWildcards = "?_*.~x";

    /// Throws InputError unless the text is a code, of the given length if there is one.
    [[nodiscard]] Code read(std::string_view text, std::optional<int> length = std::nullopt) const;
    [[nodiscard]] std::optional<Code> tryRead(std::string_view text) const;

    /// The symbol with this name, or else the only one whose name starts like this.
    [[nodiscard]] std::optional<Symbol> symbolNamed(std::string_view word) const;

    /// Removes the next word from the text, with the separators before it. Empty at the end.
    std::string_view takeWord(std::string_view& text) const;

    /// Whether at least half of the text is symbols, as in a mistyped code and unlike a title.
    [[nodiscard]] bool resemblesCode(std::string_view text) const;

    /// Whether the character is part of some name, and so cannot be punctuation.
    [[nodiscard]] bool usesCharacter(char byte) const { return used_[static_cast<unsigned char>(byte)]; }

    [[nodiscard]] const Alphabet& alphabet() const { return alphabet_; }

private:
    /// A way to write a symbol: its name, folded, or an initial that no other name has.
    struct Key {
        std::string text;
        std::string exact;  ///< before folding, which makes ς and σ one
        Symbol symbol = 0;
    };

    void addKey(std::string_view name, Symbol symbol);
    [[nodiscard]] bool separates(char byte) const;
    [[nodiscard]] SymbolSet namesThatStart(std::string_view word) const;
    [[nodiscard]] std::vector<std::string_view> wordsOf(std::string_view text) const;
    [[nodiscard]] std::optional<Code> readCharacters(std::string_view text) const;
    [[nodiscard]] std::optional<std::vector<Symbol>> cutRun(std::string_view word) const;
    [[nodiscard]] std::string whyNoCode(std::string_view text) const;
    [[nodiscard]] std::string describeUnknown(std::string_view word, std::string_view text) const;

    Alphabet alphabet_;
    std::vector<Key> keys_;  // the names come first, in their order
    std::array<bool, 256> used_{};
    std::array<std::optional<Symbol>, 256> symbolOfByte_{};
};

/// "'14' has 2 symbols, not 3", and what to write if a leading zero may have been lost.
[[nodiscard]] std::string describeWrongLength(const Code& code, int length, const Alphabet& alphabet);

}  // namespace bullcow
