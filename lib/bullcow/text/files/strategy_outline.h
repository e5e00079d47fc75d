#pragma once

#include <cstdint>
#include <istream>
#include <string>
#include <string_view>
#include <vector>

#include "bullcow/game/rules.h"

namespace bullcow {

/// A strategy file whose JSON has the right shape, with its codes and scores still as text. They
/// wait because JSON keys come in any order, so that the rules may follow the tree.
struct StrategyOutline {
    /// A part of `texts`.
    struct Text {
        std::uint32_t start = 0;
        std::uint32_t size = 0;
    };

    struct Node {
        Text score;  ///< the key that leads here; empty at the root
        Text guess;
        std::uint32_t branches = 0;
        std::uint32_t line = 0;
    };

    struct Row {
        Text guess;
        Score score;
        bool hasCows = false;
        std::uint32_t line = 0;
    };

    int length = 0;
    std::vector<std::string> symbols;
    Variant variant;
    std::vector<Row> clues;
    std::vector<Node> nodes;  ///< each node, then its branches
    std::string texts;

    [[nodiscard]] std::string_view operator[](Text text) const {
        return std::string_view(texts).substr(text.start, text.size);
    }
};

/// Throws InputError, naming the line, at the first fault. It reads no further.
[[nodiscard]] StrategyOutline readOutline(std::istream& in);

}  // namespace bullcow
