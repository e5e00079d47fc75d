#include "solver/cli/options/clue_options.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "bullcow/text/lists.h"
#include "solver/cli/options/rule_options.h"
#include "solver/cli/options/strategy_options.h"
#include "solver/cli/output/clue_report.h"

namespace bullcow::cli {

Position readGivenClues(const Session& session, OpenRules open, std::vector<Clue> usual) {
    const Arguments& arguments = session.arguments;
    std::vector<ClueList> lists;
    const auto add = [&](ClueList list) {
        open.length = open.length ? open.length : list.length;
        lists.push_back(std::move(list));
    };
    if (const auto path = arguments.text(kFile)) {
        const Columns columns = arguments.read(kColumns, readColumns).value_or(Columns());
        add(session.readFile(*path, [&](std::istream& in) { return readClueList(in, open, columns); }));
        if (lists.back().clues.empty()) {
            throw InputError("the file has no clues; write one on each line, such as: 682 1 0");
        }
        session.note(lists.back().notes);
    } else if (arguments.has(kColumns)) {
        throw InputError("--columns names the columns of a clue file; give the file with --file");
    }
    const OpenRules before = open;
    add(readClueRows(arguments.operands(), open));
    if (open.words && open.length != before.length && lists.size() > 1) {
        // The file has only facts, and each length of words numbers its letters in its own way.
        const Rules then = before.settled();
        const Rules now = open.settled();
        for (Clue& fact : lists.front().clues) {
            fact = readClue(writeClue(fact, then), now);
        }
    }

    const bool hasRows =
        std::ranges::any_of(lists, [](const ClueList& list) { return countRows(list.clues) > 0; });
    Position position{.rules = open.settled(), .clues = hasRows ? std::vector<Clue>() : std::move(usual)};
    std::ranges::copy(readFacts(session, position.rules), std::back_inserter(position.clues));
    for (const ClueList& list : lists) {
        for (const Hint& hint : list.hints) {
            position.hints.push_back({.clue = position.clues.size() + hint.clue, .words = hint.words});
        }
        std::ranges::copy(list.clues, std::back_inserter(position.clues));
    }
    if (position.clues.size() > kMaxClues) {
        throw InputError(fmt::format("there are {} clues, and the limit is {}",
                                     grouped(position.clues.size()), grouped(kMaxClues)));
    }
    return position;
}

Position readPosition(const Session& session, OpenRules open, std::vector<Clue> usual) {
    Position position = readGivenClues(session, std::move(open), std::move(usual));
    if (!position.hints.empty()) {
        ClueReport(session.err, Style(session.host.err.colour), position.rules)
            .printHints(position.clues, position.hints);
    }
    return position;
}

std::vector<std::string> inputFiles(const Session& session) {
    std::vector<std::string> paths;
    for (const Option& option : {kFile, kWords, kStrategyFile}) {
        std::ranges::remove_copy(session.arguments.texts(option), std::back_inserter(paths), "-");
    }
    return paths;
}

}  // namespace bullcow::cli
