#pragma once

#include <cstddef>
#include <cstdint>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bullcow/text/clue_text.h"
#include "bullcow/text/open_rules.h"

// Lists as editors and spreadsheets save them, and as people paste them: see docs/input.md. All
// codes of a list share one length. A bad row throws InputError, whose message starts "line 3".

namespace bullcow {

inline constexpr std::size_t kMaxLineBytes = 10'000;
inline constexpr std::size_t kMaxSecrets = 10'000'000;
inline constexpr std::size_t kMaxTitles = 50;
inline constexpr std::size_t kMaxSkippedBytes = 30'000'000;  ///< of blank lines, comments and headers

/// The next line without its ending (LF, CRLF or CR), or empty at the end of the input. Throws
/// InputError if reading fails, and as soon as a line is too long, leaving the rest unread.
[[nodiscard]] std::optional<std::string> readLine(std::istream& in, std::size_t mostBytes = kMaxLineBytes);

/// What a column of a table holds. Several columns of Guess hold a symbol each.
enum class Column : std::uint8_t { Guess, Bulls, Cows, Total, Score, ScoreCowsFirst, Ignored };
using Columns = std::vector<Column>;

/// `guess,cows,bulls`, with `score`, `total`, and `-` for a column to ignore. Throws InputError.
[[nodiscard]] Columns readColumns(std::string_view text);

/// A clue file, a game log or a riddle. Columns that are given take the place of its header.
[[nodiscard]] ClueList readClueList(std::istream& in, const OpenRules& rules, const Columns& columns = {});
[[nodiscard]] ClueList readClueList(std::string_view text, const OpenRules& rules,
                                    const Columns& columns = {});

/// The same for a text that may be about another game: the usual ones are tried after the current one.
/// Throws InputError if it holds no clue.
[[nodiscard]] std::pair<Rules, ClueList> readCluesOfAnyGame(std::string_view text, const Rules& current);

/// Whether a text that holds no clues is more likely a list of words than clues with a mistake.
[[nodiscard]] bool looksLikeWords(std::string_view text);

struct Secrets {
    std::vector<Code> secrets;       ///< may be empty; each is legal under the rules
    std::vector<std::string> notes;  ///< as in ClueList
};

[[nodiscard]] Secrets readSecrets(std::istream& in, const OpenRules& rules);

}  // namespace bullcow
