#pragma once

#include <memory>
#include <optional>
#include <string>

#include "bullcow/game/rules.h"
#include "bullcow/text/word_list.h"

namespace bullcow {

/// Rules whose length may be left for the codes in the input to settle.
struct OpenRules {
    std::optional<int> length;
    Alphabet alphabet = Alphabet();  ///< with words, each length has its own: take it from the Rules
    Variant variant;
    std::shared_ptr<const WordList> words;

    [[nodiscard]] static OpenRules of(const Rules& rules);

    /// Keeps the game to these words. If they all have one length, and none is set, it becomes the game's.
    void setWords(WordList list);

    /// The rules for codes of `places`. Throws InputError as Rules does, or if no word has that length.
    [[nodiscard]] Rules withLength(int places) const;

    /// The rules for the length that is set. Without one, it is the length of most of the words, or else 4.
    [[nodiscard]] Rules settled() const;

    /// The alphabet of the settled rules, if `places` is the length that is set.
    [[nodiscard]] Alphabet alphabetFor(std::optional<int> places) const;
};

/// "no repeats, no leading zero".
[[nodiscard]] std::string variantInWords(const Variant& variant);

/// "4 places of 0-9, no repeats".
[[nodiscard]] std::string rulesInWords(const Rules& rules);

}  // namespace bullcow
