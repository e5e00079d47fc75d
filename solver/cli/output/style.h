#pragma once

#include <string>
#include <string_view>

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

    /// `Bulls: 1; Cows: 2`, or `Bulls: 1` where cows are not told. A partial score has a `?`.
    [[nodiscard]] std::string score(const Clue& clue, const Rules& rules) const;

    /// For output: the names of colours are in their colours.
    [[nodiscard]] Alphabet painted(const Alphabet& alphabet) const;

private:
    [[nodiscard]] std::string paint(std::string_view attributes, std::string_view text) const;

    bool colour_;
};

/// Whether it is the name of a colour, in any letter case.
[[nodiscard]] bool isColourName(const std::string& text);

}  // namespace bullcow::cli
