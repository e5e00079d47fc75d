#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bullcow/text/clue_text.h"
#include "bullcow/text/code_reader.h"
#include "bullcow/text/score_notation.h"

namespace bullcow {

/// The text of one clue, normalized.
struct ClueRow {
    std::string text;
    std::optional<std::size_t> guessEnd;  ///< where the score starts, if columns have told
    bool cowsFirst = false;               ///< in a score of two numbers without labels
    std::size_t number = 0;               ///< its place in a list, from 1, which the text may start with
};

/// One way to read a row.
struct RowReading {
    Clue clue;
    bool marked = false;  ///< a colon, an arrow or the like shows where the guess ends
    std::string hint;     ///< the score, if it is a sentence
};

/// The one reader of clue rows. Where the symbols of a guess are spaced, nothing need show where
/// it ends: `6 8 2 1 0` is 682 scoring 1,0 or 6821 scoring nothing. So it tries every cut, and the
/// length of the game, or of the other rows, decides.
class ClueReader {
public:
    using NameOfRow = std::function<std::string(std::size_t index)>;

    ClueReader(const Alphabet& alphabet, bool bullsOnly, std::optional<int> length)
        : codes_(alphabet), bullsOnly_(bullsOnly), length_(length) {}

    /// A reader for these rows: of the length of the rules, or else of the one at which most rows
    /// can be read. Throws InputError, naming a row, if they can be read at two lengths.
    [[nodiscard]] static ClueReader of(std::span<const ClueRow> rows, const OpenRules& rules,
                                       const NameOfRow& nameOf);

    /// Throws InputError unless the row is a clue, of the reader's length if it has one.
    [[nodiscard]] RowReading read(const ClueRow& row) const;

    /// The same, into a list. A message starts with the name.
    void addTo(ClueList& list, const ClueRow& row, std::string_view name) const;

    /// Whether the row is a guess and a score, of the reader's length if it has one.
    [[nodiscard]] bool isClue(const ClueRow& row) const;

    /// Whether the text starts with the name of a fact, and is not a guess that is spelled like it.
    [[nodiscard]] bool isFact(std::string_view text) const { return factIn(text).has_value(); }

    /// Whether the text, after any label, starts with a code; or is one and nothing else.
    [[nodiscard]] bool startsWithCode(std::string_view text) const;
    [[nodiscard]] bool isCodeAlone(const ClueRow& row) const;

    /// The text as a score in a game of the reader's length, or else of the greatest.
    [[nodiscard]] ScoreNotation notationOf(std::string_view text) const;

    [[nodiscard]] const CodeReader& codes() const { return codes_; }
    [[nodiscard]] std::optional<int> length() const { return length_; }

private:
    struct Cut {
        std::string_view guess;
        std::string_view score;
        bool marked = false;
    };

    struct FactText {
        Clue::Kind kind = Clue::Kind::Without;
        std::string_view value;
    };

    [[nodiscard]] std::optional<FactText> factIn(std::string_view text) const;

    [[nodiscard]] std::vector<Cut> cutsOf(const ClueRow& row, std::string_view text) const;
    [[nodiscard]] std::optional<RowReading> readingOf(const Cut& cut, bool cowsFirst) const;
    [[nodiscard]] std::vector<RowReading> readingsOf(const ClueRow& row, bool untilOneFits) const;
    [[nodiscard]] std::vector<int> likeliestLengths(std::span<const ClueRow> rows) const;
    [[noreturn]] void refuse(const ClueRow& row) const;
    [[nodiscard]] bool fits(const std::optional<Code>& guess) const;
    [[nodiscard]] Rules scoringRules(int length) const;

    CodeReader codes_;
    bool bullsOnly_;
    std::optional<int> length_;
};

/// The value of a fact, from normalized text.
[[nodiscard]] Clue readFact(Clue::Kind kind, std::string_view value, const CodeReader& codes,
                            std::optional<int> length);
[[nodiscard]] std::string factInWords(const Clue& fact, const Rules& rules);

}  // namespace bullcow
