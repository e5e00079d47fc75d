#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bullcow/game/rules.h"
#include "bullcow/text/open_rules.h"

// A clue is a guess and then its score (`682:1,0`, `682:1,?`, `682 One digit is right`), or a fact
// (`without 7`). The guess may break the game's rules, since a clue reports what was played.
// Every reader here throws InputError.

namespace bullcow {

inline constexpr std::size_t kMaxClues = 10'000;

/// A score that was given as a sentence. The user should be shown how it was read.
struct Hint {
    std::size_t clue = 0;  ///< its index in the list
    std::string words;     ///< safe to print
};

struct ClueList {
    std::vector<Clue> clues;    ///< may be empty
    std::optional<int> length;  ///< of the rules, or else of the clues if one of them has a length
    std::vector<Hint> hints;
    std::vector<std::string> notes;  ///< for the user: how a header was read, which lines were skipped

    [[nodiscard]] bool isRiddle() const { return !hints.empty(); }
};

[[nodiscard]] Clue readClue(std::string_view row, const Rules& rules);

/// One clue in each string, as on a command line. They share one length: rules.length, or else the
/// only one at which all can be read. A message names the row.
[[nodiscard]] ClueList readClueRows(std::span<const std::string> rows, const OpenRules& rules);

/// A line of a dialogue: a score, perhaps after a guess that was played in place of the one shown,
/// or a fact.
struct ScoreLine {
    std::optional<Code> guess;  ///< or the symbols of a fact
    Score score;
    Clue::Kind kind = Clue::Kind::Scored;
    bool inWords = false;

    [[nodiscard]] Clue clueFor(const Code& shown) const { return {guess.value_or(shown), score, kind}; }
};

/// A line that is a score by itself has no guess, even in a game of one place.
[[nodiscard]] ScoreLine readScoreLine(std::string_view line, const Rules& rules);

/// `682:1,0`, `682:total=2` or `without 7,9`, which readClue reads back.
[[nodiscard]] std::string writeClue(const Clue& clue, const Rules& rules);

/// "1 bull and 0 cows", "2 bulls and any number of cows" or "the secret has no 7 or 9".
[[nodiscard]] std::string clueInWords(const Clue& clue, const Rules& rules);

inline constexpr std::array kFactKinds{Clue::Kind::Without, Clue::Kind::With, Clue::Kind::Pattern};

/// "without", "with" or "pattern".
[[nodiscard]] std::string_view factName(Clue::Kind kind);

/// What follows the name of a fact: `7,9`, `11` or `3???`.
[[nodiscard]] Clue readFact(Clue::Kind kind, std::string_view value, const OpenRules& rules);
[[nodiscard]] std::string writeFact(const Clue& fact, const Rules& rules);

}  // namespace bullcow
