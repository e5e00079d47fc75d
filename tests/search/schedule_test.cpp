// The result must not depend on how the work is split, on who does it, or on when jobs end.

#include <gmock/gmock.h>

#include <condition_variable>
#include <deque>
#include <map>
#include <thread>

#include "bullcow/search/network.h"
#include "bullcow/search/proof/checkpoint.h"
#include "bullcow/search/proof/workshop.h"
#include "search/checked_search.h"

namespace bullcow::test {
namespace {

constexpr SearchTuning kNeverSplit{.leastJobSteps = 1'000'000'000, .mostJobSteps = 1'000'000'000};
constexpr SearchTuning kShortJobs{.leastJobSteps = 100, .mostJobSteps = 2'000, .forecastFrom = 0};

/// Workers on one thread, whose jobs end in a seeded order. They have two memos between them.
class Shuffler {
public:
    Shuffler(const Rules& rules, int workers, std::uint64_t seed)
        : game_(rules), workers_(workers), random_(seed) {}

    OptimizeResult run(const OptimizeOptions& options, const SearchTuning& tuning) {
        const Candidates secrets = game_.candidates(options.clues);
        SearchContext even(game_, options.consistent, secrets.size(), 1U << 20U, {}, tuning);
        SearchContext odd(game_, options.consistent, secrets.size(), 1U << 20U, {}, tuning);
        std::array<Workshop, 2> workshops{Workshop(even, secrets, 2), Workshop(odd, secrets, 2)};
        OptimizeResult result = runSchedule(game_, secrets, options, tuning, [&](JobSource& jobs) {
            for (std::map<int, Job> out; handOut(jobs, out);) {
                if (--jobsLeft < 0) {
                    throw Stopped();
                }
                const auto held =
                    out.extract(std::next(out.begin(), random_.below(static_cast<int>(out.size()))));
                const bool isWithdrawn = jobs.isWithdrawn(held.key());
                withdrawn += isWithdrawn ? 1 : 0;
                deepest = std::max(deepest, held.mapped().path.size());
                jobs.finish(held.key(),
                            isWithdrawn ? JobResult() : workshops[held.key() % 2].run(held.mapped()));
            }
        });
        checkTree(game_.rules(), options, result);
        return result;
    }

    int jobsLeft = 1'000'000'000;  // the search is stopped after so many
    int withdrawn = 0;
    std::size_t deepest = 0;
    std::size_t mostAtOnce = 0;

private:
    bool handOut(JobSource& jobs, std::map<int, Job>& out) {
        for (int worker = 0; worker < workers_; ++worker) {
            if (!out.contains(worker)) {
                std::optional<Job> job = jobs.next(worker);
                if (!job) {
                    break;
                }
                out.emplace(worker, std::move(*job));
            }
        }
        mostAtOnce = std::max(mostAtOnce, out.size());
        return !out.empty();
    }

    ListedGame game_;
    int workers_;
    Random random_;
};

std::vector<OptimizeOptions> everyKindOfSearch() {
    return {{},
            {.maxGuesses = 3},
            {.maxGuesses = 5},
            {.objective = Objective::Worst},
            {.consistent = true},
            {.width = 1},
            {.width = 32},
            {.maxGuesses = 5, .width = 4},
            {.objective = Objective::Worst, .width = 2}};
}

TEST(Schedule, TheTreeDoesNotDependOnHowJobsAreSplitOrWhenTheyEnd) {
    for (const Rules& rules : {Rules(3, Alphabet(6)), Rules(4, Alphabet(6), {.distinct = true})}) {
        Shuffler many(rules, 12, 1);
        for (const OptimizeOptions& options : everyKindOfSearch()) {
            const OptimizeResult whole = Shuffler(rules, 1, 0).run(options, kNeverSplit);
            const OptimizeResult split = many.run(options, kShortJobs);
            EXPECT_EQ(split.tree, whole.tree);
            EXPECT_EQ(split.proven, whole.proven);
        }
        EXPECT_GT(many.withdrawn, 0);
        EXPECT_GT(many.deepest, 2U);
    }
}

TEST(Schedule, APositionWithManyFirstGuessesKeepsAllWorkersBusy) {
    const Rules rules(4, Alphabet(6));
    const OptimizeOptions options{.clues = {{codeOf("0012"), {0, 1}}}};
    Shuffler many(rules, 16, 2);
    EXPECT_EQ(many.run(options, kShortJobs).tree, optimize(rules, options).tree);
    EXPECT_EQ(many.mostAtOnce, 16U);
}

// The workers' memos start empty each time, so only the open jobs in the checkpoint carry it on.
TEST(Schedule, ShortRunsAddUpToTheSameTree) {
    const Rules rules(3, Alphabet(6));
    for (OptimizeOptions options : everyKindOfSearch()) {
        const OptimizeResult whole = optimize(rules, options);
        std::string saved;
        options.checkpoint = [&](std::string_view bytes) { saved = bytes; };
        OptimizeResult result;
        for (int run = 0, jobsLeft = -1; jobsLeft < 0; ++run) {
            ASSERT_LT(run, 500);
            options.resumeFrom = saved.empty() ? std::nullopt : std::optional(saved);
            Shuffler workers(rules, 1 + (run % 5), run);
            workers.jobsLeft = 40;
            result = workers.run(options, kShortJobs);
            jobsLeft = workers.jobsLeft;
        }
        EXPECT_EQ(result.tree, whole.tree);
        EXPECT_EQ(result.proven, whole.proven);
    }
}

TEST(Schedule, TheShareThatIsDoneGrowsAndEndsWithTheProof) {
    const Rules rules(4, Alphabet(6));
    constexpr SearchTuning kTuning{.leastJobSteps = 500, .forecastFrom = 0};
    std::vector<double> shares;
    const auto note = [&](const OptimizeStatus& status) {
        if (status.forecast) {
            shares.push_back(status.forecast->shareDone);
        }
    };
    EXPECT_FALSE(Shuffler(rules, 1, 0).run({.progress = note}, kTuning).status.forecast);
    ASSERT_GT(shares.size(), 10U);
    EXPECT_LT(shares.front(), 0.7);
    EXPECT_GT(shares.back(), 0.7);
}

/// Ranks that are threads of this process.
class Loopback final : public Network {
public:
    struct Wires {
        std::mutex mutex;
        std::condition_variable arrived;
        std::array<std::deque<Message>, 3> boxes;
        int fromOthers = 0;
    };

    Loopback(Wires& wires, int rank) : wires_(wires), rank_(rank) {}

    [[nodiscard]] int size() const override { return static_cast<int>(wires_.boxes.size()); }

    void send(int rank, std::string bytes) override {
        const std::scoped_lock lock(wires_.mutex);
        wires_.boxes.at(rank).push_back({rank_, std::move(bytes)});
        wires_.fromOthers += rank_ > 0 ? 1 : 0;
        wires_.arrived.notify_all();
    }

    std::optional<Message> receive() override {
        std::unique_lock lock(wires_.mutex);
        std::deque<Message>& box = wires_.boxes.at(rank_);
        if (!wires_.arrived.wait_for(lock, std::chrono::milliseconds(1), [&] { return !box.empty(); })) {
            return std::nullopt;
        }
        Message message = std::move(box.front());
        box.pop_front();
        return message;
    }

private:
    Wires& wires_;
    int rank_;
};

// The stopped searches leave late results behind, which the next one must not take for its own.
TEST(Schedule, RanksGiveTheTreeOfOneProcess) {
    Loopback::Wires wires;
    Loopback first(wires, 0);
    {
        std::vector<std::jthread> ranks;
        for (int rank = 1; rank < first.size(); ++rank) {
            ranks.emplace_back([&wires, rank] {
                Loopback network(wires, rank);
                serveSearches(network);
            });
        }
        const Rules rules(3, Alphabet(6));
        for (OptimizeOptions options : everyKindOfSearch()) {
            std::stop_source stop;
            const auto stopAtTheProof = [&](const OptimizeStatus& status) {
                return status.forecast && stop.request_stop();
            };
            (void)checked(Rules(4, Alphabet(4)),
                          {.stop = stop.get_token(), .progress = stopAtTheProof, .network = &first},
                          kShortJobs);

            const OptimizeResult alone = optimize(rules, options);
            options.network = &first;
            options.threadsPerRank = options.width ? 2 : 1;
            EXPECT_EQ(checked(rules, options, kShortJobs).tree, alone.tree);
        }
        dismissRanks(first);
    }
    EXPECT_GT(wires.fromOthers, 100);
}

}  // namespace
}  // namespace bullcow::test
