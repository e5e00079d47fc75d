#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <stop_token>
#include <utility>
#include <vector>

#include "bullcow/candidates/candidates.h"
#include "bullcow/game/rules.h"

namespace bullcow {

/// The allowances of successive rounds over a list of questions. Each round asks only what is still
/// open, so that one hard question cannot use up the budget before the easy ones are answered.
inline constexpr std::array<std::int64_t, 4> kRounds = {30'000, 300'000, 3'000'000, 30'000'000};

/// Games of up to 12 places are promised an answer within two seconds, so they get a smaller share
/// of the steps that a hard question may take. Checked by analyzeAnyClues.
[[nodiscard]] inline std::int64_t stepsFor(const Rules& rules, std::int64_t stepsInLongGames) {
    return rules.length() <= 12 && !rules.hasWords() ? stepsInLongGames / 8 : stepsInLongGames;
}

/// Searches that share one budget, each with an allowance of its own. A stop request ends them
/// as a spent budget would.
class BudgetedQueries {
public:
    BudgetedQueries(std::int64_t steps, std::stop_token stop) : left_(steps), stop_(std::move(stop)) {}

    [[nodiscard]] bool exhausted() const { return left_ <= 0 || stop_.stop_requested(); }

    [[nodiscard]] Finding find(const Monitors& monitors, const Domain& domain, std::int64_t allowance);
    [[nodiscard]] Finding find(const Rules& rules, std::span<const Clue> clues, std::int64_t allowance);

    /// Returns whether it visited every candidate, as it always does in a word list. A visit is
    /// charged as one scoring.
    bool visitAll(const Monitors& monitors, std::int64_t allowance,
                  const std::function<void(const Code&)>& visit);

    /// Lowers what is left of the allowance of the search under way.
    void finishWithin(std::int64_t steps);

    /// Charges for work that is not a search.
    void charge(std::int64_t steps) { left_ -= steps; }

    /// Charges for building them, which with many clues costs more than a short search.
    [[nodiscard]] Monitors monitorsOf(const Rules& rules, std::span<const Clue> clues);

private:
    void run(std::int64_t allowance, const std::function<void()>& search);

    std::int64_t left_;
    std::stop_token stop_;
    Budget running_;
    Random random_{0};
};

/// Whether the search proved that no code fits.
[[nodiscard]] inline bool provesNone(const Finding& finding) { return finding.settled && !finding.code; }

/// Indices into a list of clues, ascending.
using Rows = std::vector<std::size_t>;

[[nodiscard]] std::vector<Clue> cluesIn(const Rows& rows, std::span<const Clue> clues);

/// The rows that do not repeat an earlier one. Throws InputError as Rules::check does.
[[nodiscard]] Rows distinctRows(const Rules& rules, std::span<const Clue> clues);

}  // namespace bullcow
