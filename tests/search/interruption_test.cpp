// A search may be stopped, or run out of memory, at any point and on any thread. Allocations count
// its work here, and the chosen one brings the interruption.

#include <atomic>
#include <cstdlib>
#include <new>

#include "bullcow/search/branch_and_bound.h"
#include "bullcow/search/proof/checkpoint.h"
#include "search/checked_search.h"

namespace {

struct Tripwire {
    std::atomic<long> allocationsLeft = -1;
    std::stop_source* stop = nullptr;  // without one, the allocation fails
};

Tripwire& tripwire() {
    static Tripwire wire;
    return wire;
}

void countAllocation() {
    if (tripwire().allocationsLeft.fetch_sub(1, std::memory_order_relaxed) != 0) {
        return;
    }
    if (tripwire().stop == nullptr) {
        throw std::bad_alloc();
    }
    tripwire().stop->request_stop();
}

}  // namespace

#ifdef BULLCOW_WRAPS_NEW
void* realNew(std::size_t bytes) asm("__real__Znwm");
void* wrappedNew(std::size_t bytes) asm("__wrap__Znwm");
void* wrappedNew(std::size_t bytes) {
    countAllocation();
    return realNew(bytes);
}
#else
[[gnu::noinline]] void* operator new(std::size_t bytes) {
    countAllocation();
    return std::malloc(bytes);
}
[[gnu::noinline]] void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    return std::malloc(bytes);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }
#endif

namespace bullcow::test {
namespace {

class Interruption : public testing::TestWithParam<bool> {
protected:
    static constexpr std::uint64_t kOptimum = 905;
    static constexpr SearchTuning kTuning{
        .memoFrom = 3, .leastJobSteps = 50, .mostJobSteps = 500, .forecastFrom = 0};

    /// The checkpoint of a run that was interrupted at that allocation, if it wrote one.
    std::optional<std::string> interruptedAt(long allocation) {
        std::stop_source source;
        std::optional<std::string> saved;
        const OptimizeOptions options{
            .stop = source.get_token(),
            .progress = [](const OptimizeStatus& status) { EXPECT_LE(status.lowerBound, kOptimum); },
            .checkpoint = [&](std::string_view bytes) { saved = bytes; }};
        std::optional<OptimizeResult> result;
        tripwire().stop = GetParam() ? &source : nullptr;
        tripwire().allocationsLeft = allocation;
        try {
            result = runSchedule(game_, secrets_, options, kTuning);
        } catch (const std::bad_alloc&) {
            EXPECT_FALSE(GetParam());  // it came before the first job or after the last
        }
        allocationsLeft_ = tripwire().allocationsLeft.exchange(-1);
        if (result) {
            checkTree(game_.rules(), options, *result);
            EXPECT_LE(result->status.lowerBound, kOptimum);
            EXPECT_TRUE(!result->proven || result->status.total == kOptimum);
            unfinished_ += result->proven ? 0 : 1;
        }
        return saved;
    }

    /// Every goal is solved from the stored memo alone, so that a false record in it shows too.
    void expectTrueBounds(const std::string& saved) {
        const Checkpoint checkpoint = readCheckpoint(game_, {}, saved);
        SearchContext resumed(game_, false, secrets_.size(), 1U << 20U, {}, kTuning);
        for (const Memo::Record& record : checkpoint.records) {
            resumed.memo.store(record);
        }
        for (const Line& opening : checkpoint.state.openings) {
            expectTrueBounds(opening, secrets_, resumed);
        }
        for (const Memo::Record& record : checkpoint.records) {
            const std::optional<Bound> truth = undisturbed_.memo.find(record.key);
            EXPECT_TRUE(!truth || !truth->exact || record.bound.value <= truth->value);
        }
    }

    void expectTrueBounds(const Line& line, const Candidates& secrets, SearchContext& resumed) {
        const auto parts = partsOf(game_, secrets, line.guess);
        for (const Goal& goal : line.goals) {
            const Candidates& part = parts.at(goal.score);
            const Cost truth = solve(undisturbed_, part);
            EXPECT_LE(goal.lower, truth);
            EXPECT_TRUE(!goal.solved || goal.upper == truth);
            EXPECT_EQ(solve(resumed, part), truth);
            if (goal.attempt) {
                expectTrueBounds(*goal.attempt, part, resumed);
            }
        }
    }

    void expectTrueBounds(const Attempt& attempt, const Candidates& secrets, SearchContext& resumed) {
        for (std::size_t rank = 0; rank < attempt.totals.size(); ++rank) {
            Cost truth = std::ssize(secrets);
            for (const auto& [score, part] : partsOf(game_, secrets, attempt.split.value().guesses[rank])) {
                truth += attempt.totals[rank] > 0 ? solve(undisturbed_, part) : 0;
            }
            EXPECT_LE(attempt.totals[rank], truth);
        }
        for (const auto& [rank, line] : attempt.lines) {
            ++openLines_;
            expectTrueBounds(line, secrets, resumed);
        }
    }

    Cost solve(SearchContext& context, const Candidates& part) const {
        const Subgame subgame(context, game_.secrets(), part);
        BranchAndBound search(context, {});
        return search.solve(search.start(subgame, kNoCap), kImpossible);
    }

    const ListedGame game_{Rules(4, Alphabet(4))};
    const Candidates secrets_ = game_.candidates({});
    SearchContext undisturbed_{game_, false, secrets_.size(), 1U << 20U, {}, kTuning};
    long allocationsLeft_ = 0;
    int unfinished_ = 0;
    int openLines_ = 0;
};

TEST_P(Interruption, NeverLeavesAFalseBound) {
    constexpr long kNever = 1'000'000'000;
    constexpr int kPoints = 60;
    onFourThreads([&] {
        interruptedAt(kNever);
        const long allocations = kNever - allocationsLeft_;
        for (int point = 0; point < kPoints; ++point) {
            SCOPED_TRACE(point);
            if (const std::optional<std::string> saved = interruptedAt(allocations * point / kPoints)) {
                expectTrueBounds(*saved);
            }
        }
    });
    EXPECT_GT(unfinished_, kPoints / 3);
    EXPECT_GT(openLines_, 0);
}

INSTANTIATE_TEST_SUITE_P(By, Interruption, testing::Bool(),
                         [](const auto& test) { return test.param ? "AStop" : "LackOfMemory"; });

}  // namespace
}  // namespace bullcow::test
