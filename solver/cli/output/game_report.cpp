#include "solver/cli/output/game_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "bullcow/answers/game.h"
#include "bullcow/answers/steps.h"
#include "bullcow/text/clue_text.h"
#include "bullcow/text/quoting.h"
#include "solver/cli/output/layout.h"

namespace bullcow::cli {

GameReport::GameReport(const Style& style, Rules rules, std::string strategy, std::vector<Clue> start)
    : rules_(std::move(rules)),
      start_(std::move(start)),
      spell_(rules_.alphabet(), style),
      strategy_(std::move(strategy)),
      probe_("  " + style.faint("probe")),
      scores_(rules_.length() + 1) {
    for (const Score score : rules_.scores()) {
        scores_[score.bulls].push_back("  " + style.score({.guess = {}, .score = score}, rules_));
    }
}

void GameReport::append(std::string& text, const Code& secret, std::span<const Clue> turns,
                        const Aside& before, const Aside& after) const {
    text += "Secret ";
    spell_.append(text, secret);
    text.append(", strategy ").append(strategy_) += '\n';
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
        if (before) {
            text += before(turn);
        }
        const std::string number = std::to_string(turn + 1);
        text.append(3 - std::min<std::size_t>(number.size(), 3), ' ').append(number).append("  ");
        spell_.append(text, turns[turn].guess);
        text += scores_[turns[turn].score.bulls][turns[turn].score.cows];
        text.append(wasCandidate(rules_, start_, turns, turn) ? std::string_view() : probe_) += '\n';
        if (after) {
            text += after(turn);
        }
    }
    text.append("Solved in ").append(std::to_string(turns.size())) +=
        turns.size() == 1 ? " guess.\n" : " guesses.\n";
}

std::string describeSearch(const Style& style, const Rules& rules, std::span<const Clue> clues,
                           const SearchTrace& trace) {
    constexpr std::string_view kIndent = "       ";
    std::vector<std::vector<std::string>> needs(clues.size());
    for (const Requirement& one : trace.table.requirements) {
        needs[one.clue].push_back(fmt::format("{} {} ({})", one.count, one.word(), one.name()));
    }
    std::string text;
    for (std::size_t clue = 0; clue < clues.size(); ++clue) {
        text += fmt::format("{}{} needs {}.\n", kIndent, writeClue(clues[clue], rules),
                            inSeries(needs[clue], "and"));
    }
    const Speller spell(rules.alphabet(), style);
    const std::string_view openPlace = rules.alphabet().hasLongNames() ? " ." : ".";
    for (const SearchStep& step : trace.steps) {
        const std::string code =
            spell(step.prefix) + repeated(openPlace, rules.length() - step.prefix.length());
        const std::string words = stepInWords(rules, trace.table, step);
        text += fmt::format("{}{}  {}\n", kIndent, code.substr(code.starts_with(' ') ? 1 : 0),
                            step.kind == SearchStep::Kind::Pick ? words : style.faint(words));
    }
    if (trace.stepCount > trace.steps.size()) {
        text += fmt::format("{}The search takes {} steps in all. The rest are not shown.\n", kIndent,
                            grouped(trace.stepCount));
    }
    return text;
}

}  // namespace bullcow::cli
