#include "solver/cli/options/rule_options.h"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "bullcow/text/alphabet_text.h"
#include "bullcow/text/quoting.h"

namespace bullcow::cli {
namespace {

constexpr Option kSymbols{"symbols", "S", "0-9 (default), 1-6, RGBYOP, red,green,blue or a count"};
constexpr Option kDistinct{"distinct", "", "no symbol twice in a code"};
constexpr Option kNoLeadingZero{"no-leading-zero", "", "no code starts with 0"};
constexpr Option kFreeGuesses{"free-guesses", "", "the two rules above bind secrets only"};
constexpr Option kBullsOnly{"bulls-only", "", "cows are not told, so a score is one number"};

struct NamedGame {
    int length;
    std::string_view symbols;
    bool distinct;
};

/// In the order of kGame's choices.
constexpr std::array<NamedGame, 4> kGames{
    {{4, "0-9", true}, {4, "1-6", false}, {5, "1-8", false}, {3, "1-9", true}}};

}  // namespace

OptionGroup ruleOptions(const Option& length) {
    return {"Rules", {length, kSymbols, kDistinct, kNoLeadingZero, kFreeGuesses, kBullsOnly, kGame}};
}

static OpenRules readRulesButLength(const Arguments& arguments, OpenRules base) {
    OpenRules rules = std::move(base);
    if (const std::optional<int> chosen = arguments.choice(kGame)) {
        const NamedGame& game = kGames.at(*chosen);
        rules.length = game.length;
        rules.alphabet = readAlphabet(game.symbols);
        rules.variant.distinct = game.distinct;
    }
    rules.alphabet = arguments.read(kSymbols, readAlphabet).value_or(rules.alphabet);
    rules.variant.distinct |= arguments.has(kDistinct);
    rules.variant.noLeadingZero |= arguments.has(kNoLeadingZero);
    rules.variant.freeGuesses |= arguments.has(kFreeGuesses);
    rules.variant.bullsOnly |= arguments.has(kBullsOnly);
    return rules;
}

OpenRules readRules(const Arguments& arguments, OpenRules base) {
    OpenRules rules = readRulesButLength(arguments, std::move(base));
    if (arguments.has(kLength)) {
        rules.length = arguments.number(kLength, 1, kMaxLength);
    }
    // Rules that cannot be are refused as such, before any code is measured against them.
    return rules.length ? OpenRules::of(rules.withLength(*rules.length)) : rules;
}

OpenRules readRulesButLength(const Session& session, OpenRules base) {
    return readRulesButLength(session.arguments, std::move(base));
}

OpenRules readRules(const Session& session, OpenRules base) {
    return readRules(session.arguments, std::move(base));
}

void checkAgainstFile(const OpenRules& asked, const Rules& stored) {
    const Rules rules = asked.withLength(asked.length.value_or(stored.length()));
    if (rules != stored) {
        throw InputError(
            fmt::format("the strategy file is for {}, but the options ask for {}; leave the rule options out",
                        describeRules(stored), describeRules(rules)));
    }
}

std::string describeRules(const Rules& rules) {
    const Variant& variant = rules.variant();
    return fmt::format("{} of {}, {}{}{}{}", counted(rules.length(), "place"),
                       writeAlphabet(rules.alphabet()), variant.distinct ? "no repeats" : "repeats allowed",
                       variant.noLeadingZero ? ", no leading zero" : "",
                       variant.freeGuesses ? ", free guesses" : "", variant.bullsOnly ? ", bulls only" : "");
}

}  // namespace bullcow::cli
