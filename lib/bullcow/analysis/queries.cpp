#include "bullcow/analysis/queries.h"

#include <algorithm>
#include <set>

#include "bullcow/game/errors.h"

namespace bullcow {

void BudgetedQueries::run(std::int64_t allowance, const std::function<void()>& search) {
    if (exhausted()) {
        return;
    }
    const std::int64_t steps = std::min(allowance, left_);
    running_ = Budget(steps, stop_);
    try {
        search();
        left_ -= steps - running_.left();
    } catch (const Stopped&) {
        left_ = 0;
    }
}

Finding BudgetedQueries::find(const Monitors& monitors, const Domain& domain, std::int64_t allowance) {
    Finding finding{.settled = false};
    run(allowance, [&] { finding = findCandidate(monitors, domain, random_, running_); });
    return finding;
}

Finding BudgetedQueries::find(const Rules& rules, std::span<const Clue> clues, std::int64_t allowance) {
    if (exhausted()) {
        return {.settled = false};
    }
    const Monitors monitors = monitorsOf(rules, clues);
    return find(monitors, Domain(monitors), allowance);
}

bool BudgetedQueries::visitAll(const Monitors& monitors, std::int64_t allowance,
                               const std::function<void(const Code&)>& visit) {
    const Rules& rules = monitors.rules();
    bool complete = false;
    run(allowance, [&] {
        complete = forEachCandidate(monitors, Domain(monitors), running_, [&](const Code& code) {
            visit(code);
            return running_.spend(stepsToScore(rules.length())) || rules.hasWords();
        });
    });
    return complete;
}

void BudgetedQueries::finishWithin(std::int64_t steps) {
    if (running_.left() > steps) {
        running_.spend(running_.left() - steps);
    }
}

Monitors BudgetedQueries::monitorsOf(const Rules& rules, std::span<const Clue> clues) {
    constexpr int kCellsPerStep = 4;
    charge(std::ssize(clues) * rules.length() * rules.symbolCount() / kCellsPerStep);
    return Monitors(rules, clues);
}

std::vector<Clue> cluesIn(const Rows& rows, std::span<const Clue> clues) {
    std::vector<Clue> chosen;
    chosen.reserve(rows.size());
    for (const std::size_t row : rows) {
        chosen.push_back(clues[row]);
    }
    return chosen;
}

Rows distinctRows(const Rules& rules, std::span<const Clue> clues) {
    std::set<Clue> seen;
    Rows rows;
    for (std::size_t row = 0; row < clues.size(); ++row) {
        rules.check(clues[row]);
        if (seen.insert(clues[row]).second) {
            rows.push_back(row);
        }
    }
    return rows;
}

}  // namespace bullcow
