#include "bullcow/analysis/suspects.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <tuple>
#include <utility>

#include "bullcow/analysis/inquiry.h"

namespace bullcow {
namespace {

constexpr std::int64_t kSteps = 120'000'000;
constexpr std::int64_t kStepsToWeighScores = 200'000;

// How unlikely it is that a person tells one score for another. Overlooking a cow, or taking a bull
// for one, is the commonest slip. Swapping the numbers, or telling their total, comes next.
int slipDistance(Score told, Score right) {
    const int miscounted =
        std::abs(told.bulls - right.bulls) + std::abs((told.bulls + told.cows) - (right.bulls + right.cows));
    const bool muddled =
        told == Score{right.cows, right.bulls} || told == Score{right.bulls, right.bulls + right.cows};
    return muddled ? std::min(2 * miscounted, 3) : 2 * miscounted;
}

// The scores that would mend one row.
struct Mends {
    std::map<Score, std::uint64_t> codesWith;  // at least so many
    std::vector<Score> untried;
};

class SuspectFinder {
public:
    SuspectFinder(const Rules& rules, std::span<const Clue> clues, const std::stop_token& stop)
        : rules_(rules), clues_(clues), inquiry_(kSteps, stop), all_(allRows(clues)), open_(all_) {}

    Lineup find() {
        for (const std::int64_t allowance : kRounds) {
            const Rows open = open_;
            bisect(open, [&](std::span<const std::size_t> group) { return tryToClear(group, allowance); });
            for (auto& [row, mends] : suspects_) {
                tryScores(row, mends, allowance);
            }
        }
        return {.suspects = ranked(), .unsettled = open_};
    }

private:
    bool tryToClear(std::span<const std::size_t> group, std::int64_t allowance) {
        if (inquiry_.exhausted() || (group.size() == 1 && suspects_.contains(group[0]))) {
            return true;
        }
        const Finding finding = inquiry_.find(rules_, cluesIn(without(all_, group), clues_), allowance);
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
            const std::size_t row = wrong[0].row;
            Mends mends{.codesWith = {{wrong[0].right, 1}}, .untried = rules_.scores()};
            std::erase_if(mends.untried, [&](Score score) { return score == clues_[row].score; });
            std::ranges::sort(mends.untried, {}, [&](Score score) {
                return std::pair(slipDistance(clues_[row].score, score), score);
            });
            suspects_[row] = std::move(mends);
            std::erase(open_, row);
        }
    }

    // The codes that fit the other rows are usually few, and give every score at once.
    void weighScores(std::size_t row, const Monitors& others, Mends& mends, std::int64_t allowance) {
        std::map<Score, std::uint64_t> codesWith;
        if (inquiry_.visitAll(others, allowance, [&](const Code& code) {
                ++codesWith[rules_.score(code, clues_[row].guess)];
            })) {
            mends.untried.clear();
        }
        for (const auto& [score, codes] : codesWith) {
            mends.codesWith[score] = std::max(mends.codesWith[score], codes);
        }
    }

    void tryScores(std::size_t row, Mends& mends, std::int64_t allowance) {
        if (mends.untried.empty() || inquiry_.exhausted()) {
            return;
        }
        Monitors monitors = inquiry_.monitorsOf(rules_, cluesIn(without(all_, {&row, 1}), clues_));
        weighScores(row, monitors, mends, std::max(allowance, kStepsToWeighScores));
        std::erase_if(mends.untried, [&](Score score) {
            if (mends.codesWith.contains(score)) {
                return true;
            }
            monitors.add({.guess = clues_[row].guess, .score = score});
            const Finding finding = inquiry_.find(monitors, Domain(monitors), allowance);
            monitors.removeLast();
            if (finding.code) {
                mends.codesWith[score] = 1;
            }
            return finding.settled;
        });
    }

    // The smaller slip first; of equal slips, the one that more secrets would explain.
    [[nodiscard]] std::vector<Suspect> ranked() const {
        const auto unlikeliness = [this](std::size_t row, Score score) {
            return std::tuple(slipDistance(clues_[row].score, score),
                              -static_cast<std::int64_t>(suspects_.at(row).codesWith.at(score)), row, score);
        };
        std::vector<Suspect> suspects;
        for (const auto& [row, mends] : suspects_) {
            Suspect suspect{.row = row, .complete = mends.untried.empty()};
            for (const auto& [score, codes] : mends.codesWith) {
                suspect.scores.push_back(score);
            }
            std::ranges::sort(suspect.scores, {},
                              [&](Score score) { return unlikeliness(suspect.row, score); });
            suspects.push_back(std::move(suspect));
        }
        std::ranges::sort(suspects, {}, [&](const Suspect& suspect) {
            return unlikeliness(suspect.row, suspect.scores.front());
        });
        return suspects;
    }

    const Rules& rules_;
    std::span<const Clue> clues_;
    Inquiry inquiry_;
    Rows all_;
    Rows open_;
    std::map<std::size_t, Mends> suspects_;
};

}  // namespace

Lineup findSuspects(const Rules& rules, std::span<const Clue> clues, const std::stop_token& stop) {
    return SuspectFinder(rules, clues, stop).find();
}

}  // namespace bullcow
