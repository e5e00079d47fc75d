#include <sstream>

#include "bullcow/text/strategy_json.h"
#include "bullcow/text/tree_drawing.h"
#include "bullcow/tree/checker.h"
#include "fuzzing.h"

void bullcow::fuzz(std::string_view input) {
    const auto strategy = unlessRefused([&] { return readStrategy(input); });
    if (!strategy) {
        return;
    }
    const Strategy again = readStrategy(writeStrategy(*strategy));
    require(again.rules == strategy->rules && again.clues == strategy->clues && again.tree == strategy->tree);
    std::ostringstream out;
    drawGraph(out, *strategy);
    drawSheet(out, *strategy);
    if (strategy->rules.secrets().size() < 1000) {
        const Verdict verdict = checkStrategy(*strategy);
        require(verdict.flaw.has_value() == (verdict.tally.games() == 0));
    }
}
