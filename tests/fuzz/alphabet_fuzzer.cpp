#include "bullcow/game/random.h"
#include "bullcow/text/clue_text.h"
#include "bullcow/text/code_text.h"
#include "fuzzing.h"

// Whatever is accepted must survive the command that resumes a game.
void bullcow::fuzz(std::string_view input) {
    const auto alphabet = unlessRefused([&] { return readAlphabet(input); });
    if (!alphabet) {
        return;
    }
    require(readAlphabet(writeAlphabet(*alphabet)) == *alphabet);
    Random random(input.size());
    const Rules rules(1 + random.below(6), *alphabet);
    const Clue clue{.guess = rules.guesses().draw(random), .score = {1, 0}};
    require(readCode(alphabet->spell(clue.guess), *alphabet) == clue.guess);
    require(readClue(writeClue(clue, rules), rules) == clue);
}
