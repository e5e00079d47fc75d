#include "bullcow/analysis/diagnosis.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <string>

#include "bullcow/analysis/causes.h"
#include "bullcow/analysis/queries.h"
#include "bullcow/game/errors.h"

namespace bullcow {
namespace {

// A few seconds. It trades time against rows left unsettled in the longest games; see analyzeSlip.
constexpr std::int64_t kStepsForSuspects = 120'000'000;

// Enough to count the codes that a slip leaves, except in the largest games. See slipReport.
constexpr std::int64_t kStepsToWeigh = 200'000;

// It trades time against conflicts that could be shorter. Beside a suspect, a short conflict is of
// less help and gets less work. See analyzeSlip.
constexpr std::int64_t kStepsForConflict = 40'000'000;
constexpr std::int64_t kStepsForConflictBesideSuspect = 10'000'000;

Rows without(Rows rows, std::span<const std::size_t> group) {
    std::erase_if(rows, [&](std::size_t row) { return std::ranges::binary_search(group, row); });
    return rows;
}

/// Calls `clears(group)`, and where that is false, does the same for each half of the group. One
/// search that still finds no code clears a whole group, so a thousand rows take dozens of searches.
template <typename Clears>
void bisect(std::span<const std::size_t> group, const Clears& clears) {
    if (!group.empty() && !clears(group) && group.size() > 1) {
        bisect(group.subspan(group.size() / 2), clears);
        bisect(group.first(group.size() / 2), clears);
    }
}

/// As much of the code's score as the clue tells; nothing for a fact.
Score toldBy(const Rules& rules, const Code& code, const Clue& clue) {
    return clue.isFact() ? Score() : Clue::told(clue.kind, clue.guess, rules.score(code, clue.guess)).score;
}

/// Every score that a clue of this kind could tell, ascending.
std::vector<Score> scoresLike(const Rules& rules, const Clue& clue) {
    std::vector<Score> scores = rules.scores();
    if (clue.kind == Clue::Kind::Scored) {
        return scores;
    }
    for (Score& score : scores) {
        score = clue.isFact() ? Score() : Clue::told(clue.kind, clue.guess, score).score;
    }
    std::ranges::sort(scores);
    scores.erase(std::unique(scores.begin(), scores.end()), scores.end());
    return scores;
}

/// The scores with which one row would let some code fit. A fact has the one score 0,0.
struct Corrections {
    std::map<Score, std::uint64_t> codesWith;  ///< at least so many
    std::vector<Score> untried;
};

/// The searches see each clue once. One that was told twice is no suspect, as its twin would remain.
class Diagnoser {
public:
    Diagnoser(const Rules& rules, std::span<const Clue> clues, const std::stop_token& stop)
        : rules_(rules),
          clues_(clues),
          stop_(stop),
          queries_(stepsFor(rules, kStepsForSuspects), stop),
          all_(distinctRows(rules, clues)),
          open_(all_) {
        std::vector<Clue> sorted(clues.begin(), clues.end());
        std::ranges::sort(sorted);
        std::erase_if(
            open_, [&](std::size_t row) { return std::ranges::equal_range(sorted, clues[row]).size() > 1; });
    }

    Diagnosis diagnose() {
        for (const std::int64_t allowance : kRounds) {
            bisect(Rows(open_),
                   [&](std::span<const std::size_t> group) { return tryToClear(group, allowance); });
            for (auto& [row, corrections] : suspects_) {
                tryScores(row, corrections, allowance);
            }
        }
        Diagnosis diagnosis{.explanations = slips()};
        findMixUps(rules_, cluesIn(all_, clues_), stop_, diagnosis);
        diagnosis.likely = rankExplanations(diagnosis.explanations);
        listSuspects(diagnosis);

        // A suspect is part of every conflict, so the rows outside this one are cleared.
        findConflict(diagnosis);
        std::ranges::set_intersection(open_, diagnosis.conflict, std::back_inserter(diagnosis.unsettledRows));
        return diagnosis;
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
            learnFrom(*finding.code, group);
        }
        return provesNone(finding);
    }

