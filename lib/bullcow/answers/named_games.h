#pragma once

#include <span>
#include <string_view>

#include "bullcow/game/rules.h"

namespace bullcow {

struct NamedGame {
    std::string_view name;
    std::string_view summary;
    int length = 0;
    std::string_view symbols;  ///< as readAlphabet reads them
    bool distinct = false;

    [[nodiscard]] Rules rules() const;
};

[[nodiscard]] std::span<const NamedGame> namedGames();

/// Letter case is ignored. Throws InputError, naming the games that there are.
[[nodiscard]] NamedGame findGame(std::string_view name);

}  // namespace bullcow
