#include <sstream>

#include "bullcow/text/lists.h"
#include "fuzzing.h"

// Lists of secrets share the lines and headers of clue files, so they get the same input. If the
// first line names columns as the option does, the rest is read under them.
void bullcow::fuzz(std::string_view input) {
    const OpenRules open = takeRules(input);
    const std::string_view first = input.substr(0, input.find('\n'));
    const Columns columns = unlessRefused([&] { return readColumns(first); }).value_or(Columns());
    const ClueList list =
        unlessRefused([&] { return readClueList(input, open, columns); }).value_or(ClueList());
    for (const Clue& clue : list.clues) {
        const Rules rules = open.withLength(list.length.value_or(1));
        rules.check(clue);
        require(rules.isPossible(clue.score) || clue.isPartial());
        require(readClue(writeClue(clue, rules), rules) == clue);
    }
    std::ranges::for_each(list.notes, requirePrintable);
    for (const Hint& hint : list.hints) {
        requirePrintable(hint.words);
        require(!list.clues.at(hint.clue).isFact());
    }
    std::istringstream in{std::string(input)};
    const Secrets secrets = unlessRefused([&] { return readSecrets(in, open); }).value_or(Secrets());
    for (const Code& secret : secrets.secrets) {
        require(
            open.withLength(open.length.value_or(secrets.secrets[0].length())).secrets().contains(secret));
    }
}
