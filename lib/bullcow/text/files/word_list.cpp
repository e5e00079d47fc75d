#include "bullcow/text/word_list.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <unordered_map>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/game/rules.h"
#include "bullcow/text/code_reader.h"
#include "bullcow/text/lists.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

constexpr std::string_view kSeparators = ",;|\"[]()\x1a";

// The most frequent letters that fit in an alphabet, ascending. If one is of a to z, the others
// of a to z fill what room is left, so that a clue's guess can be any word.
std::u32string alphabetOf(std::u32string_view letters) {
    std::unordered_map<char32_t, long> counts;
    for (const char32_t letter : letters) {
        ++counts[letter];
    }
    const bool latin =
        std::ranges::any_of(letters, [](char32_t letter) { return letter >= 'a' && letter <= 'z'; });
    for (char32_t letter = 'a'; latin && letter <= 'z'; ++letter) {
        counts.try_emplace(letter, 0);
    }
    std::u32string kept;
    for (const auto& [letter, count] : counts) {
        kept += letter;
    }
    std::ranges::sort(kept, {}, [&](char32_t letter) { return std::pair(-counts[letter], letter); });
    kept.resize(std::min<std::size_t>(kept.size(), kMaxSymbols));
    std::ranges::sort(kept);
    return kept;
}

class WordListReader {
public:
    explicit WordListReader(const std::optional<Alphabet>& symbols) : codes_(symbols) {}

    WordList read(std::istream& in) {
        std::size_t bytes = 0;
        std::size_t number = 1;
        const auto thisLine = [&] { return fmt::format("line {}", number); };
        for (; in.good(); ++number) {
            naming(thisLine, [&] {
                const std::string line = readLine(in, kMaxWordListBytes).value_or("");
                checkLimit(bytes += line.size() + 1, kMaxWordListBytes, "a word list", "bytes");
                takeLine(normalize(line));
            });
        }
        for (const auto& [length, letters] : lettersByLength_) {
            spell(length, letters);
        }
        if (list_.byLength.empty()) {
            throw InputError(list_.skipped == 0
                                 ? "the word list is empty"
                                 : fmt::format("the word list has no plain word, only entries such as {}; "
                                               "if these are codes, name their symbols with --symbols",
                                               inQuotes(list_.firstSkipped)));
        }
        return std::move(list_);
    }

private:
    [[nodiscard]] bool isSymbol(char byte) const { return codes_ && codes_->usesCharacter(byte); }

    void takeLine(std::string_view line) {
        // A code of long names has separators in it, so it needs a line of its own.
        const bool oneEntry = codes_ && codes_->alphabet().hasLongNames();
        const auto separates = [&](char byte) {
            return !isAlphanumeric(byte) && !isSymbol(byte) && (isBlank(byte) || isAmong(byte, kSeparators));
        };
        for (takeWhile(line, separates); !line.empty(); takeWhile(line, separates)) {
            if ((line.starts_with('#') || line.starts_with("//")) && !isSymbol(line.front())) {
                return;
            }
            take(takeWhile(line, [&](char byte) { return oneEntry || !separates(byte); }));
        }
    }

    void take(std::string_view entry) {
        checkLimit(++entries_, kMaxWords, "a word list", "entries");
        if (entry.size() > 2 && entry.front() == '\'' && entry.back() == '\'' && !isSymbol('\'')) {
            entry = entry.substr(1, entry.size() - 2);
        }
        if (entry.size() > kMaxLineBytes) {
            skip(entry);
            return;
        }
        if (codes_) {
            add(codes_->tryRead(entry), codes_->alphabet(), entry);
        } else if (const std::u32string word = lowerLetters(entry);
                   word.size() <= kMaxLength && std::ranges::all_of(word, isLetter)) {
            lettersByLength_[word.size()] += word;
        } else {
            skip(entry);
        }
    }

    // Turns the words of one length, which stand end to end, into codes.
    void spell(std::size_t length, std::u32string_view letters) {
        const std::u32string kept = alphabetOf(letters);

        const bool playable = kept.size() > 1;
        const Alphabet alphabet = playable ? Alphabet(listOf(kept, encode)) : Alphabet();
        for (; !letters.empty(); letters.remove_prefix(length)) {
            const std::u32string_view word = letters.substr(0, length);
            if (playable && word.find_first_not_of(kept) == std::u32string_view::npos) {
                Code code;
                std::ranges::for_each(
                    word, [&](char32_t letter) { code.append(static_cast<int>(kept.find(letter))); });
                add(code, alphabet, "");
            } else {
                skip(joined(listOf(word, encode), ""));
            }
        }
    }

    void add(const std::optional<Code>& word, const Alphabet& alphabet, std::string_view entry) {
        if (word) {
            list_.byLength.try_emplace(word->length(), WordList::Group{alphabet, {}})
                .first->second.words.push_back(*word);
        } else {
            skip(entry);
        }
    }

    void skip(std::string_view entry) {
        if (list_.skipped++ == 0) {
            list_.firstSkipped = printable(entry);
        }
    }

    std::optional<CodeReader> codes_;
    std::map<std::size_t, std::u32string> lettersByLength_;
    WordList list_;
    std::size_t entries_ = 0;
};

}  // namespace

std::vector<std::string> WordList::notes() const {
    if (skipped == 0) {
        return {};
    }
    return {skipped == 1 ? fmt::format("1 entry of the word list was skipped, because it is not a plain word "
                                       "in the game's letters: {}",
                                       inQuotes(firstSkipped))
                         : fmt::format("{} entries of the word list were skipped, because they are not plain "
                                       "words in the game's letters; the first is {}",
                                       skipped, inQuotes(firstSkipped))};
}

WordList readWordList(std::istream& in, const std::optional<Alphabet>& symbols) {
    return WordListReader(symbols).read(in);
}

WordList readWordList(std::string_view text, const std::optional<Alphabet>& symbols) {
    std::istringstream in{std::string(text)};
    return readWordList(in, symbols);
}

}  // namespace bullcow
