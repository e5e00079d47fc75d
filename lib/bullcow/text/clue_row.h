#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bullcow/game/score.h"
#include "bullcow/text/code_reader.h"
#include "bullcow/text/open_rules.h"
#include "bullcow/text/score_notation.h"

namespace bullcow {

/// The text of one clue, normalized.
struct ClueRow {
    std::string text;
    std::optional<std::size_t> guessEnd;  ///< where the score starts, if columns have told
    ScoreOrder order = ScoreOrder::BullsFirst;
    std::size_t number = 0;  ///< its place in a list, from 1, which the text may start with
};

/// The one reader of clue rows. Where the symbols of a guess are spaced, nothing need show where
/// it ends: `6 8 2 1 0` is 682 scoring 1,0 or 6821 scoring nothing. So it tries every cut, and the
/// length of the game, or of the other rows, decides.
class ClueReader {
public:
    explicit ClueReader(OpenRules rules);

    /// Throws InputError unless the row is a clue, of the given length if there is one.
    [[nodiscard]] Clue read(const ClueRow& row, std::optional<int> length) const;

    /// Rows that share one length. A message starts with `nameOf` the index of the row at fault.
    [[nodiscard]] std::vector<Clue> readAll(std::span<const ClueRow> rows,
                                            const std::function<std::string(std::size_t)>& nameOf) const;

    /// Whether the row is a clue of some length.
    [[nodiscard]] bool isClue(const ClueRow& row) const { return !readingsOf(row).empty(); }

    [[nodiscard]] bool startsWithCode(std::string_view text, int length) const;

    /// Whether text that is no clue seems meant as one, in a game of this length.
    [[nodiscard]] bool resemblesClue(std::string_view text, int length) const;

    [[nodiscard]] const CodeReader& codes() const { return codes_; }

private:
    struct Cut {
        std::string_view guess;
        std::string_view score;
        bool marked = false;  ///< by a colon, an arrow or the like that the guess does not hold
    };

    struct Reading {
        Clue clue;
        bool marked = false;
    };

    using Readings = std::vector<Reading>;

    [[nodiscard]] std::vector<Cut> cutsOf(std::string_view text) const;
    [[nodiscard]] std::vector<Cut> cutsOf(const ClueRow& row) const;
    [[nodiscard]] Readings readingsOf(std::span<const Cut> cuts, ScoreOrder order) const;
    [[nodiscard]] Readings readingsOf(const ClueRow& row) const { return readingsOf(cutsOf(row), row.order); }
    [[nodiscard]] static std::vector<int> likeliestLengths(std::span<const Readings> rows);
    [[nodiscard]] Rules scoringRules(int length) const;

    OpenRules rules_;
    CodeReader codes_;
};

}  // namespace bullcow
