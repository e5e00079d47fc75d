#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "bullcow/candidates/domain.h"
#include "bullcow/game/random.h"
#include "bullcow/monitors/backtracking.h"
#include "bullcow/work/budget.h"

// Questions about the codes that fit the Monitors' clues. None of them lists the game's codes,
// unless the game is a list of words.

namespace bullcow {

/// What a budget is charged for scoring two codes, or for work of that size.
[[nodiscard]] constexpr int stepsToScore(int length) { return 1 + (length / 6); }

/// Whether a search does well to choose the copies of each symbol before their places. Where the
/// clues tell mostly bulls, it would meet the same conflict among them again for each choice.
[[nodiscard]] bool choosesCopiesFirst(const Monitors& monitors);

struct Finding {
    std::optional<Code> code;
    bool settled = true;  ///< false: the budget ran out, so an empty `code` proves nothing
};

/// Some candidate in the domain, found in a random order with restarts.
[[nodiscard]] Finding findCandidate(const Monitors& monitors, const Domain& domain, Random& random,
                                    Budget& budget);

/// Visits each candidate in the domain once, in no useful order, while `visit` returns true.
/// Returns whether it saw them all.
bool forEachCandidate(const Monitors& monitors, const Domain& domain, Budget& budget,
                      const std::function<bool(const Code&)>& visit);

/// What backtrack() gives, with the search in free order as its look ahead. Throws Stopped.
[[nodiscard]] std::optional<Code> firstCandidate(const Monitors& monitors, const Code* from,
                                                 const std::stop_token& stop, Observer* observer = nullptr);

/// The domain without what the clues rule out by deduction alone, in some milliseconds at most.
/// It keeps every candidate. Empty if the deductions show that there is none.
[[nodiscard]] std::optional<Domain> narrow(const Monitors& monitors, const Domain& domain,
                                           const std::stop_token& stop = {});

/// Up to `size` different candidates in the domain, ascending, each about as likely as any other.
/// Where they are hard to hit there may be none, which proves nothing.
[[nodiscard]] std::vector<Code> sampleCandidates(const Monitors& monitors, const Domain& domain, int size,
                                                 Random& random, Budget& budget);

/// A legal guess that is sure to make progress, for when no candidate can be found in time.
/// `narrowed` comes from narrow(), and leaves some place open.
///
/// Call the open picks of a clue's guess its group. A probe counts a symbol that no probe has
/// counted or, whatever it scores, lets narrow() rule out a pick or find a smaller group. None of
/// these can go on for ever, so that probes alone end any game.
[[nodiscard]] Code chooseProbe(const Monitors& monitors, const Domain& narrowed, Random& random);

}  // namespace bullcow
