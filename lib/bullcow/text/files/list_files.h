#pragma once

#include <cstddef>
#include <istream>
#include <string>
#include <vector>

#include "bullcow/game/rules.h"
#include "bullcow/text/open_rules.h"

// Lists as editors and spreadsheets save them: any usual separator, quotes, CRLF, a byte-order
// mark, blank rows, comments, a title, a header. All codes of a list share one length, so that a
// lost leading zero is caught. A bad row throws InputError, whose message starts "line 3: ".

namespace bullcow {

inline constexpr std::size_t kMaxClues = 10'000;
inline constexpr std::size_t kMaxSecrets = 10'000'000;
inline constexpr std::size_t kMaxTitles = 50;
inline constexpr std::size_t kMaxSkippedBytes = 30'000'000;  ///< of blank lines, comments and headers

/// A line above the first row that was taken for a title, which the user should be told.
struct Title {
    std::size_t line = 0;  ///< counted from 1
    std::string text;      ///< printable and short
};

struct ClueFile {
    std::vector<Clue> clues;  ///< may be empty
    std::vector<Title> titles;
};

struct SecretList {
    std::vector<Code> secrets;  ///< may be empty; each is legal under the rules
    std::vector<Title> titles;
};

[[nodiscard]] ClueFile readClueFile(std::istream& in, const OpenRules& rules);
[[nodiscard]] SecretList readSecretList(std::istream& in, const OpenRules& rules);

}  // namespace bullcow
