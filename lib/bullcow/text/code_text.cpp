#include "bullcow/text/code_text.h"

#include <fmt/format.h>

#include "bullcow/game/errors.h"
#include "bullcow/text/code_reader.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

Code readMemberOf(const CodeSpace& space, std::string_view text, const Alphabet& alphabet) {
    const Code code = readCode(text, alphabet, space.length);
    if (const std::optional<std::string> why = whyIllegal(code, space, alphabet)) {
        throw InputError(*why);
    }
    return code;
}

}  // namespace

Code readCode(std::string_view text, const Alphabet& alphabet, std::optional<int> length) {
    return CodeReader(alphabet).read(normalize(text), length);
}

Rules rulesForCode(std::string_view text, const OpenRules& rules) {
    return rules.withLength(rules.length ? *rules.length : readCode(text, rules.alphabet).length());
}

Code readSecret(std::string_view text, const Rules& rules) {
    return readMemberOf(rules.secrets(), text, rules.alphabet());
}

Code readGuess(std::string_view text, const Rules& rules) {
    return readMemberOf(rules.guesses(), text, rules.alphabet());
}

std::optional<std::string> whyIllegal(const Code& code, const CodeSpace& space, const Alphabet& alphabet) {
    if (space.contains(code)) {
        return std::nullopt;
    }
    const std::string spelled = inQuotes(alphabet.spell(code));
    for (const Symbol symbol : code) {
        if (space.distinct && countOccurrences(code, symbol) > 1) {
            return fmt::format("{} repeats {}, but this game allows each symbol only once", spelled,
                               inQuotes(alphabet.name(symbol)));
        }
    }
    if (code[0] != space.barredFirst) {
        return fmt::format("{} is not in the word list", spelled);
    }
    return fmt::format("{} has a leading zero, which this game does not allow; start with another symbol",
                       spelled);
}

}  // namespace bullcow
