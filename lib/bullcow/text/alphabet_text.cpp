#include "bullcow/text/alphabet_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>
#include <span>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

using Names = std::vector<std::string>;
using Characters = std::span<const std::string>;

constexpr std::string_view kExamples = "give a range (1-6), letters (RGBY), names (red,green) or a count (6)";

std::string together(Characters characters) { return joined(characters, ""); }

void checkRange(std::string_view range, long first, long last) {
    if (first >= last) {
        throw InputError(
            fmt::format("the range {} does not go up; put its lower end first", inQuotes(range)));
    }
    if (last - first >= kMaxSymbols) {
        throw InputError(fmt::format("the range {} has more than {} symbols; give a shorter one",
                                     inQuotes(range), kMaxSymbols));
    }
}

// `1-12` is twelve numbers, and `01-12` pads them.
std::optional<Names> numberRange(std::string_view text) {
    const std::size_t dash = text.find('-');
    if (dash == std::string_view::npos || !isNumber(text.substr(0, dash)) ||
        !isNumber(text.substr(dash + 1))) {
        return std::nullopt;
    }
    const int first = numberOf(text.substr(0, dash));
    const int last = numberOf(text.substr(dash + 1));
    checkRange(text, first, last);
    Names names;
    for (int number = first; number <= last; ++number) {
        names.push_back(fmt::format("{:0{}}", number, dash));
    }
    return names;
}

// ASCII digits and letters form one sequence, so that `0-f` is hexadecimal.
Names asciiRange(char first, char last) {
    const auto isUpper = [](char byte) { return byte != toLower(byte); };
    const std::string_view all = isUpper(isDigit(first) ? last : first)
                                     ? "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                     : "0123456789abcdefghijklmnopqrstuvwxyz";
    const auto indexOf = [](char byte) { return isDigit(byte) ? byte - '0' : toLower(byte) - 'a' + 10; };
    checkRange(std::string{first, '-', last}, indexOf(first), indexOf(last));
    Names names;
    for (int index = indexOf(first); index <= indexOf(last); ++index) {
        names.emplace_back(1, all[index]);
    }
    return names;
}

// The range that the first three characters make, if they are two letters or digits and a dash.
std::optional<Names> leadingRange(Characters characters) {
    if (characters.size() < 3 || normalize(characters[1]) != "-") {
        return std::nullopt;
    }
    const std::string first = normalize(characters[0]);
    const std::string last = normalize(characters[2]);
    if (first.size() == 1 && last.size() == 1 && isAlphanumeric(first[0]) && isAlphanumeric(last[0])) {
        return asciiRange(first[0], last[0]);
    }
    const std::u32string ends = decode(characters[0] + characters[2]);
    if (ends.size() != 2 || !std::ranges::all_of(ends, isLetter)) {
        return std::nullopt;
    }
    checkRange(together(characters.first(3)), ends[0], ends[1]);
    Names names;
    for (char32_t letter = ends[0]; letter <= ends[1]; ++letter) {
        // Unicode has gaps, and second forms of a letter: ς stands just before σ.
        const bool secondForm = letter < ends[1] && lowerLetters(encode(letter))[0] == letter + 1;
        if (isLetter(letter) && !secondForm) {
            names.push_back(encode(letter));
        }
    }
    return names;
}

void append(Names& names, const Names& more) { names.insert(names.end(), more.begin(), more.end()); }

// The symbols of an item that holds ranges and nothing else.
std::optional<Names> rangesOf(Characters item) {
    if (std::optional<Names> numbers = numberRange(normalize(together(item)))) {
        return numbers;
    }
    if (item.size() % 3 != 0) {
        return std::nullopt;
    }
    Names names;
    for (; !item.empty(); item = item.subspan(3)) {
        const std::optional<Names> range = leadingRange(item);
        if (!range) {
            return std::nullopt;
        }
        append(names, *range);
    }
    return names;
}

// `RGBYOP`, `0-9a-fx` or `+-*/`.
Names readCharacters(Characters characters) {
    const std::string text = normalize(together(characters));
    if (std::optional<Names> numbers = numberRange(text)) {
        return *numbers;
    }
    const bool dashMeansRange =
        std::ranges::all_of(text, [](char byte) { return isAlphanumeric(byte) || byte == '-'; });
    Names names;
    while (!characters.empty()) {
        const std::optional<Names> range = leadingRange(characters);
        if (!range && dashMeansRange && normalize(characters[0]) == "-") {
            throw InputError(
                fmt::format("{} has a range with an end missing; {}", inQuotes(text), kExamples));
        }
        append(names, range.value_or(Names{characters[0]}));
        characters = characters.subspan(range ? 3 : 1);
    }
    return names;
}

bool isComma(const std::string& character) { return normalize(character) == ","; }
bool isSpace(const std::string& character) { return trimmed(normalize(character)).empty(); }

