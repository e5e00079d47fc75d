#include "bullcow/analysis/census.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

#include "bullcow/analysis/queries.h"

namespace bullcow {
namespace {

// Each trades time against counts that are only bounds. See analyzeHalfPlayed and longBullsOnlyPuzzle.
constexpr std::int64_t kStepsToSettle = 200'000'000;
constexpr std::int64_t kStepsPerListedCode = 100;
constexpr std::int64_t kStepsForEachClueCount = 2'000'000;
constexpr std::int64_t kStepsForAllClueCounts = 8'000'000;

// Up to so many codes, scoring them all is quicker than searching for those that fit one clue. See
// analyzeSlip.
constexpr double kFewCodes = 50'000;

// Random searches with restarts are quickest to show that there are several codes, or none. Only
// one search through them all can count them, and it may run long while it has fewer than two.
class CensusTaker {
public:
    CensusTaker(const Rules& rules, std::span<const Clue> clues, const CensusOptions& options)
        : options_(options),
          listed_(std::min(options.listed, kMaxListed)),
          stepsToCount_(options.steps + (static_cast<std::int64_t>(listed_) * kStepsPerListedCode)),
          stepsToSettle_(options.stepsToSettle.value_or(stepsFor(rules, kStepsToSettle))),
          queries_(Budget::kUnlimited, options.stop),
          monitors_(rules, clues) {}

    Census take() {
        const bool exact = provesNone(draw(options_.steps)) || countQuickly() || settle();
        std::ranges::sort(lowest_);
        return {.count = exact ? Count::exactly(count_) : Count::atLeast(count_),
                .codes = std::move(lowest_)};
    }

private:
    // This and the next return whether the count is exact.
    bool countQuickly() {
        return count_ > 0 &&
               queries_.visitAll(monitors_, stepsToCount_, [this](const Code& code) { add(code); });
    }

    bool settle() {
        if (count_ == 1) {
            draw(options_.steps);
        }
        if (count_ >= 2 || stepsToSettle_ <= options_.steps) {
            return false;
        }
        const auto announce = [this](const Code& code) {
            if (count_ == 1 && options_.onFirstCode) {
                options_.onFirstCode(code);
            }
        };
        if (count_ == 1) {
            announce(*first_);
        }
        const bool complete = queries_.visitAll(monitors_, stepsToSettle_, [&](const Code& code) {
            if (add(code)) {
                announce(code);
            }
            if (count_ >= 2) {
                queries_.finishWithin(stepsToCount_);
            }
        });
        return complete || (count_ == 0 && provesNone(draw(stepsToSettle_ / 4)));
    }

    Finding draw(std::int64_t steps) {
        const Finding finding = queries_.find(monitors_, Domain(monitors_), steps);
        if (finding.code) {
            add(*finding.code);
        }
        return finding;
    }

    // Returns whether the code is new. A search starts only while there are fewer than two codes,
    // and meets no code twice, so only the first can come again.
    bool add(const Code& code) {
        if (code == first_) {
            return false;
        }
        first_ = first_.value_or(code);
        if (!lowest_.empty() && lowest_.size() == listed_ && code < lowest_.front()) {
            std::ranges::pop_heap(lowest_);
            lowest_.pop_back();
        }
        if (lowest_.size() < listed_) {
            lowest_.push_back(code);
            std::ranges::push_heap(lowest_);
        }
        ++count_;
        return true;
    }

    const CensusOptions& options_;
    std::size_t listed_;
    std::int64_t stepsToCount_;
    std::int64_t stepsToSettle_;
    BudgetedQueries queries_;
    Monitors monitors_;
    std::vector<Code> lowest_;  // a heap of the lowest codes so far
    std::optional<Code> first_;
    std::uint64_t count_ = 0;
};

// Searches under the first `given` clues and filters by the rest, which counts every longer list of
// clues at once. Returns whether the counts are exact.
bool countFrom(std::size_t given, const Rules& rules, std::span<const Clue> clues, BudgetedQueries& queries,
               std::vector<Count>& counts) {
    std::vector<std::uint64_t> fittingJust(clues.size() + 1);  // by the number of leading clues that fit
    const auto count = [&](const Code& code) {
        std::size_t fitting = given;
        while (fitting < clues.size() && rules.agrees(code, clues[fitting])) {
            ++fitting;
        }
        ++fittingJust[fitting];
    };
    if (given == 0) {
        rules.secrets().forEach(count);
    }
    const bool exact = given == 0 || queries.visitAll(queries.monitorsOf(rules, clues.first(given)),
                                                      kStepsForEachClueCount, count);
    std::uint64_t codes = 0;
    for (std::size_t row = clues.size(); row-- > 0;) {
        codes += fittingJust[row + 1];
        if (exact && row + 1 >= given) {
            counts[row] = Count::exactly(codes);
        } else if (!counts[row].exact()) {
            counts[row] = Count::atLeast(std::max(codes, counts[row].value().value_or(0)));
        }
    }
    return exact;
}

}  // namespace

Census takeCensus(const Rules& rules, std::span<const Clue> clues, const CensusOptions& options) {
    if (!clues.empty()) {
        return CensusTaker(rules, cluesIn(distinctRows(rules, clues), clues), options).take();
    }
    Census census{.count = Count::of(rules.secrets())};
    rules.secrets().forEachWhile([&, wanted = std::min(options.listed, kMaxListed)](const Code& code) {
        if (census.codes.size() < wanted) {
            census.codes.push_back(code);
        }
        return census.codes.size() < wanted;
    });
    return census;
}

std::vector<Count> countAfterEachClue(const Rules& rules, std::span<const Clue> clues, const Count& last,
                                      const std::stop_token& stop) {
    const Rows rows = distinctRows(rules, clues);
    const std::vector<Clue> distinct = cluesIn(rows, clues);
    std::vector<Count> counts(rows.size(), Count::atLeast(last.value().value_or(0)));

    // Bisect for the fewest clues that leave few enough codes to count. In small games that is none.
    BudgetedQueries queries(kStepsForAllClueCounts, stop);
    std::size_t tooFew = 0;
    std::size_t enough = rows.size();
    for (std::size_t given = rules.secrets().size() <= kFewCodes ? 0 : 1;
         tooFew + 1 < enough && !queries.exhausted(); given = std::midpoint(tooFew, enough)) {
        (countFrom(given, rules, distinct, queries, counts) ? enough : tooFew) = given;
        if (!last.exact()) {
            break;  // fewer clues leave no fewer codes, so only the bounds were to be had
        }
    }

    // A clue that repeats an earlier one leaves the count as it was.
    std::vector<Count> afterEach;
    for (std::size_t index = 0; index + 1 < rows.size(); ++index) {
        afterEach.resize(rows[index + 1], counts[index]);
    }
    afterEach.resize(clues.size(), last);
    return afterEach;
}

}  // namespace bullcow
