#pragma once

#include <functional>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bullcow/analysis/search_trace.h"
#include "bullcow/game/rules.h"
#include "solver/cli/output/style.h"

namespace bullcow::cli {

/// The text of played games. There may be millions, so all that they share is spelled once.
class GameReport {
public:
    /// Gives text to go before or after the turn of that index.
    using Aside = std::function<std::string(std::size_t turn)>;

    /// `start` holds the clues that come before every game's first turn.
    GameReport(const Style& style, Rules rules, std::string strategy, std::vector<Clue> start);

    void append(std::string& text, const Code& secret, std::span<const Clue> turns, const Aside& before = {},
                const Aside& after = {}) const;

private:
    Rules rules_;
    std::vector<Clue> start_;
    Speller spell_;
    std::string strategy_;
    std::string probe_;
    std::vector<std::vector<std::string>> scores_;  // by bulls, then cows
};

/// What the steps of a search mean, to be read once before them.
inline constexpr std::string_view kStepsLegend =
    "The search picks a symbol for each place, from the left. Each clue makes requirements. They "
    "say how many picks must be placed as in its guess (P), misplaced (M), shared with the guess in "
    "any place (S) or absent from it (A). A pick draws on these counts, and a code fits when it uses them "
    "all up.\n";

/// The requirements of the clues, and then a line for each step.
[[nodiscard]] std::string describeSearch(const Style& style, const Rules& rules, std::span<const Clue> clues,
                                         const SearchTrace& trace);

}  // namespace bullcow::cli
