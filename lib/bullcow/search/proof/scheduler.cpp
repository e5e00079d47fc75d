#include "bullcow/search/proof/scheduler.h"

#include <algorithm>
#include <atomic>
#include <cassert>
#include <mutex>
#include <new>
#include <numeric>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/heuristics/one_step.h"
#include "bullcow/search/branch_and_bound.h"
#include "bullcow/search/proof/checkpoint.h"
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

// The constants of the schedule share the time between better trees and the proof. They never
// change a proven total. The benchmark `proof` tunes them.

/// Decides which jobs to run, at which width and under which limit.
class Scheduler {
public:
    Scheduler(const ListedGame& game, const Candidates& secrets, const OptimizeOptions& options,
              const SearchTuning& tuning)
        : game_(game),
          secrets_(secrets),
          options_(options),
          forwardStop_(options.stop, [this] { stop_.request_stop(); }),
          context_(game, options.consistent, secrets.size(), options.memoBytes, stop_.get_token(), tuning) {}

    OptimizeResult run() {
        state_ = options_.resumeFrom ? resume() : firstState();
        boundBySize();
        bool complete = false;
        bool outOfMemory = false;
        PeriodicTask checkpoints(options_.checkpoint ? std::function([this] { saveCheckpoint(); }) : nullptr,
                                 stop_);
        try {
            complete = search();
        } catch (const Stopped&) {
            complete = false;  // the state holds the best tree so far
        } catch (const std::bad_alloc&) {
            context_.memo.clear();  // makes room to save that tree
            outOfMemory = true;
        }
        checkpoints.finish();

        OptimizeResult result{
            .status = status(), .tree = {}, .worst = 0, .proven = complete, .outOfMemory = outOfMemory};
        if (state_.upper() < kImpossible) {
            result.tree = state_.best().tree();
            result.worst = depthOf(*result.tree);
        }
        return result;
    }

private:
    // Returns whether the result is proven.
    bool search() {
        if (options_.objective == Objective::Worst && !findLeastCap()) {
            return state_.lower() == kImpossible;
        }
        if (options_.width) {
            widen(state_, *options_.width, *options_.width);
        } else if (findAnyTree(state_)) {
            widenWhileItPays();
            prove();
        }
        return state_.lower() == state_.upper() &&
               (options_.objective == Objective::Total || state_.capIsLeast);
    }

    // Returns whether there is a tree. A search at one width leaves the cap unproven.
    bool findLeastCap() {
        if (!findAnyTree(state_)) {
            return false;
        }
        while (!state_.capIsLeast) {
            const int worst = depthOf(state_.best().tree());
            ProofState trial = state_.withCap(worst - 1);
            const bool met = worst > 1 && findAnyTree(trial);
            const std::scoped_lock lock(mutex_);
            state_ = met ? std::move(trial) : state_.withCap(worst);
            state_.capIsLeast = !met && !options_.width;
            if (!met) {
                break;
            }
        }
        return true;
    }

    // Gives the state a tree, unless none meets its cap (or, at a given width, none is found).
    bool findAnyTree(ProofState& state) {
        if (state.upper() == kImpossible) {
            widen(state, 1, 1);
        }
        constexpr int kFirstWidth = 8;
        for (const std::optional<int> width :
             {std::optional(options_.width.value_or(kFirstWidth)), options_.width}) {
            for (Opening& opening : state.openings) {
                if (state.upper() == kImpossible) {
                    meetCap(state, opening, width);
                }
            }
        }
        return state.upper() < kImpossible;
    }

    // Gives each job of the opening some tree, until one of them has none.
    void meetCap(ProofState& state, Opening& opening, std::optional<int> width) {
        announce(width);
        for (Job* job : largestFirst(opening)) {
            if (opening.lower() < kImpossible && !job->tree) {
                runJob(state, opening, *job, {.width = width, .anyTree = true}, kImpossible);
            }
            if (!job->tree) {
                return;
            }
        }
    }

