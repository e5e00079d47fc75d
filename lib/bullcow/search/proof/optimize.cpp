#include "bullcow/search/optimize.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <new>
#include <numeric>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/heuristics/one_step.h"
#include "bullcow/search/proof/checkpoint.h"
#include "bullcow/search/proof/job_runner.h"
#include "bullcow/search/proof/proof_state.h"
#include "bullcow/work/parallel.h"
#include "bullcow/work/periodic_task.h"

namespace bullcow {
namespace {

/// Pointers to the items, in an order that leaves the items where they are.
template <class Item, class Compare, class Key>
std::vector<Item*> sorted(std::vector<Item>& items, Compare compare, Key key) {
    std::vector<Item*> pointers(items.size());
    std::iota(pointers.begin(), pointers.end(), items.data());
    std::ranges::stable_sort(pointers, compare, key);
    return pointers;
}

/// Decides which jobs to run, at which width and under which limit.
class Optimizer {
public:
    Optimizer(const ListedGame& game, Candidates secrets, const OptimizeOptions& options)
        : game_(game),
          secrets_(std::move(secrets)),
          options_(options),
          forwardStop_(options.stop, [this] { stop_.request_stop(); }),
          runner_(game, secrets_.size(), options.consistent, options.memoBytes, stop_.get_token()) {}

    OptimizeResult run() {
        plan_ = options_.resumeFrom ? resume() : firstPlan();
        bool complete = false;
        bool outOfMemory = false;
        PeriodicTask checkpoints(options_.checkpoint ? std::function([this] { saveCheckpoint(); }) : nullptr,
                                 stop_);
        try {
            complete = search();
        } catch (const Stopped&) {
            complete = false;  // the plan holds the best tree so far
        } catch (const std::bad_alloc&) {
            runner_.memo().clear();  // makes room to save that tree
            outOfMemory = true;
        }
        checkpoints.finish();

        OptimizeResult result{
            .status = status(), .tree = {}, .worst = 0, .proven = complete, .outOfMemory = outOfMemory};
        if (plan_.upper() < kImpossible) {
            result.tree = plan_.best().tree();
            result.worst = depthOf(*result.tree);
        }
        return result;
    }

private:
    // Returns whether the result is proven.
    bool search() {
        if (options_.objective == Objective::Worst && !findLeastCap()) {
            return plan_.lower() == kImpossible;
        }
        if (options_.width) {
            widen(plan_, *options_.width, *options_.width);
        } else if (findAnyTree(plan_)) {
            widenWhileItPays();
            prove();
        }
        return plan_.lower() == plan_.upper() && (options_.objective == Objective::Total || plan_.capIsLeast);
    }

    // Returns whether there is a tree. A search at one width leaves the cap unproven.
    bool findLeastCap() {
        if (!findAnyTree(plan_)) {
            return false;
        }
        while (!plan_.capIsLeast) {
            const int worst = depthOf(plan_.best().tree());
            ProofState trial = plan_.withCap(worst - 1);
            const bool met = worst > 1 && findAnyTree(trial);
            const std::scoped_lock lock(mutex_);
            plan_ = met ? std::move(trial) : plan_.withCap(worst);
            plan_.capIsLeast = !met && !options_.width;
            if (!met) {
                break;
            }
        }
        return true;
    }

    // Gives the plan a tree, unless none meets its cap (or, at a given width, none is found).
    bool findAnyTree(ProofState& plan) {
        if (plan.upper() == kImpossible) {
            widen(plan, 1, 1);
        }
        constexpr int kFirstWidth = 8;
        for (const std::optional<int> width :
             {std::optional(options_.width.value_or(kFirstWidth)), options_.width}) {
            for (Opening& line : plan.lines) {
                if (plan.upper() == kImpossible) {
                    meetCap(plan, line, width);
                }
            }
        }
        return plan.upper() < kImpossible;
    }

    // Gives each job of the line some tree, until one of them has none.
    void meetCap(ProofState& plan, Opening& line, std::optional<int> width) {
        announce(width);
        for (Job* job : largestFirst(line)) {
            if (line.lower() < kImpossible && !job->tree) {
                runJob(plan, line, *job, {.width = width, .anyTree = true}, kImpossible);
            }
            if (!job->tree) {
                return;
            }
        }
    }

