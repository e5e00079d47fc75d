#include "bullcow/game/alphabet.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "bullcow/game/clue.h"
#include "bullcow/game/errors.h"

namespace bullcow {
namespace {

void checkCount(long count) {
    if (count < 2 || count > kMaxSymbols) {
        throw InputError("a game needs 2 to 36 symbols, not " + std::to_string(count));
    }
}

std::vector<std::string> digitsThenLetters(int count) {
    checkCount(count);
    constexpr std::string_view kAll = "0123456789abcdefghijklmnopqrstuvwxyz";
    std::vector<std::string> names;
    for (const char name : kAll.substr(0, count)) {
        names.emplace_back(1, name);
    }
    return names;
}

bool startsCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }

}  // namespace

Alphabet::Alphabet(int count) : Alphabet(digitsThenLetters(count)) {}

Alphabet::Alphabet(std::vector<std::string> names)
    : names_(std::make_shared<const std::vector<std::string>>(std::move(names))) {
    checkCount(std::ssize(*names_));
    for (int symbol = 0; symbol < size(); ++symbol) {
        const std::string& text = name(symbol);
        if (text.empty()) {
            throw InputError("symbol " + std::to_string(symbol + 1) + " has no name");
        }
        if (std::ranges::count(*names_, text) > 1) {
            throw InputError("the symbol '" + text + "' is named twice; name each symbol once");
        }
        if (text == "0") {
            zero_ = static_cast<Symbol>(symbol);
        }
        hasLongNames_ = hasLongNames_ || std::ranges::count_if(text, startsCharacter) > 1;
    }
}

std::string Alphabet::spell(const Code& code) const {
    std::string text;
    for (const Symbol symbol : code) {
        if (hasLongNames_ && !text.empty()) {
            text += ' ';
        }
        text += symbol == kAnySymbol ? "?" : name(symbol);
    }
    return text;
}

}  // namespace bullcow
