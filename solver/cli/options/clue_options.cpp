#include "solver/cli/options/clue_options.h"

#include <fmt/core.h>

#include <utility>

#include "bullcow/text/clue_text.h"
#include "solver/cli/options/rule_options.h"
#include "solver/cli/output/layout.h"

namespace bullcow::cli {

Position readPosition(const Session& session, OpenRules rules, std::vector<Clue> usual) {
    std::vector<Clue> clues;
    const auto add = [&](const std::vector<Clue>& more) {
        clues.insert(clues.end(), more.begin(), more.end());
        if (!clues.empty()) {
            rules.length = clues.front().guess.length();
        }
    };
    if (const auto path = session.arguments.text(kFile)) {
        const ClueFile file =
            session.readFile(*path, [&](std::istream& in) { return readClueFile(in, rules); });
        reportTitles(session, file.titles);
        if (file.clues.empty()) {
            throw InputError("the file holds no clues; give rows such as: 682 1 0");
        }
        add(file.clues);
    }
    add(readClues(session.arguments.operands(), rules));
    if (clues.size() > kMaxClues) {
        throw InputError(
            fmt::format("{} clues are too many; give at most {}", grouped(clues.size()), grouped(kMaxClues)));
    }
    return {.rules = rules.withLength(rules.length.value_or(kDefaultLength)),
            .clues = std::move(clues.empty() ? usual : clues)};
}

void reportTitles(const Session& session, std::span<const Title> titles) {
    for (const auto& [line, text] : titles) {
        session.err << fmt::format("bullcow: line {} is taken for a title: {}\n", line, text);
    }
}

}  // namespace bullcow::cli
