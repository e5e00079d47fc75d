#include "bullcow/analysis/diagnosis.h"

#include <algorithm>
#include <utility>

#include "bullcow/analysis/inquiry.h"
#include "bullcow/analysis/row_groups.h"
#include "bullcow/analysis/suspects.h"

namespace bullcow {
namespace {

constexpr std::int64_t kStepsForConflict = 40'000'000;
constexpr std::int64_t kStepsForEachMixUp = 10'000'000;

// Drops rows for as long as the rest are proven to conflict. A row that is needed stays needed as
// the conflict shrinks, and suspects are needed from the start.
void findConflict(const Rules& rules, std::span<const Clue> clues, const std::stop_token& stop,
                  Diagnosis& diagnosis) {
    // Beside a suspect, a short conflict is of less help and gets less work.
    Inquiry inquiry(diagnosis.suspects.empty() ? kStepsForConflict : kStepsForConflict / 4, stop);
    Rows conflict = allRows(clues);
    Rows open = conflict;
    for (const Suspect& suspect : diagnosis.suspects) {
        std::erase(open, suspect.row);
    }
    for (const std::int64_t allowance : kRounds) {
        bisect(Rows(open), [&](std::span<const std::size_t> group) {
            if (inquiry.exhausted()) {
                return true;
            }
            const Rows rest = without(conflict, group);
            const Finding finding = inquiry.find(rules, cluesIn(rest, clues), allowance);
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

class MixUpFinder {
public:
    MixUpFinder(const Rules& rules, std::span<const Clue> clues, const std::stop_token& stop,
                Diagnosis& diagnosis)
        : rules_(rules), clues_(clues), stop_(stop), diagnosis_(diagnosis) {}

    void tryLooserRules() {
        const bool distinct = rules_.secrets().distinct;
        const bool noLeadingZero = rules_.secrets().barredFirst.has_value();
        const auto rulesOut = [&](MixUp mixUp, Variant variant) {
            variant.bullsOnly = rules_.variant().bullsOnly;
            return ask(mixUp, Rules(rules_.length(), rules_.alphabet(), variant), clues_);
        };
        const bool notRepeats = distinct && rulesOut(MixUp::Repeats, {.noLeadingZero = noLeadingZero});
        const bool notLeadingZero = noLeadingZero && rulesOut(MixUp::LeadingZero, {.distinct = distinct});
        if (notRepeats && notLeadingZero) {
            rulesOut(MixUp::RepeatsAndLeadingZero, {});
        }
    }

    void tryRescoring(MixUp mixUp, Score (*meant)(Score told)) {
        std::vector<Clue> rescored;
        for (const Clue& clue : clues_) {
            rescored.push_back({.guess = clue.guess, .score = meant(clue.score)});
            if (!rules_.isPossible(rescored.back().score)) {
                return;
            }
        }
        if (!std::ranges::equal(rescored, clues_)) {
            ask(mixUp, rules_, rescored);
        }
    }

private:
    // Records the answer, and returns whether the mix-up is ruled out.
    bool ask(MixUp mixUp, const Rules& rules, std::span<const Clue> clues) {
        const Finding finding = Inquiry(kStepsForEachMixUp, stop_).find(rules, clues, kStepsForEachMixUp);
        if (!provesNone(finding)) {
            (finding.code ? diagnosis_.mixUps : diagnosis_.unsettledMixUps).push_back(mixUp);
        }
        return provesNone(finding);
    }

    const Rules& rules_;
    std::span<const Clue> clues_;
    const std::stop_token& stop_;
    Diagnosis& diagnosis_;
};

}  // namespace

Diagnosis diagnose(const Rules& rules, std::span<const Clue> clues, const std::stop_token& stop) {
    Lineup lineup = findSuspects(rules, clues, stop);
    Diagnosis diagnosis{.suspects = std::move(lineup.suspects), .unsettledRows = std::move(lineup.unsettled)};

    // A suspect is part of every conflict, so the rows outside this one are cleared.
    findConflict(rules, clues, stop, diagnosis);
    std::erase_if(diagnosis.unsettledRows,
                  [&](std::size_t row) { return !std::ranges::binary_search(diagnosis.conflict, row); });

    MixUpFinder mixUps(rules, clues, stop, diagnosis);
    mixUps.tryLooserRules();
    if (!rules.variant().bullsOnly) {
        mixUps.tryRescoring(MixUp::Swapped, [](Score told) { return Score{told.cows, told.bulls}; });
        mixUps.tryRescoring(MixUp::SecondIsTotal,
                            [](Score told) { return Score{told.bulls, told.cows - told.bulls}; });
    }
    return diagnosis;
}

std::vector<WrongRow> findWrongRows(const Rules& rules, std::span<const Clue> clues, const Code& secret) {
    std::vector<WrongRow> wrong;
    for (std::size_t row = 0; row < clues.size(); ++row) {
        const Score right = rules.score(secret, clues[row].guess);
        if (right != clues[row].score) {
            wrong.push_back({.row = row, .right = right});
        }
    }
    return wrong;
}

}  // namespace bullcow