    // Widens while that gains, but not for longer than the proof is likely to take.
    void widenWhileItPays() {
        constexpr int kOpenings = 3;
        for (Opening& line : plan_.lines) {  // a first look at each job, for a lower bound worth showing
            runJobs(plan_, line, std::nullopt,
                    [](const Job& job) { return std::min(job.lower + 1, job.upper); });
        }
        constexpr int kPatience = 3;  // passes in a row that gain nothing
        const int widest = widestWorthTrying();
        for (int width = 2, idle = 0; width <= widest && idle < kPatience; width *= 2) {
            const Cost before = plan_.upper();
            const bool resumed = std::ranges::any_of(plan_.best().jobs,
                                                     [&](const Job& job) { return job.widthDone >= width; });
            widen(plan_, width, kOpenings);
            idle = resumed || plan_.upper() < before ? 0 : idle + 1;
        }
    }

    // Proofs grow with the secrets, and much faster where the first bounds fall far short.
    [[nodiscard]] int widestWorthTrying() const {
        const Cost secrets = std::ssize(secrets_);
        const bool loose = 3 * (plan_.upper() - plan_.lower()) > 2 * secrets;
        const Cost size = loose ? 10 * secrets : secrets;
        return size <= 2600 ? 1 : size <= 8000 ? 16 : size <= 12'000 ? 64 : kMaxOptimizeCodes;
    }

    // One pass over the first few lines. Unless the width is given, a line that has fallen well
    // behind is left to the proof.
    void widen(ProofState& plan, int width, int lines) {
        announce(width);
        const auto isBehind = [&](const Opening& line) {
            const Cost margin = plan.upper() / (200 * width);
            return !options_.width && line.upper() < kImpossible && line.upper() - plan.upper() > margin;
        };
        for (Opening& line : std::span(plan.lines).first(std::min<std::size_t>(lines, plan.lines.size()))) {
            if (line.lower() < plan.upper() && !isBehind(line)) {
                runJobs(plan, line, width,
                        [&](const Job& job) { return job.widthDone < width ? job.upper : 0; });
            }
        }
    }

    // Closes in on the best total from below: first to a little under it, which is quick, and then
    // all the way, the most promising line first.
    void prove() {
        constexpr Cost kLittle = 25;
        announce(std::nullopt);
        for (Opening& line : plan_.lines) {
            raise(line, [&] { return plan_.upper() - (plan_.upper() / kLittle); });
        }
        for (Opening* line : sorted(plan_.lines, std::less(), &Opening::upper)) {
            raise(*line, [&] { return plan_.upper(); });
        }
    }

    // Proving a bound takes ever more work as it nears the truth. So what the line lacks is shared
    // among its jobs, in proportion to how far each may still rise. The target is at most the
    // line's own total, and where it equals that, this settles every job.
    void raise(Opening& line, const std::function<Cost()>& target) {
        const auto roomOf = [](const Job& job) -> Cost {
            return job.tree ? job.upper - job.lower : job.secrets;
        };
        while (line.lower() < target()) {
            const Cost missing = target() - line.lower();
            const Cost room =
                std::transform_reduce(line.jobs.begin(), line.jobs.end(), Cost{0}, std::plus(), roomOf);
            runJobs(plan_, line, std::nullopt, [&](const Job& job) {
                return std::min(job.upper, job.lower + (((missing * roomOf(job)) + room - 1) / room));
            });
        }
    }

    static std::vector<Job*> largestFirst(Opening& line) {
        return sorted(line.jobs, std::greater(), &Job::secrets);
    }

    // Threads take jobs in turn, and join in the last ones when none is left.
    void runJobs(ProofState& plan, Opening& line, std::optional<int> width,
                 const std::function<Cost(const Job&)>& limitOf) {
        const std::vector<Job*> jobs = largestFirst(line);
        std::atomic<std::size_t> next = 0;
        parallelFor(threadCount(), [&](std::size_t /*thread*/) {
            for (std::size_t index = next++; index < jobs.size(); index = next++) {
                if (const Cost limit = limitOf(*jobs[index]); jobs[index]->lower < limit) {
                    runJob(plan, line, *jobs[index], {.width = width}, limit);
                }
            }
        });
    }

    void runJob(const ProofState& plan, const Opening& line, Job& job, SearchMode mode, Cost limit) {
        mode.consistent = options_.consistent;
        JobResult result = runner_.run(
            {.secrets = line.opening ? game_.losingParts(secrets_, *line.opening).at(job.score) : secrets_,
             .guessesLeft = plan.cap.value_or(kNoCap) - (line.opening ? 1 : 0),
             .mode = mode,
             .limit = limit});
        const std::scoped_lock lock(mutex_);
        if (!mode.width && !(mode.anyTree && result.tree)) {
            job.lower = std::min(result.value, kImpossible);
        }
        if (mode.width && !mode.anyTree) {
            job.widthDone = std::max(job.widthDone, std::min(*mode.width, kMaxOptimizeCodes));
        }
        if (result.tree) {
            job.upper = result.value;
            job.tree = std::move(result.tree);
        }
        report();
    }

