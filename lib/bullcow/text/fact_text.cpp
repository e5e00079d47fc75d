#include <fmt/format.h>

#include <vector>

#include "bullcow/game/errors.h"
#include "bullcow/text/clue_row.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

using Kind = Clue::Kind;

// `79`, `7, 9`, `7 or 9` and `7-9`, which is a range.
std::vector<Symbol> symbolsIn(std::string_view text, const CodeReader& codes) {
    std::vector<Symbol> symbols;
    bool afterRange = false;
    for (std::string_view rest = text, before = rest; !rest.empty(); before = rest) {
        const std::string_view word = codes.takeWord(rest);
        const bool joins = !symbols.empty() && !trimmed(rest).empty() &&
                           isOneOf(fold(word), "and or nor &") && !codes.symbolNamed(word);
        if (word.empty() || joins) {
            continue;
        }
        const Code code = codes.read(word);
        const bool isRange = trimmed(before.substr(0, word.data() - before.data())) == "-";
        if (isRange && (symbols.empty() || afterRange || symbols.back() >= code[0])) {
            throw InputError(fmt::format("{} is not a range that goes up; put commas between the symbols",
                                         inQuotes(trimmed(text))));
        }
        while (isRange && symbols.back() + 1 < code[0]) {
            symbols.push_back(symbols.back() + 1);
        }
        symbols.insert(symbols.end(), code.begin(), code.end());
        afterRange = isRange;
    }
    return symbols;
}

std::string spell(const Code& symbols, const Alphabet& alphabet, std::string_view gap, char any = '?') {
    return joined(
        listOf(symbols,
               [&](Symbol one) { return one == kAnySymbol ? std::string{any} : alphabet.name(one); }),
        gap);
}

}  // namespace

std::string_view factName(Kind kind) {
    return kind == Kind::Pattern ? "pattern" : kind == Kind::With ? "with" : "without";
}

Clue readFact(Kind kind, std::string_view value, const CodeReader& codes, std::optional<int> length) {
    if (kind == Kind::Pattern) {
        return Clue::fact(kind, CodeReader::ofPatterns(codes.alphabet()).read(value, length));
    }
    Code symbols;
    for (const Symbol symbol : symbolsIn(value, codes)) {
        if (kind == Kind::Without && symbolsOf(symbols).contains(symbol)) {
            continue;
        }
        checkLimit(symbols.length() + 1, kMaxLength, "one fact", "symbols");
        symbols.append(symbol);
    }
    if (symbols.length() == 0) {
        throw InputError(fmt::format("the symbols are missing; write them as in '{} {}'", factName(kind),
                                     codes.alphabet().names().back()));
    }
    return Clue::fact(kind, symbols);
}

Clue readFact(Kind kind, std::string_view value, const OpenRules& rules) {
    const std::string text = normalize(value);
    std::optional<int> length = rules.length;
    if (kind == Kind::Pattern && !length) {
        length = readFact(kind, text, CodeReader(rules.alphabet), std::nullopt).guess.length();
    }
    return readFact(kind, text, CodeReader(rules.alphabetFor(length)), length);
}

std::string writeFact(const Clue& fact, const Rules& rules) {
    const Alphabet& alphabet = rules.alphabet();
    if (fact.kind != Kind::Pattern) {
        return spell(fact.guess, alphabet, ",");
    }
    const CodeReader codes = CodeReader::ofPatterns(alphabet);
    for (const char& wildcard : CodeReader::kWildcards) {
        if (codes.symbolNamed({&wildcard, 1}) == kAnySymbol) {
            return spell(fact.guess, alphabet, alphabet.hasLongNames() ? " " : "", wildcard);
        }
    }
    throw InputError("a pattern cannot be written, because every sign for an open place is a symbol");
}

std::string factInWords(const Clue& fact, const Rules& rules) {
    const Alphabet& alphabet = rules.alphabet();
    if (fact.kind == Kind::Pattern) {
        return "the secret fits " + writeFact(fact, rules);
    }
    std::vector<std::string> parts;
    for (const int symbol : symbolsOf(fact.guess)) {
        const int times =
            fact.kind == Kind::With ? countOccurrences(fact.guess, static_cast<Symbol>(symbol)) : 1;
        parts.push_back(alphabet.name(symbol) + (times > 1 ? fmt::format(" at least {} times", times) : ""));
    }
    return fact.kind == Kind::With ? "the secret has " + inSeries(parts, "and")
                                   : "the secret has no " + inSeries(parts, "or");
}

}  // namespace bullcow
