#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bullcow/game/rules.h"

namespace bullcow::cli {

/// Text in colour, or as it is where colour is off.
class Style {
public:
    explicit Style(bool colour = false) : colour_(colour) {}

    [[nodiscard]] std::string strong(std::string_view text) const { return paint("1", text); }
    [[nodiscard]] std::string faint(std::string_view text) const { return paint("2", text); }
    [[nodiscard]] std::string bad(std::string_view text) const { return paint("31", text); }
    [[nodiscard]] std::string good(std::string_view text) const { return paint("32", text); }
    [[nodiscard]] std::string notable(std::string_view text) const { return paint("33", text); }

    /// `Bulls: 1; Cows: 2`, or `Bulls: 1` where cows are not told.
    [[nodiscard]] std::string score(Score score, const Rules& rules) const;

    /// The names of the symbols, those of colours in their colours.
    [[nodiscard]] std::vector<std::string> symbols(const Alphabet& alphabet) const;

private:
    [[nodiscard]] std::string paint(std::string_view attributes, std::string_view text) const;

    bool colour_;
};

/// Spells codes as Alphabet does, but with names that were coloured or escaped once beforehand.
class Speller {
public:
    Speller(const Alphabet& alphabet, std::vector<std::string> names)
        : names_(std::move(names)), spaced_(alphabet.hasLongNames()) {}
    Speller(const Alphabet& alphabet, const Style& style) : Speller(alphabet, style.symbols(alphabet)) {}

    [[nodiscard]] const std::string& name(int symbol) const { return names_[symbol]; }
    [[nodiscard]] std::string operator()(const Code& code) const;
    void append(std::string& text, const Code& code) const;

private:
    std::vector<std::string> names_;
    bool spaced_;
};

}  // namespace bullcow::cli
