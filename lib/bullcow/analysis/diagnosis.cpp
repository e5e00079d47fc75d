#include "bullcow/analysis/diagnosis.h"

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>

#include "bullcow/analysis/likelihood.h"
#include "bullcow/analysis/mix_ups.h"
#include "bullcow/analysis/queries.h"
#include "bullcow/analysis/suspects.h"
#include "bullcow/game/errors.h"

namespace bullcow {
namespace {

// It trades time against conflicts that could be shorter. Beside a suspect, a short conflict is of
// less help and gets less work. See analyzeSlip.
constexpr std::int64_t kStepsForConflict = 40'000'000;
constexpr std::int64_t kStepsForConflictBesideSuspect = 10'000'000;

// Drops rows for as long as the rest are proven to conflict. A row that is needed stays needed as
// the conflict shrinks, and suspects are needed from the start.
void findConflict(const Rules& rules, std::span<const Clue> clues, const SuspectRows& suspects,
                  const std::stop_token& stop, Diagnosis& diagnosis) {
    BudgetedQueries queries(
        stepsFor(rules, suspects.found.empty() ? kStepsForConflict : kStepsForConflictBesideSuspect), stop);
    Rows conflict = allRows(clues);
    Rows open = conflict;
    std::erase_if(open, [&](std::size_t row) { return suspects.found.contains(row); });
    for (const std::int64_t allowance : kRounds) {
        bisect(Rows(open), [&](std::span<const std::size_t> group) {
            if (queries.exhausted()) {
                return true;
            }
            const Rows rest = without(conflict, group);
            const Finding finding = queries.find(rules, cluesIn(rest, clues), allowance);
            if (provesNone(finding)) {
                conflict = rest;
            }
            if (provesNone(finding) || (finding.code && group.size() == 1)) {
                open = without(open, group);
            }
            return provesNone(finding);
        });
    }
    diagnosis.conflict = std::move(conflict);
    diagnosis.conflictIrreducible = open.empty();
}

// The suspects and their scores follow the order of the explanations.
void listSuspects(const SuspectRows& suspects, Diagnosis& diagnosis) {
    for (const Explanation& explanation : diagnosis.explanations) {
        if (explanation.mixUp) {
            continue;
        }
        auto suspect = std::ranges::find(diagnosis.suspects, explanation.row, &Suspect::row);
        if (suspect == diagnosis.suspects.end()) {
            suspect = diagnosis.suspects.insert(
                suspect,
                {.row = explanation.row, .complete = suspects.found.at(explanation.row).untried.empty()});
        }
        if (explanation.score) {
            suspect->scores.push_back(*explanation.score);
        }
    }
}

Diagnosis diagnoseDistinct(const Rules& rules, std::span<const Clue> clues, const Rows& toldOnce,
                           const std::stop_token& stop) {
    const SuspectRows suspects = findSuspects(rules, clues, toldOnce, stop);
    Diagnosis diagnosis;
    for (const auto& [row, corrections] : suspects.found) {
        const std::vector<Score> tellable = scoresLike(rules, clues[row]);
        for (const auto& [score, codes] : corrections.codesWith) {
            diagnosis.explanations.push_back(
                {.row = row,
                 .score = clues[row].isFact() ? std::nullopt : std::optional(score),
                 .chance = likelihoodOfSlip(rules, clues[row], tellable, score, codes)});
        }
    }
    findMixUps(rules, clues, stop, diagnosis);
    diagnosis.likely = rankExplanations(diagnosis.explanations);
    listSuspects(suspects, diagnosis);

    // A suspect is part of every conflict, so the rows outside this one are cleared.
    findConflict(rules, clues, suspects, stop, diagnosis);
    std::ranges::set_intersection(suspects.unsettled, diagnosis.conflict,
                                  std::back_inserter(diagnosis.unsettledRows));
    return diagnosis;
}

}  // namespace

// The searches see each clue once. One that was told twice is no suspect, as its twin would remain.
Diagnosis diagnose(const Rules& rules, std::span<const Clue> clues, const std::stop_token& stop) {
    const Rows rows = distinctRows(rules, clues);
    std::vector<Clue> twins = cluesIn(without(allRows(clues), rows), clues);
    std::ranges::sort(twins);
    const std::vector<Clue> distinct = cluesIn(rows, clues);
    Rows toldOnce = allRows(distinct);
    std::erase_if(toldOnce,
                  [&](std::size_t row) { return std::ranges::binary_search(twins, distinct[row]); });

    Diagnosis diagnosis = diagnoseDistinct(rules, distinct, toldOnce, stop);
    const auto renumber = [&](std::size_t& row) { row = rows[row]; };
    std::ranges::for_each(diagnosis.explanations, renumber, &Explanation::row);
    std::ranges::for_each(diagnosis.suspects, renumber, &Suspect::row);
    std::ranges::for_each(diagnosis.unsettledRows, renumber);
    std::ranges::for_each(diagnosis.conflict, renumber);
    return diagnosis;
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
