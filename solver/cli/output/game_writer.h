#pragma once

#include <functional>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bullcow/game/rules.h"
#include "solver/cli/output/record.h"
#include "solver/cli/output/style.h"

namespace bullcow::cli {

/// Prints played games. There may be millions, so all that they share is spelled once, and each is
/// put together in one buffer rather than as a Record.
class GameWriter {
public:
    static constexpr std::string_view kCsvHeader = "secret,strategy,turn,guess,bulls,cows,candidate\n";

    /// `start` holds the clues that come before every game's first turn.
    GameWriter(Format format, const Style& style, Rules rules, std::string_view strategy,
               std::vector<Clue> start);

    /// `afterTurn`, if any, gives text to go below each turn, in the text format.
    void write(std::ostream& out, const Code& secret, std::span<const Clue> turns,
               const std::function<std::string(const Clue&)>& afterTurn = {});

private:
    void addText(const Code& secret, std::span<const Clue> turns,
                 const std::function<std::string(const Clue&)>& afterTurn);
    void addJson(const Code& secret, std::span<const Clue> turns);
    void addCsv(const Code& secret, std::span<const Clue> turns);
    [[nodiscard]] bool isCandidate(std::span<const Clue> turns, std::size_t turn) const;
    [[nodiscard]] const std::string& spelled(Score score) const { return scores_[score.bulls][score.cows]; }

    Format format_;
    Rules rules_;
    std::vector<Clue> start_;
    Speller spell_;
    std::string strategy_;
    std::string probe_;
    std::vector<std::vector<std::string>> scores_;  // by bulls, then cows
    std::string text_;
};

}  // namespace bullcow::cli
