#include "bullcow/analysis/suspects.h"

#include <algorithm>
#include <utility>

#include "bullcow/analysis/likelihood.h"
#include "bullcow/analysis/queries.h"

namespace bullcow {
namespace {

// A few seconds. It trades time against rows left unsettled in the longest games; see analyzeSlip.
constexpr std::int64_t kSteps = 120'000'000;

// Enough to count the codes that a slip leaves, except in the largest games. See slipReport.
constexpr std::int64_t kStepsToWeigh = 200'000;

class SuspectFinder {
public:
    SuspectFinder(const Rules& rules, std::span<const Clue> clues, Rows open, const std::stop_token& stop)
        : rules_(rules),
          clues_(clues),
          queries_(stepsFor(rules, kSteps), stop),
          all_(allRows(clues)),
          open_(std::move(open)) {}

    SuspectRows find() {
        for (const std::int64_t allowance : kRounds) {
            const Rows open = open_;
            bisect(open, [&](std::span<const std::size_t> group) { return tryToClear(group, allowance); });
            for (auto& [row, corrections] : suspects_) {
                tryScores(row, corrections, allowance);
            }
        }
        return {.found = std::move(suspects_), .unsettled = std::move(open_)};
    }

private:
    bool tryToClear(std::span<const std::size_t> group, std::int64_t allowance) {
        if (queries_.exhausted() || (group.size() == 1 && suspects_.contains(group[0]))) {
            return true;
        }
        const Finding finding = queries_.find(rules_, cluesIn(without(all_, group), clues_), allowance);
        if (provesNone(finding)) {
            open_ = without(open_, group);
        } else if (finding.code) {
            learnFrom(*finding.code);
        }
        return provesNone(finding);
    }

    // A code that fits all rows but one makes that row a suspect.
    void learnFrom(const Code& code) {
        const std::vector<WrongRow> wrong = findWrongRows(rules_, clues_, code);
        if (wrong.size() == 1 && !suspects_.contains(wrong[0].row)) {
            const Clue& clue = clues_[wrong[0].row];
            Corrections corrections{.codesWith = {{wrong[0].right, 1}}, .untried = scoresLike(rules_, clue)};
            std::erase_if(corrections.untried,
                          [&](Score score) { return score == clue.score && !clue.isFact(); });
            std::ranges::stable_sort(corrections.untried, {},
                                     [&](Score score) { return slipDistance(clue.score, score); });
            suspects_[wrong[0].row] = std::move(corrections);
            std::erase(open_, wrong[0].row);
        }
    }

    // The codes that fit the other rows are usually few, and give every score at once.
    void weighScores(const Clue& clue, const Monitors& others, Corrections& corrections,
                     std::int64_t allowance) {
        std::map<Score, std::uint64_t> codesWith;
        if (queries_.visitAll(others, allowance,
                              [&](const Code& code) { ++codesWith[toldBy(rules_, code, clue)]; })) {
            corrections.untried.clear();
        }
        for (const auto& [score, codes] : codesWith) {
            corrections.codesWith[score] = std::max(corrections.codesWith[score], codes);
        }
    }

    void tryScores(std::size_t row, Corrections& corrections, std::int64_t allowance) {
        if (corrections.untried.empty() || queries_.exhausted()) {
            return;
        }
        const Clue& clue = clues_[row];
        Monitors monitors = queries_.monitorsOf(rules_, cluesIn(without(all_, {&row, 1}), clues_));
        weighScores(clue, monitors, corrections, std::max(allowance, kStepsToWeigh));
        std::erase_if(corrections.untried, [&](Score score) {
            if (corrections.codesWith.contains(score)) {
                return true;
            }
            monitors.add({.guess = clue.guess, .score = score, .kind = clue.kind});
            const Finding finding = queries_.find(monitors, Domain(monitors), allowance);
            monitors.removeLast();
            if (finding.code) {
                corrections.codesWith[score] = 1;
            }
            return finding.settled;
        });
    }

    const Rules& rules_;
    std::span<const Clue> clues_;
    BudgetedQueries queries_;
    Rows all_;
    Rows open_;
    std::map<std::size_t, Corrections> suspects_;
};

}  // namespace

SuspectRows findSuspects(const Rules& rules, std::span<const Clue> clues, Rows open,
                         const std::stop_token& stop) {
    return SuspectFinder(rules, clues, std::move(open), stop).find();
}

}  // namespace bullcow
