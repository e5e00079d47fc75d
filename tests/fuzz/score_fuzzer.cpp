#include "bullcow/text/clue_text.h"
#include "bullcow/text/score_text.h"
#include "fuzzing.h"

// Whole and partial scores, hints in words, and facts, as a dialogue reads them.
void bullcow::fuzz(std::string_view input) {
    const Rules rules = takeRules(input).settled();
    const Code shown = Code::filled(rules.length());
    const auto score = unlessRefused([&] { return readScoreOf(shown, input, rules); });
    const auto line = unlessRefused([&] { return readScoreLine(input, rules); });
    require(line ? (score ? !line->guess && line->clueFor(shown) == *score : line->guess.has_value())
                 : !score);
    if (line) {
        const Clue clue = line->clueFor(shown);
        rules.check(clue);
        require(readClue(writeClue(clue, rules), rules) == clue);
    }
    for (const Clue::Kind kind : kFactKinds) {
        if (const auto fact = unlessRefused([&] { return readFact(kind, input, OpenRules::of(rules)); })) {
            rules.check(*fact);
            require(readFact(kind, writeFact(*fact, rules), OpenRules::of(rules)) == *fact);
        }
    }
}
