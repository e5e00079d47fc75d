#pragma once

#include <string>

#include "bullcow/game/rules.h"
#include "bullcow/text/open_rules.h"
#include "solver/cli/options/session.h"

namespace bullcow::cli {

inline constexpr int kDefaultLength = 4;

inline constexpr Option kLength{"length", "N", "places, 1 to 32 (default: 4, or as the codes given)", 'n'};
inline constexpr Option kGame{"game", "moo|mastermind|super-mastermind|baseball",
                              "a named game; other rule options override it"};

/// `length` is kLength, or a command's own variety of it.
[[nodiscard]] OptionGroup ruleOptions(const Option& length = kLength);

/// Digits, with repeats, at a length that is still open.
[[nodiscard]] inline OpenRules usualRules() { return {.alphabet = Alphabet()}; }

/// The rules that the options give on top of `base`, leaving --length aside.
[[nodiscard]] OpenRules readRulesButLength(const Session& session, OpenRules base = usualRules());
[[nodiscard]] OpenRules readRules(const Session& session, OpenRules base = usualRules());
[[nodiscard]] OpenRules readRules(const Arguments& arguments, OpenRules base = usualRules());

/// Throws InputError unless the options ask for the rules that a strategy file has.
void checkAgainstFile(const OpenRules& asked, const Rules& stored);

/// `4 places of 0-9, no repeats`.
[[nodiscard]] std::string describeRules(const Rules& rules);

}  // namespace bullcow::cli
