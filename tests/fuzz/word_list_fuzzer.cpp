#include <nlohmann/json.hpp>

#include "bullcow/text/code_text.h"
#include "bullcow/text/game_json.h"
#include "fuzzing.h"

// Every word can be typed as it is shown, and the game survives a strategy file.
void bullcow::fuzz(std::string_view input) {
    const bool symbolsGiven = input.starts_with('!');
    input.remove_prefix(symbolsGiven ? 1 : 0);
    const auto symbols = symbolsGiven ? std::optional(takeRules(input).alphabet) : std::nullopt;
    const auto list = unlessRefused([&] { return readWordList(input, symbols); });
    if (!list) {
        return;
    }
    std::ranges::for_each(list->notes(), requirePrintable);
    OpenRules open;
    open.setWords(*list);
    for (const auto& [length, group] : list->byLength) {
        const Rules rules = open.withLength(length);
        for (const Code& word : group.words) {
            require(readSecret(rules.alphabet().spell(word), rules) == word);
        }
        require(rulesFromJson(rulesToJson(rules)) == rules);
    }
}
