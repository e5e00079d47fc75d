#pragma once

#include <cstddef>
#include <istream>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bullcow/game/alphabet.h"

namespace bullcow {

inline constexpr std::size_t kMaxWordListBytes = 100'000'000;

/// The words of a dictionary or of a pasted list. OpenRules::setWords makes a game of them.
struct WordList {
    struct Group {
        Alphabet alphabet;
        std::vector<Code> words;  ///< in the order given, duplicates included
    };

    std::map<int, Group> byLength;
    std::size_t skipped = 0;  ///< entries that are not plain words, or have a letter that found no room
    std::string firstSkipped;

    /// What the user should be told: nothing, or one sentence on the skipped entries.
    [[nodiscard]] std::vector<std::string> notes() const;
};

/// Reads words between blanks, line ends, commas and the like, in any case. The letters of each
/// length make its alphabet, unless `symbols` are given. Throws InputError if there is no word, or
/// more than kMaxWords.
[[nodiscard]] WordList readWordList(std::istream& in, const std::optional<Alphabet>& symbols = {});
[[nodiscard]] WordList readWordList(std::string_view text, const std::optional<Alphabet>& symbols = {});

}  // namespace bullcow
