#include "bullcow/monitors/prefix.h"

#include <algorithm>

namespace bullcow {

// The list is sorted, so the words that share a prefix lie together, sorted by their next letter.
std::span<const Code> wordsWith(int letter, int place, std::span<const Code> words) {
    const auto found =
        std::ranges::equal_range(words, letter, {}, [=](const Code& word) -> int { return word[place]; });
    return {found.begin(), found.end()};
}

SymbolSet lettersAt(int place, std::span<const Code> words) {
    SymbolSet letters;
    while (!words.empty()) {
        const int letter = words.front()[place];
        letters.insert(letter);
        words = words.subspan(wordsWith(letter, place, words).size());
    }
    return letters;
}

}  // namespace bullcow
