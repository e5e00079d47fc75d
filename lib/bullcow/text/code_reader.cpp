#include "bullcow/text/code_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "bullcow/game/clue.h"
#include "bullcow/game/errors.h"
#include "bullcow/text/alphabet_text.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

// Each is a separator unless some name holds it.
constexpr std::string_view kPunctuation = ",;:|/-=>\"'`()[]{}";

// Letters where the symbols are digits are most often colours.
std::string adviceOnLetters(std::string_view code, const Alphabet& alphabet) {
    // `Puzzle` is a word of a title, and no code.
    if (code.size() < 3 || !std::ranges::all_of(code, isAsciiLetter) || (code[0] < 'a' && code[1] >= 'a') ||
        !std::ranges::all_of(alphabet.names(), isNumber)) {
        return "";
    }
    std::string colours = "RGBYOP";
    for (const char letter : code) {
        const char capital = toUpper(letter);
        colours += isAmong(capital, colours) ? "" : std::string(1, capital);
    }
    return colours.find_first_not_of("RGBYOPWK") == std::string::npos
               ? fmt::format(". To play with colours, add --symbols {}", colours)
               : ". To play with letters, name them, as in --symbols a-z";
}

/// The code with a symbol for each part. Empty if a part has none, or the parts are too few or too many.
template <typename Parts, typename SymbolOf>
std::optional<Code> codeOf(const Parts& parts, SymbolOf symbolOf) {
    if (parts.empty() || parts.size() > kMaxLength) {
        return std::nullopt;
    }
    Code code;
    for (const auto& part : parts) {
        const std::optional<Symbol> symbol = symbolOf(part);
        if (!symbol) {
            return std::nullopt;
        }
        code.append(*symbol);
    }
    return code;
}

// In `-1234` the dash is no separator.
bool isNegative(std::string_view text, std::string_view firstWord) {
    return text.substr(0, firstWord.data() - text.data()).ends_with('-');
}

}  // namespace

CodeReader::CodeReader(Alphabet alphabet) : alphabet_(std::move(alphabet)) {
    for (int symbol = 0; symbol < alphabet_.size(); ++symbol) {
        addKey(alphabet_.name(symbol), static_cast<Symbol>(symbol));
    }
    for (int symbol = 0; symbol < alphabet_.size() && alphabet_.hasLongNames(); ++symbol) {
        const std::string initial = graphemes(alphabet_.name(symbol)).front();
        if (fold(initial) != keys_[symbol].text && namesThatStart(initial) == SymbolSet::only(symbol)) {
            addKey(initial, static_cast<Symbol>(symbol));
        }
    }
}

CodeReader CodeReader::ofPatterns(Alphabet alphabet) {
    CodeReader reader(std::move(alphabet));
    const bool digits = std::ranges::all_of(reader.alphabet_.names(), isNumber);
    for (const char& wildcard : kWildcards) {
        if (!reader.symbolNamed({&wildcard, 1}) && (wildcard != 'x' || digits)) {
            reader.addKey({&wildcard, 1}, kAnySymbol);
        }
    }
    return reader;
}

void CodeReader::addKey(std::string_view name, Symbol symbol) {
    const Key& key = keys_.emplace_back(Key{.text = fold(name), .exact = normalize(name), .symbol = symbol});
    for (const char byte : key.text) {
        used_[static_cast<unsigned char>(byte)] = true;
    }
    if (key.text.size() == 1) {
        for (const char byte : {key.text[0], toUpper(key.text[0])}) {
            std::optional<Symbol>& known = symbolOfByte_[static_cast<unsigned char>(byte)];
            known = !known || key.exact[0] == byte ? symbol : known;
        }
    }
}

bool CodeReader::separates(char byte) const {
    return !usesCharacter(byte) && (isBlank(byte) || isAmong(byte, kPunctuation));
}

