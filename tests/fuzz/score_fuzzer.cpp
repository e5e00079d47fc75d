#include "bullcow/text/clue_text.h"
#include "bullcow/text/score_text.h"
#include "fuzzing.h"

void bullcow::fuzz(std::string_view input) {
    const OpenRules open = takeRules(input);
    const Rules rules = open.withLength(open.length.value_or(4));
    const auto score = unlessRefused([&] { return readScore(input, rules); });
    const auto line = unlessRefused([&] { return readScoreLine(input, rules); });
    if (score) {
        require(line && !line->guess && line->score == *score);
    }
    if (line) {
        require(rules.isPossible(line->score) && (score || line->guess.value().length() == rules.length()));
    }
}
