#pragma once

#include <vector>

#include "bullcow/game/rules.h"
#include "bullcow/text/open_rules.h"
#include "solver/cli/options/session.h"

namespace bullcow::cli {

inline constexpr Option kLength{
    "length", "N", "the number of places, 1 to 32 (default: 4, or that of the codes given)", 'n'};
inline constexpr Option kWords{"words", "F",
                               "secrets and guesses are the words in this file; - is standard input"};

/// `length` is kLength, or a command's own variety of it.
[[nodiscard]] OptionGroup ruleOptions(const Option& length = kLength);

/// The rules that the options give on top of `base`, leaving --length aside. Each call reads the
/// word list anew.
[[nodiscard]] OpenRules readRulesButLength(const Session& session, OpenRules base = {});
[[nodiscard]] OpenRules readRules(const Session& session, OpenRules base = {});

/// Throws InputError unless the options ask for the rules that a strategy file has.
void checkAgainstFile(const OpenRules& asked, const Rules& stored);

/// --without, --with and --pattern.
[[nodiscard]] OptionGroup factOptions();
[[nodiscard]] std::vector<Clue> readFacts(const Session& session, const Rules& rules);

/// Throws InputError, naming the clue, unless the secret fits them all.
void checkSecretFits(const Rules& rules, std::span<const Clue> clues, const Code& secret);

}  // namespace bullcow::cli
