#pragma once

#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bullcow/analysis/advice.h"
#include "bullcow/analysis/analysis.h"
#include "bullcow/answers/json.h"
#include "bullcow/answers/review.h"
#include "bullcow/game/rules.h"
#include "bullcow/generators/strategies.h"

// What a list of clues tells, and what to play next. docs/commands.md lists the JSON keys.

namespace bullcow {

struct PositionRequest {
    CensusOptions census;  ///< its stop ends all the work; what is still missing is then left out
    std::string strategy = "best";
    GeneratorOptions play;

    /// If set, it plays, and `strategy` is only its name. That allows a saved strategy.
    GeneratorFactory factory;

    bool next = true;
    int ranked = 5;
    bool costs = true;
    Effort effort = Effort::Quick;  ///< for the ranking and the costs
    std::optional<Code> secret;     ///< the true one, if it is known
};

struct Findings {
    Rules rules;
    std::vector<Clue> clues;
    Analysis analysis;
    std::string strategy;
    std::optional<Code> next;
    std::optional<Code> secret;

    // From addExtras.
    Ranking ranking;
    std::vector<ClueReview> reviews;
};

/// What a strategy plays after these clues. Empty if it finds that no code fits. Throws Stopped.
[[nodiscard]] std::optional<Code> guessAfter(std::span<const Clue> clues, const GeneratorFactory& factory);

/// The answer itself: which codes fit, or why none does, and the next guess.
[[nodiscard]] Findings examine(const Rules& rules, std::span<const Clue> clues,
                               const PositionRequest& request);

/// What takes longer and matters less: the ranking, and a review of each clue.
void addExtras(Findings& findings, const PositionRequest& request);

/// The findings, with their extras.
[[nodiscard]] Json toJson(const Findings& findings);

/// A row for each listed code, or for each correction if no code fits, or else one row.
void writeCsv(std::ostream& out, const Findings& findings);

/// All of the above in one call.
[[nodiscard]] Json positionAnswer(const Rules& rules, std::span<const Clue> clues,
                                  const PositionRequest& request = {});

/// The `next` of that answer alone, with `why` if the guess cannot be the secret. Null if the
/// strategy finds that no code fits. Throws Stopped.
[[nodiscard]] Json nextGuessAnswer(const Rules& rules, std::span<const Clue> clues, std::string_view strategy,
                                   const GeneratorOptions& options = {});

}  // namespace bullcow
