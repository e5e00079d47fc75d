#pragma once

#include <vector>

#include "bullcow/text/clue_text.h"
#include "solver/cli/options/session.h"

// The games that the options describe: their rules, and the facts and clues that they start from.

namespace bullcow::cli {

inline constexpr Option kLength{
    "length", "N", "the number of places, 1 to 32 (default: 4, or that of the codes given)", 'n'};
inline constexpr Option kWords{"words", "F",
                               "secrets and guesses are the words in this file; - is standard input"};

[[nodiscard]] OptionGroup ruleOptions();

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

inline constexpr Option kFile{"file", "F", "read clues from a file; - is standard input"};
inline constexpr Option kColumns{
    "columns", "LIST",
    "the columns of that file, such as guess,cows,bulls; there is also score, and - for a column to skip"};

/// A game, and how far it has come.
struct Position {
    Rules rules;
    std::vector<Clue> clues;
    std::vector<Hint> hints;  ///< the clues that were given in words
};

/// The facts of the options, the clues in --file and the clues among the operands, in that order.
/// They settle the length if it is open. If no guess is among them, `usual` comes first.
/// With `showHints`, it shows on standard error how each hint was read.
[[nodiscard]] Position readPosition(const Session& session, OpenRules open, std::vector<Clue> usual = {},
                                    bool showHints = true);

// A sweep is a list of games that differ only in their length and their number of symbols.
inline constexpr Option kLengths{"length", "N", "the number of places, or several: 4, 2-5 or 3,5", 'n'};
inline constexpr Option kSymbolCounts{"symbol-counts", "N",
                                      "one game for each number of symbols: 2-8 or 6,10"};

/// The rule options, with these two.
[[nodiscard]] OptionGroup sweepOptions();

/// The games that the options ask for, by length and then by symbols, each with its clues. Where
/// nothing settles the length, `survey` asks for all from 1 to 10. `usual` is as for readPosition.
[[nodiscard]] std::vector<Position> readSweep(const Session& session, const OpenRules& rules,
                                              bool survey = false, const std::vector<Clue>& usual = {});

}  // namespace bullcow::cli
