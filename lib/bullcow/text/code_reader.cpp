#include "bullcow/text/code_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/text/alphabet_text.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

// Each is a separator unless some name holds it.
constexpr std::string_view kPunctuation = ",;:|/-=>\"'`()[]{}";

}  // namespace

CodeReader::CodeReader(Alphabet alphabet) : alphabet_(std::move(alphabet)) {
    for (int symbol = 0; symbol < alphabet_.size(); ++symbol) {
        keys_.push_back({.text = fold(alphabet_.name(symbol)), .symbol = static_cast<Symbol>(symbol)});
        for (const char byte : keys_.back().text) {
            used_[static_cast<unsigned char>(byte)] = true;
        }
    }
    if (std::ranges::all_of(keys_, [](const Key& key) { return key.text.size() == 1; })) {
        for (const Key& key : keys_) {
            symbolOfByte_[static_cast<unsigned char>(key.text[0])] = key.symbol;
        }
    }
    addInitials();
}

void CodeReader::addInitials() {
    const std::vector<Key> names = keys_;
    for (const Key& name : names) {
        const Character initial = firstCharacter(name.text);
        const auto sharesInitial = [&](const Key& other) { return other.text.starts_with(initial.bytes); };
        if (graphemes(alphabet_.name(name.symbol)).size() > 1 && isLetter(initial.codePoint.value_or(0)) &&
            std::ranges::count_if(names, sharesInitial) == 1) {
            keys_.push_back({.text = std::string(initial.bytes), .symbol = name.symbol});
        }
    }
}

bool CodeReader::separates(char byte) const {
    return !usesCharacter(byte) && (isBlank(byte) || kPunctuation.find(byte) != std::string_view::npos);
}

std::string_view CodeReader::takeWord(std::string_view& text) const {
    const auto separator = [this](char byte) { return separates(byte); };
    text.remove_prefix(std::ranges::find_if_not(text, separator) - text.begin());
    const std::string_view word = text.substr(0, std::ranges::find_if(text, separator) - text.begin());
    text.remove_prefix(word.size());
    return word;
}

std::optional<Symbol> CodeReader::symbolNamed(std::string_view key) const {
    const auto found = std::ranges::find(keys_, key, &Key::text);
    return found == keys_.end() ? std::nullopt : std::optional(found->symbol);
}

// Nearly every code of a long list or a large tree is read here.
bool CodeReader::scanSingleBytes(std::string_view text, Code& code) const {
    if (text.empty() || text.size() > kMaxLength) {
        return false;
    }
    for (const char byte : text) {
        const std::optional<Symbol> symbol = symbolOfByte_[static_cast<unsigned char>(toLower(byte))];
        if (!symbol) {
            code = {};
            return false;
        }
        code.append(*symbol);
    }
    return true;
}

std::optional<CodeReader::Fault> CodeReader::scan(std::string_view text, Code& code) const {
    if (scanSingleBytes(text, code)) {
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
    if (std::string_view others = rest; takeWord(others).empty() && !symbolNamed(fold(word))) {
        return scanRun(word, code);
    }
    for (; !word.empty(); word = takeWord(rest)) {
        const std::optional<Symbol> symbol = symbolNamed(fold(word));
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
    if (!alphabet_.hasLongNames()) {
        for (const std::string& character : graphemes(word)) {
            if (!symbolNamed(fold(character))) {
                return {.kind = Fault::Kind::UnknownSymbol, .part = character};
            }
        }
    }
    return {.kind = Fault::Kind::UnknownSymbol, .part = std::string(word)};
}

std::string CodeReader::describe(const Fault& fault, std::string_view text) const {
    const std::string code = inQuotes(trimmed(text));
    const std::string symbols = printable(writeAlphabet(alphabet_), 100);
    switch (fault.kind) {
        case Fault::Kind::Blank:
            return fmt::format("a code is missing; give one of the symbols {}", symbols);
        case Fault::Kind::UnknownSymbol:
            return fmt::format("{}{} is not a symbol; the symbols are {}", inQuotes(fault.part),
                               fault.part == trimmed(text) ? "" : " in " + code, symbols);
        case Fault::Kind::PartlySpaced:
            return fmt::format("{} is not one code; separate all its symbols or none", code);
        case Fault::Kind::Ambiguous:
            return fmt::format("{} can be cut into symbols in two ways; put spaces between them", code);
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
        message += fmt::format("; if a leading zero was dropped, write {:0>{}}", spelled, length);
    }
    return message;
}

}  // namespace bullcow