Characters withoutOuterSpaces(Characters characters) {
    while (!characters.empty() && isSpace(characters.front())) {
        characters = characters.subspan(1);
    }
    while (!characters.empty() && isSpace(characters.back())) {
        characters = characters.first(characters.size() - 1);
    }
    return characters;
}

// Names and ranges, between commas if there are any, and else between spaces.
Names readList(Characters characters) {
    const auto isSeparator = std::ranges::any_of(characters, isComma) ? isComma : isSpace;
    Names names;
    while (!characters.empty()) {
        const auto size = std::ranges::find_if(characters, isSeparator) - characters.begin();
        const Characters item = withoutOuterSpaces(characters.first(size));
        append(names, item.empty() ? Names{""} : rangesOf(item).value_or(Names{together(item)}));
        characters = withoutOuterSpaces(characters.subspan(std::min(size + 1, std::ssize(characters))));
    }
    return names;
}

void checkName(const std::string& name) {
    const std::string key = fold(name);
    const auto refuse = [&](std::string_view why) {
        throw InputError(fmt::format("the symbol {} {}", inQuotes(name), why));
    };
    if (name.size() > kMaxNameBytes) {
        refuse(fmt::format("is longer than {} bytes; give it a shorter name", kMaxNameBytes));
    }
    if (key.find_first_of(" ,") != std::string::npos) {
        refuse("contains a space or a comma, and these separate symbols; join its words with a dash");
    }
    if (key.empty() || isMark(decode(key).front()) || graphemes("," + name).front() != "," ||
        std::ranges::any_of(decode(name), isControl)) {
        refuse("contains a character that cannot be shown; remove that character");
    }
    if (rangesOf(graphemes(name))) {
        refuse("looks like a range; give it another name");
    }
}

// Whether `next` follows `name` in a range of digits, or of letters.
bool follows(const std::string& name, const std::string& next) {
    return name.size() == 1 && next.size() == 1 && isAlphanumeric(name[0]) && isAlphanumeric(next[0]) &&
           next[0] == name[0] + 1;
}

bool readsAs(std::string_view text, const Alphabet& alphabet) {
    try {
        return readAlphabet(text) == alphabet;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

Alphabet readAlphabet(std::string_view text) {
    if (text.size() > std::size_t{kMaxSymbols} * (kMaxNameBytes + 2)) {
        throw InputError(
            fmt::format("{} is too long for {} symbols; {}", inQuotes(text), kMaxSymbols, kExamples));
    }
    const Names all = graphemes(text);
    const Characters characters = withoutOuterSpaces(all);
    const std::string plain = normalize(together(characters));
    if (isNumber(plain) && (plain.size() == 1 || (plain.size() == 2 && plain[0] != '0'))) {
        return Alphabet(numberOf(plain));
    }
    if (characters.size() < 2) {
        throw InputError(fmt::format("{} names too few symbols; {}", inQuotes(text), kExamples));
    }
    const bool list = std::ranges::any_of(characters, isComma) || std::ranges::any_of(characters, isSpace);
    Alphabet alphabet = alphabetOfNames(list ? readList(characters) : readCharacters(characters));
    std::set<std::string> keys;
    for (const std::string& name : alphabet.names()) {
        // ς folds to σ, but an alphabet may list both. A code must then match one of them exactly.
        if (!keys.insert(name == "ς" ? name : fold(name)).second) {
            throw InputError(fmt::format(
                "the symbol {} is named twice (case is ignored); name each symbol once", inQuotes(name)));
        }
    }
    return alphabet;
}

Alphabet alphabetOfNames(std::vector<std::string> names) {
    for (const std::string& name : std::span(names).first(std::min<std::size_t>(names.size(), kMaxSymbols))) {
        if (!name.empty()) {  // Alphabet refuses an empty name, and too many
            checkName(name);
        }
    }
    return Alphabet(std::move(names));
}

Alphabet pegColours(int count) {
    std::vector<std::string> names{"red", "green", "blue", "yellow", "orange", "purple", "white", "black"};
    names.resize(count);
    return Alphabet(names);
}

std::string writeAlphabet(const Alphabet& alphabet) {
    const Names& names = alphabet.names();
    std::string whole = names.front() + "-" + names.back();
    if (isNumber(names.front()) == isNumber(names.back()) && readsAs(whole, alphabet)) {
        return whole;
    }
    Names items;
    for (std::size_t first = 0; first < names.size();) {
        std::size_t last = first;
        while (last + 1 < names.size() && follows(names[last], names[last + 1])) {
            ++last;
        }
        last = last - first < 2 ? first : last;  // O and P in RGBYOP are no range
        items.push_back(last == first ? names[first] : names[first] + "-" + names[last]);
        first = last + 1;
    }
    const bool runTogether = items.size() == names.size() && readsAs(together(names), alphabet);
    return joined(items, runTogether ? "" : ",");
}

}  // namespace bullcow