    // The code fits all rows outside the group. If it fits all but one in it, that one is a suspect.
    void learnFrom(const Code& code, std::span<const std::size_t> group) {
        const auto isWrong = [&](std::size_t row) { return !rules_.agrees(code, clues_[row]); };
        if (std::ranges::count_if(group, isWrong) != 1) {
            return;
        }
        const std::size_t row = *std::ranges::find_if(group, isWrong);
        const Clue& clue = clues_[row];
        if (std::erase(open_, row) > 0) {
            auto& [codesWith, untried] =
                suspects_[row] = {{{toldBy(rules_, code, clue), 1}}, scoresLike(rules_, clue)};
            std::erase_if(untried, [&](Score score) { return score == clue.score && !clue.isFact(); });
            std::ranges::stable_sort(untried, {},
                                     [&](Score score) { return slipDistance(clue.score, score); });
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

    [[nodiscard]] std::vector<Explanation> slips() const {
        std::vector<Explanation> slips;
        for (const auto& [row, corrections] : suspects_) {
            const std::vector<Score> tellable = scoresLike(rules_, clues_[row]);
            for (const auto& [score, codes] : corrections.codesWith) {
                slips.push_back({.row = row,
                                 .score = clues_[row].isFact() ? std::nullopt : std::optional(score),
                                 .chance = likelihoodOfSlip(rules_, clues_[row], tellable, score, codes)});
            }
        }
        return slips;
    }

    // The suspects and their scores follow the order of the explanations.
    void listSuspects(Diagnosis& diagnosis) const {
        for (const auto& [mixUp, row, score, chance] : diagnosis.explanations) {
            auto suspect = std::ranges::find(diagnosis.suspects, row, &Suspect::row);
            if (!mixUp && suspect == diagnosis.suspects.end()) {
                suspect = diagnosis.suspects.insert(
                    suspect, {.row = row, .complete = suspects_.at(row).untried.empty()});
            }
            if (score) {
                suspect->scores.push_back(*score);
            }
        }
    }

    // Drops rows for as long as the rest are proven to conflict. A row that is needed stays needed as
    // the conflict shrinks, and suspects are needed from the start.
    void findConflict(Diagnosis& diagnosis) const {
        BudgetedQueries queries(
            stepsFor(rules_, suspects_.empty() ? kStepsForConflict : kStepsForConflictBesideSuspect), stop_);
        Rows& conflict = diagnosis.conflict = all_;
        Rows open = all_;
        std::erase_if(open, [&](std::size_t row) { return suspects_.contains(row); });
        for (const std::int64_t allowance : kRounds) {
            bisect(Rows(open), [&](std::span<const std::size_t> group) {
                if (queries.exhausted()) {
                    return true;
                }
                const Rows rest = without(conflict, group);
                const Finding finding = queries.find(rules_, cluesIn(rest, clues_), allowance);
                if (provesNone(finding)) {
                    conflict = rest;
                }
                if (provesNone(finding) || (finding.code && group.size() == 1)) {
                    open = without(open, group);
                }
                return provesNone(finding);
            });
        }
        diagnosis.conflictIrreducible = open.empty();
    }

    const Rules& rules_;
    std::span<const Clue> clues_;
    const std::stop_token& stop_;
    BudgetedQueries queries_;
    Rows all_;
    Rows open_;  // neither suspects nor cleared
    std::map<std::size_t, Corrections> suspects_;
};

}  // namespace

Diagnosis diagnose(const Rules& rules, std::span<const Clue> clues, const std::stop_token& stop) {
    return Diagnoser(rules, clues, stop).diagnose();
}

std::vector<WrongRow> findWrongRows(const Rules& rules, std::span<const Clue> clues, const Code& secret) {
    if (!CodeSpace{.length = rules.length(), .symbolCount = rules.symbolCount()}.contains(secret)) {
        throw InputError("a secret needs " + std::to_string(rules.length()) +
                         " symbols of the game's alphabet");
    }
    std::vector<WrongRow> wrong;
    for (std::size_t row = 0; row < clues.size(); ++row) {
        rules.check(clues[row]);
        if (!rules.agrees(secret, clues[row])) {
            wrong.push_back({.row = row, .right = toldBy(rules, secret, clues[row])});
        }
    }
    return wrong;
}

}  // namespace bullcow