    ProofState firstPlan() {
        ProofState plan{.cap = options_.maxGuesses, .capIsLeast = false, .lines = {}};
        const int secrets = static_cast<int>(secrets_.size());
        const auto jobOf = [&](Score score, std::size_t size, int spent) {
            const PartCost& least =
                runner_.bounds().bySize(game_.index().losing(), plan.cap.value_or(kNoCap) - spent);
            return Job{.score = score,
                       .secrets = static_cast<int>(size),
                       .lower = std::min(least.of(size), kImpossible),
                       .tree = {}};
        };
        const std::vector<RankedSplit> openings = cheapestGuesses(
            game_, secrets_, runner_.bounds().estimate(), kMostOpenings + 1, Alike::BySymmetry,
            {.consistent = options_.consistent, .stop = stop_.get_token()});
        if (std::ssize(openings) > kMostOpenings) {
            plan.lines.push_back(
                {.opening = std::nullopt, .secrets = secrets, .jobs = {jobOf({}, secrets, 0)}});
            return plan;
        }
        for (const RankedSplit& opening : openings) {
            Opening& line =
                plan.lines.emplace_back(Opening{.opening = opening.guess, .secrets = secrets, .jobs = {}});
            for (const auto& [score, part] : game_.losingParts(secrets_, opening.guess)) {
                line.jobs.push_back(jobOf(score, part.size(), 1));
            }
        }
        return plan;
    }

    ProofState resume() {
        Checkpoint checkpoint = readCheckpoint(game_, options_, options_.resumeFrom.value());
        for (const Memo::Record& record : checkpoint.records) {
            runner_.memo().store(record);
        }
        return std::move(checkpoint.plan);
    }

    void saveCheckpoint() {
        constexpr std::size_t kMostRecords = 500'000;
        Checkpoint checkpoint{.plan = {}, .records = runner_.memo().largest(kMostRecords)};
        {
            const std::scoped_lock lock(mutex_);
            checkpoint.plan = plan_;
        }
        options_.checkpoint(writeCheckpoint(game_.rules(), options_, checkpoint));
    }

    [[nodiscard]] OptimizeStatus status() const {
        const auto ifPossible = [](Cost total) {
            return total < kImpossible ? std::optional<std::uint64_t>(total) : std::nullopt;
        };
        return {.games = secrets_.size(),
                .total = ifPossible(plan_.upper()),
                .lowerBound = ifPossible(plan_.lower()).value_or(0),
                .width = width_,
                .maxGuesses = plan_.cap};
    }

    void announce(std::optional<int> width) {
        const std::scoped_lock lock(mutex_);
        width_ = width;
        report();
    }

    void report() const {
        if (options_.progress) {
            options_.progress(status());
        }
    }

    const ListedGame& game_;
    const Candidates secrets_;
    const OptimizeOptions& options_;
    std::stop_source stop_;
    std::stop_callback<std::function<void()>> forwardStop_;
    JobRunner runner_;
    std::mutex mutex_;  // held for every change to a plan
    ProofState plan_;
    std::optional<int> width_;
};

}  // namespace

OptimizeResult optimize(const Rules& rules, const OptimizeOptions& options) {
    if (rules.guesses().size() > kMaxOptimizeCodes) {
        throw InputError(
            fmt::format("optimize takes games of up to {} codes, and {} places of {} symbols make more; play "
                        "it with the strategy best",
                        kMaxOptimizeCodes, rules.length(), rules.symbolCount()));
    }
    constexpr int kMostCap = 1000;
    if (const int cap = options.maxGuesses.value_or(1);
        cap < 1 || cap > kMostCap || options.width.value_or(1) < 1) {
        throw InputError(
            fmt::format("optimize needs a width of at least 1, and a cap of 1 to {} guesses", kMostCap));
    }
    const ListedGame game(rules);
    Candidates secrets = game.candidates(options.clues);
    if (secrets.empty()) {
        return {.status = {}, .tree = std::nullopt, .worst = 0, .proven = true};
    }
    try {
        return Optimizer(game, secrets, options).run();
    } catch (const Stopped&) {  // before there was a plan
        return {.status = {.games = secrets.size()}, .tree = std::nullopt, .worst = 0, .proven = false};
    }
}

}  // namespace bullcow