std::string_view CodeReader::takeWord(std::string_view& text) const {
    takeWhile(text, [this](char byte) { return separates(byte); });
    return takeWhile(text, [this](char byte) { return !separates(byte); });
}

// Only names that are words can be cut short: 2 is not short for 20.
SymbolSet CodeReader::namesThatStart(std::string_view word) const {
    SymbolSet symbols;
    if (alphabet_.hasLongNames() && isLetter(firstCharacter(word).codePoint.value_or(0))) {
        const std::string start = fold(word);
        for (int symbol = 0; symbol < alphabet_.size(); ++symbol) {
            symbols.insertIf(keys_[symbol].text.starts_with(start), symbol);
        }
    }
    return symbols;
}

std::optional<Symbol> CodeReader::symbolNamed(std::string_view word) const {
    auto found = std::ranges::find(keys_, word, &Key::exact);
    found = found == keys_.end() ? std::ranges::find(keys_, fold(word), &Key::text) : found;
    if (found != keys_.end()) {
        return found->symbol;
    }
    const SymbolSet symbols = namesThatStart(word);
    return symbols.size() == 1 ? std::optional(static_cast<Symbol>(symbols.lowest())) : std::nullopt;
}

std::vector<std::string_view> CodeReader::wordsOf(std::string_view text) const {
    std::vector<std::string_view> words;
    for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text)) {
        words.push_back(word);
    }
    return words;
}

// A code with one character for each symbol. Nearly every code of a long list or a large tree is
// read here. It also keeps `ss` and `ß` apart where both can be written.
std::optional<Code> CodeReader::readCharacters(std::string_view text) const {
    if (alphabet_.hasLongNames()) {
        return std::nullopt;
    }
    const auto code = codeOf(text, [this](unsigned char byte) { return symbolOfByte_[byte]; });
    return code || std::ranges::all_of(text, isAscii)
               ? code
               : codeOf(graphemes(text), [this](const std::string& one) { return symbolNamed(one); });
}

// The symbols that are run together in a word: none if it cannot be cut into keys, and no answer if
// it can be cut in two ways.
std::optional<std::vector<Symbol>> CodeReader::cutRun(std::string_view word) const {
    const std::string folded = fold(word);
    const std::string_view run = folded;

    // How many ways there are to cut the run into keys from each byte on: 0, 1, or 2 for more.
    std::vector<int> ways(run.size() + 1);
    std::vector<const Key*> firstKey(run.size());
    ways.back() = 1;
    for (std::size_t start = run.size(); start-- > 0;) {
        for (const Key& key : keys_) {
            if (key.text[0] == run[start] && run.substr(start).starts_with(key.text) &&
                ways[start + key.text.size()] > 0) {
                ways[start] = std::min(2, ways[start] + ways[start + key.text.size()]);
                firstKey[start] = &key;
            }
        }
    }
    std::vector<Symbol> symbols;
    for (std::size_t start = 0; ways[0] == 1 && start < run.size(); start += firstKey[start]->text.size()) {
        symbols.push_back(firstKey[start]->symbol);
    }
    return ways[0] < 2 ? std::optional(std::move(symbols)) : std::nullopt;
}

std::optional<Code> CodeReader::tryRead(std::string_view text) const {
    std::optional<Code> code = readCharacters(text);
    if (code) {
        return code;
    }
    const std::vector<std::string_view> words = wordsOf(text);
    if (words.empty() || isNegative(text, words[0])) {
        return std::nullopt;
    }
    // One word is a whole name, or else symbols run together, or else the start of a name.
    code = words.size() == 1 ? readCharacters(words[0]) : std::nullopt;
    if (!code && words.size() == 1 && std::ranges::count(keys_, fold(words[0]), &Key::text) == 0) {
        code = codeOf(cutRun(words[0]).value_or(std::vector<Symbol>()), std::identity());
    }
    return code ? code : codeOf(words, [this](std::string_view word) { return symbolNamed(word); });
}

