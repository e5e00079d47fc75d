#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "bullcow/game/tally.h"
#include "bullcow/tree/replay.h"
#include "bullcow/tree/strategy_tree.h"

// Replays a strategy with the scalar scorer. It shares no code with the searches that it checks.

namespace bullcow {

struct Flaw {
    enum class Kind : std::uint8_t {
        IllegalGuess,  ///< `code` is a guess that breaks the rules
        LostSecret,    ///< `code` is a secret for whose last score the tree has no branch
        NoSecret,      ///< no secret fits the strategy's clues
    };

    Kind kind = Kind::LostSecret;
    Code code;
    std::vector<Clue> turns;  ///< from the root of the tree to the flaw
    std::string message;      ///< all of the above, in one line
};

struct Verdict {
    Tally tally;               ///< the guesses after the strategy's clues; empty if there is a flaw
    std::optional<Flaw> flaw;  ///< the first illegal guess, or else the lowest secret that fails
};

/// Throws InputError past kMaxReplayedSecrets, and Stopped.
[[nodiscard]] Verdict checkStrategy(const Strategy& strategy, const std::stop_token& stop = {});

}  // namespace bullcow
