#include "bullcow/text/code_text.h"
#include "fuzzing.h"

void bullcow::fuzz(std::string_view input) {
    const OpenRules rules = takeRules(input);
    if (const auto code = unlessRefused([&] { return readCode(input, rules.alphabet, rules.length); })) {
        require(rules.length.value_or(code->length()) == code->length());
        require(readCode(rules.alphabet.spell(*code), rules.alphabet) == *code);
    }
}
