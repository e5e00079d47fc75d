#include <sstream>

#include "bullcow/text/files/list_files.h"
#include "fuzzing.h"

// Lists of secrets share the lines and headers of clue files, so they get the same input.
void bullcow::fuzz(std::string_view input) {
    const OpenRules open = takeRules(input);
    std::istringstream clues{std::string(input)};
    for (const auto file = unlessRefused([&] { return readClueFile(clues, open); }).value_or(ClueFile());
         const Clue& clue : file.clues) {
        const Rules rules = open.withLength(open.length.value_or(file.clues[0].guess.length()));
        rules.check(clue);
        require(rules.isPossible(clue.score));
    }
    std::istringstream secrets{std::string(input)};
    for (const auto list =
             unlessRefused([&] { return readSecretList(secrets, open); }).value_or(SecretList());
         const Code& secret : list.secrets) {
        require(open.withLength(open.length.value_or(list.secrets[0].length())).secrets().contains(secret));
    }
}
