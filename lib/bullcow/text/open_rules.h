#pragma once

#include <optional>

#include "bullcow/game/rules.h"

namespace bullcow {

/// Rules whose length may be left for the codes in the input to settle.
struct OpenRules {
    std::optional<int> length;
    Alphabet alphabet = Alphabet();
    Variant variant;

    [[nodiscard]] static OpenRules of(const Rules& rules) {
        return {.length = rules.length(), .alphabet = rules.alphabet(), .variant = rules.variant()};
    }

    /// The rules for codes of `places`. Throws InputError as Rules does.
    [[nodiscard]] Rules withLength(int places) const { return Rules(places, alphabet, variant); }
};

}  // namespace bullcow
