// Simulates a proof on a cluster. The real scheduler hands real jobs to the simulated workers. This
// machine's threads run them, and the CPU time of each job says when it ends on the simulated clock.
// docs/cluster.md says how to use it.

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <deque>
#include <exception>
#include <map>
#include <string>
#include <vector>

#include "bullcow/search/proof/news_desk.h"
#include "bullcow/search/proof/scheduler.h"
#include "bullcow/search/proof/workshop.h"
#include "bullcow/work/parallel.h"

namespace bullcow::bench {
namespace {

constexpr double kLatency = 0.00025;  // seconds until a rank sees a message
constexpr std::size_t kMemoBytes = std::size_t{2000} << 20U;

double threadSeconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_nsec) * 1e-9);
}

class Simulation {
public:
    Simulation(const ListedGame& game, int workers, int memos)
        : game_(game), secrets_(game.candidates({})), workers_(workers), news_(memos) {
        for (int memo = 0; memo < memos; ++memo) {
            contexts_.emplace_back(game, false, secrets_.size(), kMemoBytes, std::stop_token());
            workshops_.emplace_back(contexts_.back(), secrets_, std::max(1, workers / memos / 4));
        }
    }

    OptimizeResult run() {
        return runSchedule(game_, secrets_, {}, {}, [&](JobSource& jobs) {
            while (step(jobs)) {
            }
        });
    }

    /// The time for this many workers, or fewer. They replay the recorded jobs, and each stretch of
    /// time grows by as much as it has more jobs than workers.
    [[nodiscard]] double secondsFor(int workers) const {
        double sum = 0;
        for (const auto& [jobs, seconds] : secondsWithJobs_) {
            sum += seconds * std::max(1.0, static_cast<double>(jobs) / workers);
        }
        return sum;
    }

    double jobSeconds = 0;
    double schedulerSeconds = 0;
    long jobCount = 0;

private:
    struct Running {
        Job job;
        JobResult result;
        double end = 0;
    };

    [[nodiscard]] int memoOf(int worker) const { return worker % static_cast<int>(workshops_.size()); }

    // One look of rank 0: it takes the results that have come, and hands out jobs.
    bool step(JobSource& jobs) {
        const double start = threadSeconds();
        std::vector<int> started;
        const auto handOut = [&](int worker) {
            std::optional<Job> job = jobs.next(worker);
            if (job) {
                news_.addTo(*job, memoOf(worker));
                running_[worker].job = std::move(*job);
                started.push_back(worker);
            }
            return job.has_value();
        };
        for (int worker = 0; worker < workers_; ++worker) {
            const auto held = running_.find(worker);
            if (held != running_.end() && (held->second.end <= now_ || jobs.isWithdrawn(worker))) {
                news_.takeFrom(held->second.result, memoOf(worker));
                jobs.finish(worker, std::move(running_.extract(held).mapped().result));
                handOut(worker);
            }
        }
        for (int worker = 0; worker < workers_ && (running_.contains(worker) || handOut(worker)); ++worker) {
        }
        const double overhead = threadSeconds() - start;
        schedulerSeconds += overhead;
        if (running_.empty()) {
            return false;
        }
        runJobs(started, now_ + overhead + (workers_ > 1 ? kLatency : 0));
        const auto first =
            std::ranges::min_element(running_, {}, [](const auto& held) { return held.second.end; });
        const double next = std::max(first->second.end, now_ + overhead + (workers_ > 1 ? kLatency : 0));
        secondsWithJobs_[running_.size()] += next - now_;
        now_ = next;
        return true;
    }

    void runJobs(const std::vector<int>& workers, double start) {
        parallelFor(workers.size(), [&](std::size_t index) {
            Running& it = running_.at(workers[index]);
            const double before = threadSeconds();
            it.result = workshops_[memoOf(workers[index])].run(it.job);
            it.result.steps += workers_ > 1 ? kStepsOfRoundTrip : 0;
            it.end = start + threadSeconds() - before;
        });
        for (const int worker : workers) {
            jobSeconds += running_.at(worker).end - start;
            ++jobCount;
        }
    }

    const ListedGame& game_;
    Candidates secrets_;
    int workers_;
    NewsDesk news_;
    std::deque<SearchContext> contexts_;
    std::deque<Workshop> workshops_;
    std::map<int, Running> running_;
    double now_ = 0;
    std::map<std::size_t, double> secondsWithJobs_;  // the record: how long so many jobs were out
};

int simulate(const std::vector<std::string>& words) {
    if (words.size() != 5 || (words[2] != "distinct" && words[2] != "repeats")) {
        fmt::print(stderr, "usage: simulate_cluster LENGTH SYMBOLS distinct|repeats WORKERS MEMOS\n");
        return 2;
    }
    const ListedGame game(
        Rules(std::stoi(words[0]), Alphabet(std::stoi(words[1])), {.distinct = words[2] == "distinct"}));
    const int workers = std::max(1, std::stoi(words[3]));
    Simulation simulation(game, workers, std::clamp(std::stoi(words[4]), 1, workers));
    const OptimizeResult result = simulation.run();
    fmt::print("total {}; {} jobs took {:.2f} s of CPU, and the scheduler {:.2f} s\n",
               result.status.total.value(), simulation.jobCount, simulation.jobSeconds,
               simulation.schedulerSeconds);
    for (int fewer = workers; fewer == workers || fewer >= 16; fewer /= 4) {
        fmt::print("{} workers: {:.2f} s, {}\n", fewer, simulation.secondsFor(fewer),
                   fewer == workers ? "simulated" : "replayed");
    }
    return 0;
}

}  // namespace
}  // namespace bullcow::bench

int main(int argc, char** argv) try {
    return bullcow::bench::simulate({argv + 1, argv + argc});
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