    // Widens while that gains, but not for longer than the proof is likely to take.
    void widenWhileItPays() {
        constexpr int kOpenings = 3;
        for (Opening& opening :
             state_.openings) {  // a first look at each job, for a lower bound worth showing
            runJobs(state_, opening, std::nullopt,
                    [](const Job& job) { return std::min(job.lower + 1, job.upper); });
        }
        constexpr int kPatience = 3;  // passes in a row that gain nothing
        const int widest = widestWorthTrying();
        for (int width = 2, idle = 0; width <= widest && idle < kPatience; width *= 2) {
            const Cost before = state_.upper();
            const bool resumed = std::ranges::any_of(state_.best().jobs,
                                                     [&](const Job& job) { return job.widthDone >= width; });
            widen(state_, width, kOpenings);
            idle = resumed || state_.upper() < before ? 0 : idle + 1;
        }
    }

    // Proofs grow with the secrets, and much faster where the first bounds fall far short.
    [[nodiscard]] int widestWorthTrying() const {
        const Cost secrets = std::ssize(secrets_);
        const bool loose = 3 * (state_.upper() - state_.lower()) > 2 * secrets;
        const Cost size = loose ? 10 * secrets : secrets;
        return size <= 2600 ? 1 : size <= 8000 ? 16 : size <= 12'000 ? 64 : kMaxOptimizeCodes;
    }

    // One pass over the first few openings. Unless the width is given, an opening that has fallen well
    // behind is left to the proof.
    void widen(ProofState& state, int width, int openings) {
        announce(width);
        const auto isBehind = [&](const Opening& opening) {
            const Cost margin = state.upper() / (200 * width);
            return !options_.width && opening.upper() < kImpossible &&
                   opening.upper() - state.upper() > margin;
        };
        for (Opening& opening :
             std::span(state.openings).first(std::min<std::size_t>(openings, state.openings.size()))) {
            if (opening.lower() < state.upper() && !isBehind(opening)) {
                runJobs(state, opening, width,
                        [&](const Job& job) { return job.widthDone < width ? job.upper : 0; });
            }
        }
    }

    // Closes in on the best total from below: first to a little under it, which is quick, and then
    // all the way, the most promising opening first.
    void prove() {
        constexpr Cost kLittle = 25;
        announce(std::nullopt);
        for (Opening& opening : state_.openings) {
            raise(opening, [&] { return state_.upper() - (state_.upper() / kLittle); });
        }
        for (Opening* opening : sorted(state_.openings, std::less(), &Opening::upper)) {
            raise(*opening, [&] { return state_.upper(); });
        }
    }

    // Proving a bound takes ever more work as it nears the truth. So what the opening lacks is shared
    // among its jobs, in proportion to how far each may still rise. The target is at most the
    // opening's own total, and where it equals that, this settles every job.
    void raise(Opening& opening, const std::function<Cost()>& target) {
        const auto roomOf = [](const Job& job) -> Cost {
            return job.tree ? job.upper - job.lower : job.secrets;
        };
        while (opening.lower() < target()) {
            const Cost missing = target() - opening.lower();
            const Cost room =
                std::transform_reduce(opening.jobs.begin(), opening.jobs.end(), Cost{0}, std::plus(), roomOf);
            runJobs(state_, opening, std::nullopt, [&](const Job& job) {
                return std::min(job.upper, job.lower + (((missing * roomOf(job)) + room - 1) / room));
            });
        }
    }

    static std::vector<Job*> largestFirst(Opening& opening) {
        return sorted(opening.jobs, std::greater(), &Job::secrets);
    }

    // Threads take jobs in turn, and join in the last ones when none is left.
    void runJobs(ProofState& state, Opening& opening, std::optional<int> width,
                 const std::function<Cost(const Job&)>& limitOf) {
        const std::vector<Job*> jobs = largestFirst(opening);
        std::atomic<std::size_t> next = 0;
        parallelFor(threadCount(), [&](std::size_t /*thread*/) {
            for (std::size_t index = next++; index < jobs.size(); index = next++) {
                if (const Cost limit = limitOf(*jobs[index]); jobs[index]->lower < limit) {
                    runJob(state, opening, *jobs[index], {.width = width}, limit);
                }
            }
        });
    }

