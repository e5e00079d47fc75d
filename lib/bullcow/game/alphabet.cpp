#include "bullcow/game/alphabet.h"

#include <algorithm>
#include <cassert>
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
    append(text, code);
    return text;
}

void Alphabet::append(std::string& text, const Code& code) const {
    for (const Symbol& symbol : code) {
        if (hasLongNames_ && &symbol != code.begin()) {
            text += ' ';
        }
        for (const char byte : symbol == kAnySymbol ? std::string_view("?") : name(symbol)) {
            text += byte;  // quicker than append for names so short
        }
    }
}

Alphabet Alphabet::shownAs(std::vector<std::string> texts) const {
    assert(std::ssize(texts) == size());
    Alphabet shown = *this;
    shown.names_ = std::make_shared<const std::vector<std::string>>(std::move(texts));
    return shown;
}

}  // namespace bullcow
