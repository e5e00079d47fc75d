#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "bullcow/analysis/count.h"
#include "bullcow/analysis/diagnosis.h"
#include "bullcow/game/rules.h"

// The words that every front end uses for a result. People count rows from 1, and a fact is no row.

namespace bullcow {

/// How many of the clues are rows: guesses with a score, or with a part of one.
[[nodiscard]] std::size_t countRows(std::span<const Clue> clues);

/// The row number of the clue at this index, which is no fact.
[[nodiscard]] inline std::size_t rowNumber(std::span<const Clue> clues, std::size_t index) {
    return countRows(clues.first(index + 1));
}

/// `rows 1 and 3 and the fact 'with 2'`.
[[nodiscard]] std::string nameOfClues(const Rules& rules, std::span<const Clue> clues,
                                      std::span<const std::size_t> indices);

/// Why the code cannot be the secret, such as `it does not fit row 2`. Empty if it can.
[[nodiscard]] std::optional<std::string> whyNotSecret(const Rules& rules, std::span<const Clue> clues,
                                                      const Code& code);

/// `1 code fits`, `At least 5,040 codes fit`.
[[nodiscard]] std::string codesThatFit(const Count& count);

struct MixUpWords {
    std::string_view key;    ///< for programs
    std::string_view claim;  ///< a sentence without its full stop
};

[[nodiscard]] MixUpWords wordsFor(MixUp mixUp);

/// The clue with another score of the same kind.
[[nodiscard]] inline Clue withScore(Clue clue, Score score) {
    clue.score = score;
    return clue;
}

/// A sentence such as `Row 2 (4567) should be 1,1 and not 1,2.`
[[nodiscard]] std::string explanationInWords(const Rules& rules, std::span<const Clue> clues,
                                             const Explanation& explanation);

}  // namespace bullcow
