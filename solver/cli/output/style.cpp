#include "solver/cli/output/style.h"

#include <fmt/format.h>
#include <strings.h>

#include <algorithm>
#include <array>

#include "bullcow/text/quoting.h"

namespace bullcow::cli {
namespace {

struct Colour {
    const char* name;
    const char* initial;
    const char* attributes;
};

// Black and white bring a background, since either may be the terminal's own.
constexpr std::array kColours{
    Colour{"red", "r", "1;31"},        Colour{"green", "g", "1;32"},      Colour{"yellow", "y", "1;33"},
    Colour{"blue", "b", "1;94"},       Colour{"magenta", "m", "1;35"},    Colour{"cyan", "c", "1;36"},
    Colour{"white", "w", "1;97;100"},  Colour{"black", "k", "30;47"},     Colour{"orange", "o", "38;5;208"},
    Colour{"purple", "p", "38;5;135"}, Colour{"violet", "v", "38;5;177"}, Colour{"pink", "", "38;5;218"},
    Colour{"brown", "", "38;5;130"},   Colour{"grey", "", "38;5;245"},    Colour{"gray", "", "38;5;245"},
};

const Colour* findColour(const std::string& text, const char* Colour::* spelling) {
    const auto* found = std::ranges::find_if(
        kColours, [&](const Colour& colour) { return strcasecmp(colour.*spelling, text.c_str()) == 0; });
    return found == kColours.end() ? nullptr : found;
}

}  // namespace

std::string Style::paint(std::string_view attributes, std::string_view text) const {
    return colour_ && !text.empty() ? fmt::format("\x1b[{}m{}\x1b[0m", attributes, text) : std::string(text);
}

std::string Style::score(const Clue& clue, const Rules& rules) const {
    const auto [bulls, cows] = clue.score;
    if (clue.kind == Clue::Kind::Total) {
        return fmt::format("Bulls and cows: {}", cows);
    }
    const std::string first = clue.kind == Clue::Kind::Cows ? "Bulls: ?" : fmt::format("Bulls: {}", bulls);
    const std::string second = clue.kind == Clue::Kind::Bulls ? "Cows: ?" : fmt::format("Cows: {}", cows);
    return (bulls > 0 ? good(first) : first) +
           (rules.variant().bullsOnly ? "" : "; " + (cows > 0 ? notable(second) : second));
}

bool isColourName(const std::string& text) { return findColour(text, &Colour::name) != nullptr; }

Alphabet Style::painted(const Alphabet& alphabet) const {
    // A letter stands for a colour only if all do: the b of `RGBYOP`, but not that of `a-f`.
    const bool initials = std::ranges::all_of(
        alphabet.names(), [](const std::string& name) { return findColour(name, &Colour::initial); });
    return alphabet.shownAs(listOf(alphabet.names(), [&](const std::string& name) {
        const Colour* colour = findColour(name, initials ? &Colour::initial : &Colour::name);
        return colour != nullptr ? paint(colour->attributes, name) : name;
    }));
}

}  // namespace bullcow::cli
