#include "bullcow/generators/monitors_generator.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "bullcow/candidates/candidates.h"
#include "bullcow/game/notation.h"

namespace bullcow {
namespace {

std::string describeRequirements(const Monitors& monitors) {
    const Rules& rules = monitors.rules();
    std::string text = "Requirements (picks that a candidate must make):";
    int lastClue = -1;
    for (const Requirement& requirement : monitors.requirements()) {
        const Clue& clue = monitors.clues()[requirement.clue];
        text += requirement.clue == std::exchange(lastClue, requirement.clue)
                    ? ", "
                    : fmt::format("\n  {}  ", clue.isFact() ? spellClue(clue, rules)
                                                            : rules.alphabet().spell(clue.guess));
        text += fmt::format("{} = {} {}", requirement.name(), requirement.count, requirement.word());
    }
    return text + '\n';
}

std::string describeMonitors(const Monitors& monitors) {
    const Rules& rules = monitors.rules();
    const MonitorTable table = tableOf(monitors);
    std::vector<std::vector<std::string>> lines{{""}};
    std::size_t nameWidth = 0;
    std::size_t cellWidth = std::string_view("  place 32").size();
    for (int place = 1; place <= rules.length(); ++place) {
        lines.back().push_back(fmt::format("  place {}", place));
    }
    for (int symbol = 0; symbol < rules.symbolCount(); ++symbol) {
        lines.push_back({rules.alphabet().name(symbol)});
        nameWidth = std::max(nameWidth, lines.back().back().size());
        for (const auto& [drawsOn, ruledOut] : table.monitors[symbol]) {
            std::string& cell = lines.back().emplace_back(ruledOut ? "x" : " ");
            for (const int requirement : drawsOn) {
                cell += ' ' + table.requirements[requirement].name();
            }
            cellWidth = std::max(cellWidth, cell.size());
        }
    }
    std::string text = "Monitors (what each pick draws on; x = ruled out):\n";
    for (const std::vector<std::string>& line : lines) {
        for (std::size_t column = 0; column < line.size(); ++column) {
            text += fmt::format("  {:{}}", line[column], column == 0 ? nameWidth : cellWidth);
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    if (!rules.secrets().distinct && !rules.variant().bullsOnly) {
        text += "  Once the code has as many copies of a symbol as a guess, the next draws on A, not on S.\n";
    }
    return text;
}

}  // namespace

std::string MonitoredGenerator::toString() const {
    const Monitors monitors(rules(), clues());
    return describeRequirements(monitors) + describeMonitors(monitors);
}

const Monitors& MonitoredGenerator::monitors() {
    while (monitors_.clues().size() < clues().size()) {
        monitors_.add(clues()[monitors_.clues().size()]);
    }
    return monitors_;
}

void MonitoredGenerator::onClueRemoved() {
    if (monitors_.clues().size() > clues().size()) {
        monitors_.removeLast();
    }
}

MonitorsGenerator::MonitorsGenerator(const Rules& rules, std::stop_token stop)
    : MonitoredGenerator(rules), stop_(std::move(stop)) {}

// A clue only removes candidates, so none precedes an earlier choice. A guess that someone else
// chose says nothing about the order, and so never moves the point to resume from.
std::optional<Code> MonitorsGenerator::chooseGuess() {
    std::size_t earlier = clues().size();
    while (earlier > 0 && !choiceAfter(earlier)) {
        --earlier;
    }
    const std::optional<Code>& from = choiceAfter(earlier);
    return firstCandidate(monitors(), from ? &*from : nullptr, stop_);
}

RandomGenerator::RandomGenerator(const Rules& rules, std::uint64_t seed, std::stop_token stop)
    : MonitoredGenerator(rules), seed_(seed), stop_(std::move(stop)) {}

std::optional<Code> RandomGenerator::chooseGuess() {
    Random random(seed_, clues().size());
    Budget budget(Budget::kUnlimited, stop_);
    return findCandidate(monitors(), Domain(monitors()), random, budget).code;
}

}  // namespace bullcow