Code CodeReader::read(std::string_view text, std::optional<int> length) const {
    const std::optional<Code> code = tryRead(text);
    if (!code || code->length() != length.value_or(code->length())) {
        throw InputError(code ? describeWrongLength(*code, *length, alphabet_) : whyNoCode(trimmed(text)));
    }
    return *code;
}

std::string CodeReader::whyNoCode(std::string_view text) const {
    const std::vector<std::string_view> words = wordsOf(text);
    if (words.empty()) {
        return "a code is missing; write it with the symbols " + printable(writeAlphabet(alphabet_), 100);
    }
    if (isNegative(text, words[0])) {
        return describeUnknown("-", text);
    }
    const auto odd =
        std::ranges::find_if(words, [this](std::string_view word) { return !symbolNamed(word); });
    if (odd != words.end()) {
        const auto symbols = cutRun(*odd);
        if (!symbols) {
            return inQuotes(text) + " can be split into symbols in two ways; put spaces between the symbols";
        }
        if (symbols->empty()) {
            return describeUnknown(*odd, text);
        }
        if (symbols->size() <= kMaxLength) {
            return inQuotes(text) + " is not one code; separate all of its symbols, or none of them";
        }
    }
    return fmt::format("{} is too long; a code has at most {} symbols", inQuotes(text), kMaxLength);
}

// Where the word is a run of characters or of first letters, the fault lies in one of them.
std::string CodeReader::describeUnknown(std::string_view word, std::string_view text) const {
    const std::vector<std::string> characters = graphemes(word);
    const bool initials =
        namesThatStart(word).empty() &&
        std::ranges::none_of(characters, [&](const auto& one) { return namesThatStart(one).empty(); });
    const auto unknown = std::ranges::find_if(characters, [&](const auto& one) { return !symbolNamed(one); });
    const std::string_view part = unknown != characters.end() && (initials || !alphabet_.hasLongNames())
                                      ? std::string_view(*unknown)
                                      : word;
    const std::string what = inQuotes(part) + (part == text ? "" : " in " + inQuotes(text));
    std::vector<std::string> names;
    std::vector<std::string> shortest;
    for (const int symbol : namesThatStart(part)) {
        names.push_back(alphabet_.name(symbol));
        std::string& start = shortest.emplace_back();
        for (const std::string& character : graphemes(names.back())) {
            start += symbolNamed(normalize(start)) == symbol ? "" : character;
        }
    }
    if (names.size() > 1) {
        return fmt::format(
            "{} could be {}; write {}{}", what, printable(inSeries(names, "or"), 100),
            printable(inSeries(shortest, "or"), 100),
            text.find_first_of(" ,") == std::string_view::npos ? ", with spaces between the symbols" : "");
    }
    return fmt::format("{} is not a symbol; the symbols are {}{}", what,
                       printable(writeAlphabet(alphabet_), 100), adviceOnLetters(text, alphabet_));
}

bool CodeReader::resemblesCode(std::string_view text) const {
    std::size_t characters = 0;
    std::size_t ofSymbols = 0;
    for (const std::string_view word : wordsOf(text)) {
        const std::vector<std::string> parts = graphemes(fold(word));
        characters += parts.size();
        ofSymbols += tryRead(word) ? parts.size() : std::ranges::count_if(parts, [this](const auto& part) {
            return symbolNamed(part).has_value();
        });
    }
    return characters > 0 && 2 * ofSymbols >= characters;
}

std::string describeWrongLength(const Code& code, int length, const Alphabet& alphabet) {
    const std::string spelled = alphabet.spell(code);
    std::string message =
        fmt::format("{} has {}, not {}", inQuotes(spelled), counted(code.length(), "symbol"), length);
    if (code.length() < length && alphabet.zero() && code[0] != alphabet.zero() && isNumber(spelled)) {
        message += fmt::format("; if a leading zero was lost, write {:0>{}}", spelled, length);
    }
    return message;
}

}  // namespace bullcow
