#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "bullcow/game/rules.h"

// Why no code fits. Rows are indices into the clues, counted from 0.

namespace bullcow {

/// A row without which some code fits. It may be a fact.
struct Suspect {
    std::size_t row = 0;

    /// Each makes some code fit, and the likeliest comes first. For a partial score they are partial
    /// too, as Clue::told gives them. A fact has none.
    std::vector<Score> scores;
    bool complete = true;  ///< false: other scores may do so too
};

/// A misunderstanding that would explain every row at once.
enum class MixUp : std::uint8_t {
    Repeats,                ///< the secret repeats a symbol
    LeadingZero,            ///< the secret starts with 0
    RepeatsAndLeadingZero,  ///< both, where neither is enough
    Swapped,                ///< cows were told before bulls
    SecondIsTotal,          ///< the second number is bulls plus cows
    CowsPerPlace,           ///< a cow was told for every symbol of the guess that the secret has anywhere
};

inline constexpr std::array kMixUps{MixUp::Repeats, MixUp::LeadingZero,   MixUp::RepeatsAndLeadingZero,
                                    MixUp::Swapped, MixUp::SecondIsTotal, MixUp::CowsPerPlace};

/// One thing that may have gone wrong: a mix-up, or else a slip in one row.
struct Explanation {
    std::optional<MixUp> mixUp;
    std::size_t row = 0;
    std::optional<Score> score;  ///< what the row should say; empty if the row is a fact
    double chance = 0;           ///< an estimate; those of a diagnosis add up to 1
};

struct Diagnosis {
    /// Every suspect's scores and every mix-up, the likeliest first.
    std::vector<Explanation> explanations;
    std::size_t likely = 0;  ///< so many of them are worth showing

    std::vector<Suspect> suspects;  ///< the likeliest slip first

    /// Rows that were neither shown to be suspects nor cleared, ascending. No single row is to
    /// blame only if both this and `suspects` are empty.
    std::vector<std::size_t> unsettledRows;

    /// Rows that no code fits together, ascending.
    std::vector<std::size_t> conflict;
    bool conflictIrreducible = true;  ///< proven: without any one of them, some code fits the rest

    std::vector<MixUp> mixUps;           ///< each makes some code fit
    std::vector<MixUp> unsettledMixUps;  ///< neither shown to do so nor ruled out
};

/// Explains clues that no code fits; the caller has proven that. It takes a few seconds at most, and
/// less than one with up to 12 places. Throws InputError as Rules::check does.
[[nodiscard]] Diagnosis diagnose(const Rules& rules, std::span<const Clue> clues,
                                 const std::stop_token& stop = {});

/// A game and its clues as they were meant.
struct Reading {
    Rules rules;
    std::vector<Clue> clues;
};

/// What the game becomes if the mix-up did happen; empty if it cannot have. Under CowsPerPlace a
/// guess that repeats a symbol keeps only its bulls, so some codes may fit that the mix-up rules out.
[[nodiscard]] std::optional<Reading> readAs(MixUp mixUp, const Rules& rules, std::span<const Clue> clues);

struct WrongRow {
    std::size_t row = 0;
    Score right;  ///< as much of it as the row tells; nothing for a fact

    friend bool operator==(const WrongRow&, const WrongRow&) = default;
};

/// The rows that the secret does not agree with. The secret may break the game's variant, but
/// needs its length and symbols; otherwise this throws InputError.
[[nodiscard]] std::vector<WrongRow> findWrongRows(const Rules& rules, std::span<const Clue> clues,
                                                  const Code& secret);

}  // namespace bullcow
