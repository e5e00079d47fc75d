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

// A code with one character for each symbol. Nearly every code of a long list or a large tree is
// read here. It also keeps `ss` and `ß` apart where both can be written.
bool CodeReader::scanCharacters(std::string_view text, Code& code) const {
    const auto append = [&](std::optional<Symbol> symbol) {
        const bool fits = symbol && code.length() < kMaxLength;
        if (fits) {
            code.append(*symbol);
        }
        return fits;
    };
    const auto appendByte = [&](char byte) {
        return append(symbolOfByte_[static_cast<unsigned char>(byte)]);
    };
    const auto appendCharacter = [&](const std::string& character) { return append(symbolNamed(character)); };
    if (text.empty() || alphabet_.hasLongNames()) {
        return false;
    }
    if (std::ranges::all_of(text, appendByte)) {
        return true;
    }
    code = {};
    const bool read =
        !std::ranges::all_of(text, isAscii) && std::ranges::all_of(graphemes(text), appendCharacter);
    code = read ? code : Code();
    return read;
}

std::optional<CodeReader::Fault> CodeReader::scan(std::string_view text, Code& code) const {
    if (scanCharacters(text, code)) {
        return std::nullopt;
    }
    std::string_view rest = text;
    std::string_view word = takeWord(rest);
    if (word.empty()) {
        return Fault{.kind = Fault::Kind::Blank};
    }
    if (text.substr(0, word.data() - text.data()).ends_with('-')) {
        return Fault{.kind = Fault::Kind::UnknownSymbol, .part = "-"};  // a negative number
    }
    if (std::string_view others = rest; takeWord(others).empty()) {
        // One word is a whole name, or else symbols run together, or else the start of a name.
        if (scanCharacters(word, code)) {
            return std::nullopt;
        }
        if (std::ranges::find(keys_, fold(word), &Key::text) == keys_.end()) {
            std::optional<Fault> fault = scanRun(word, code);
            if (!fault || !symbolNamed(word)) {
                return fault;
            }
            code = {};
        }
    }
    for (; !word.empty(); word = takeWord(rest)) {
        const std::optional<Symbol> symbol = symbolNamed(word);
        if (!symbol) {
            Code run;
            return scanRun(word, run).value_or(Fault{.kind = Fault::Kind::PartlySpaced});
        }
        if (code.length() == kMaxLength) {
            return Fault{.kind = Fault::Kind::TooLong};
        }
        code.append(*symbol);
    }
    return std::nullopt;
}

std::optional<CodeReader::Fault> CodeReader::scanRun(std::string_view word, Code& code) const {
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
    if (ways[0] != 1) {
        return ways[0] == 0 ? unknownSymbolIn(word) : Fault{.kind = Fault::Kind::Ambiguous};
    }
    for (std::size_t start = 0; start < run.size(); start += firstKey[start]->text.size()) {
        if (code.length() == kMaxLength) {
            return Fault{.kind = Fault::Kind::TooLong};
        }
        code.append(firstKey[start]->symbol);
    }
    return std::nullopt;
}

CodeReader::Fault CodeReader::unknownSymbolIn(std::string_view word) const {
    const std::vector<std::string> characters = graphemes(word);
    const bool initials =
        namesThatStart(word).empty() &&
        std::ranges::none_of(characters, [&](const auto& one) { return namesThatStart(one).empty(); });
    const auto unknown = std::ranges::find_if(characters, [&](const auto& one) { return !symbolNamed(one); });
    const bool named = unknown != characters.end() && (initials || !alphabet_.hasLongNames());
    return {.kind = Fault::Kind::UnknownSymbol, .part = named ? *unknown : std::string(word)};
}

std::string CodeReader::describeUnknown(std::string_view part, std::string_view text) const {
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

std::string CodeReader::describe(const Fault& fault, std::string_view text) const {
    const std::string code = inQuotes(trimmed(text));
    switch (fault.kind) {
        case Fault::Kind::Blank:
            return fmt::format("a code is missing; write it with the symbols {}",
                               printable(writeAlphabet(alphabet_), 100));
        case Fault::Kind::UnknownSymbol:
            return describeUnknown(fault.part, trimmed(text));
        case Fault::Kind::PartlySpaced:
            return fmt::format("{} is not one code; separate all of its symbols, or none of them", code);
        case Fault::Kind::Ambiguous:
            return fmt::format("{} can be split into symbols in two ways; put spaces between the symbols",
                               code);
        case Fault::Kind::TooLong:
            break;
    }
    return fmt::format("{} is too long; a code has at most {} symbols", code, kMaxLength);
}

Code CodeReader::read(std::string_view text, std::optional<int> length) const {
    Code code;
    if (const std::optional<Fault> fault = scan(text, code)) {
        throw InputError(describe(*fault, text));
    }
    if (length && code.length() != *length) {
        throw InputError(describeWrongLength(code, *length, alphabet_));
    }
    return code;
}

std::optional<Code> CodeReader::tryRead(std::string_view text) const {
    Code code;
    return scan(text, code) ? std::nullopt : std::optional(code);
}

bool CodeReader::resemblesCode(std::string_view text) const {
    std::size_t characters = 0;
    std::size_t ofSymbols = 0;
    for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text)) {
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
