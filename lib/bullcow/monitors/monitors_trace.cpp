// The Monitors as text, for a reader who follows the algorithm by hand.

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "bullcow/monitors/monitors.h"

namespace bullcow {
namespace {

using enum Requirement::Kind;

std::string nameOf(Requirement requirement) {
    return fmt::format("{}{}", "PMA"[requirement.kind], requirement.clue + 1);
}

int picksNeeded(const Monitors& monitors, Requirement requirement) {
    return requirement.kind == Misplaced ? monitors.clues()[requirement.clue].score.cows
                                         : monitors.needed()[requirement.lane()];
}

std::string describeClue(const Monitors& monitors, int clue) {
    const auto need = [&](Requirement::Kind kind, const char* word) {
        const Requirement requirement{.clue = clue, .kind = kind};
        return fmt::format("{} = {} {}", nameOf(requirement), picksNeeded(monitors, requirement), word);
    };
    std::string text = fmt::format(
        "  {}  {}", monitors.rules().alphabet().spell(monitors.clues()[clue].guess), need(Placed, "placed"));
    if (!monitors.rules().variant().bullsOnly) {
        text += fmt::format(", {}, {}", need(Misplaced, "misplaced"), need(Absent, "absent"));
    }
    return text + '\n';
}

// The requirements that a first copy draws on, and an x if one of them needs no pick.
std::string describeMonitor(const Monitors& monitors, int symbol, int place) {
    const Monitor monitor = monitors.at(symbol, place, 0);
    std::string text;
    bool ruledOut = !monitors.rules().secrets().symbolsAt(place).contains(symbol);
    for (int clue = 0; clue < std::ssize(monitors.clues()); ++clue) {
        for (const auto kind : {Placed, Misplaced, Absent}) {
            const Requirement requirement{.clue = clue, .kind = kind};
            if (monitor.drawsOn(requirement)) {
                text += ' ' + nameOf(requirement);
                ruledOut = ruledOut || monitors.needed()[requirement.lane()] == 0;
                break;
            }
        }
    }
    return (ruledOut ? "x" : " ") + text;
}

}  // namespace

std::string Monitors::toString() const {
    const int clueCount = static_cast<int>(clues_.size());
    std::string text = "Requirements (picks that a candidate must make):\n";
    for (int clue = 0; clue < clueCount; ++clue) {
        text += describeClue(*this, clue);
    }
    text += "Monitors (what each pick draws on; x = ruled out):\n";

    std::size_t nameWidth = 0;
    std::size_t cellWidth = std::string("  place 32").size();
    for (int symbol = 0; symbol < rules_.symbolCount(); ++symbol) {
        nameWidth = std::max(nameWidth, rules_.alphabet().name(symbol).size());
        for (int place = 0; place < rules_.length(); ++place) {
            cellWidth = std::max(cellWidth, describeMonitor(*this, symbol, place).size());
        }
    }
    const auto addLine = [&](const std::string& name, const auto& cellAt) {
        text += fmt::format("  {:{}}", name, nameWidth);
        for (int place = 0; place < rules_.length(); ++place) {
            text += fmt::format("  {:{}}", cellAt(place), cellWidth);
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    };
    addLine("", [](int place) { return fmt::format("  place {}", place + 1); });
    for (int symbol = 0; symbol < rules_.symbolCount(); ++symbol) {
        addLine(rules_.alphabet().name(symbol),
                [&](int place) { return describeMonitor(*this, symbol, place); });
    }
    if (!rules_.secrets().distinct && !rules_.variant().bullsOnly) {
        text += "  A copy beyond those in a guess draws on A; a later bull turns an earlier M into A.\n";
    }
    return text;
}

}  // namespace bullcow