    // Jobs share nothing that changes a result, so they can run in any order and on any thread.
    // The job changes only after its search has returned.
    void runJob(const ProofState& state, const Opening& opening, Job& job, SearchMode mode, Cost limit) {
        const Subgame subgame(context_, game_.secrets(), opening.parts(game_, secrets_).at(job.score));
        BranchAndBound search(context_, mode);
        const Position position = search.start(subgame, state.cap.value_or(kNoCap) - opening.guessesSpent());
        const Cost value = search.solve(position, limit);
        std::optional<StrategyTree> tree =
            value < limit ? std::optional(search.tree(position, value)) : std::nullopt;

        // Only a search of all guesses proves a bound, and the first tree found need not be the best.
        const std::scoped_lock lock(mutex_);
        if (!mode.width && !(mode.anyTree && tree)) {
            job.lower = std::min(value, kImpossible);
        }
        if (mode.width && !mode.anyTree) {
            job.widthDone = std::max(job.widthDone, std::min(*mode.width, kMaxOptimizeCodes));
        }
        if (tree) {
            job.upper = value;
            job.tree = std::move(tree);
        }
        assert(job.lower <= job.upper);
        report();
    }

    ProofState firstState() {
        const int most = context_.tuning.mostOpenings;
        const std::vector<RankedSplit> firsts =
            cheapestGuesses(game_, secrets_, context_.bounds.estimate(), most + 1, Alike::BySymmetry,
                            {.consistent = options_.consistent, .stop = stop_.get_token()});
        ProofState state{.cap = options_.maxGuesses};
        const auto add = [&](const std::optional<Code>& guess) {
            Opening opening{.guess = guess, .secrets = static_cast<int>(secrets_.size())};
            for (const auto& [score, part] : opening.parts(game_, secrets_)) {
                opening.jobs.push_back({.score = score, .secrets = static_cast<int>(part.size())});
            }
            state.openings.push_back(std::move(opening));
        };
        if (std::ssize(firsts) > most) {
            add(std::nullopt);
        } else {
            std::ranges::for_each(firsts, add, &RankedSplit::guess);
        }
        return state;
    }

    void boundBySize() {
        for (Opening& opening : state_.openings) {
            const PartCost& least = context_.bounds.bySize(
                game_.index().losing(), std::max(0, state_.cap.value_or(kNoCap) - opening.guessesSpent()));
            for (Job& job : opening.jobs) {
                job.lower = std::max(job.lower, std::min(least.of(job.secrets), kImpossible));
            }
        }
    }

    ProofState resume() {
        Checkpoint checkpoint = readCheckpoint(game_, options_, options_.resumeFrom.value());
        for (const Memo::Record& record : checkpoint.records) {
            context_.memo.store(record);
        }
        return std::move(checkpoint.state);
    }

    void saveCheckpoint() {
        constexpr std::size_t kMostRecords = 500'000;
        Checkpoint checkpoint{.state = {}, .records = context_.memo.largest(kMostRecords)};
        {
            const std::scoped_lock lock(mutex_);
            checkpoint.state = state_;
        }
        options_.checkpoint(writeCheckpoint(game_.rules(), options_, checkpoint));
    }

    [[nodiscard]] OptimizeStatus status() const {
        const auto ifPossible = [](Cost total) {
            return total < kImpossible ? std::optional<std::uint64_t>(total) : std::nullopt;
        };
        return {.games = secrets_.size(),
                .total = ifPossible(state_.upper()),
                .lowerBound = ifPossible(state_.lower()).value_or(0),
                .width = width_,
                .maxGuesses = state_.cap};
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
    const Candidates& secrets_;
    const OptimizeOptions& options_;
    std::stop_source stop_;
    std::stop_callback<std::function<void()>> forwardStop_;
    SearchContext context_;
    std::mutex mutex_;  // held for every change to a state
    ProofState state_;
    std::optional<int> width_;
};

}  // namespace

OptimizeResult runSchedule(const ListedGame& game, const Candidates& secrets, const OptimizeOptions& options,
                           const SearchTuning& tuning) {
    try {
        return Scheduler(game, secrets, options, tuning).run();
    } catch (const Stopped&) {  // before there were any jobs
        return {.status = {.games = secrets.size()}};
    }
}

}  // namespace bullcow
