#include "bullcow/search/proof/scheduler.h"

#include <algorithm>
#include <mutex>
#include <new>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/heuristics/one_step.h"
#include "bullcow/search/proof/checkpoint.h"
#include "bullcow/search/proof/crew.h"
#include "bullcow/search/proof/dispatcher.h"
#include "bullcow/work/parallel.h"
#include "bullcow/work/periodic_task.h"

namespace bullcow {
namespace {

/// The phases of a search: a first tree, the least cap if that is wanted, and then the proof.
class Scheduler {
public:
    Scheduler(const ListedGame& game, const Candidates& secrets, const OptimizeOptions& options,
              const SearchTuning& tuning, const JobRunner& runner)
        : game_(game),
          secrets_(secrets),
          options_(options),
          runner_(runner),
          forwardStop_(options.stop, [this] { stop_.request_stop(); }),
          context_(game, options.consistent, secrets.size(), options.memoBytes, stop_.get_token(), tuning),
          workshop_(context_, secrets, threadCount()),
          state_(options.resumeFrom ? resume() : firstState()),
          dispatcher_(state_, context_, mutex_, [this] { report(); }),
          crew_(game.rules(), options, stop_.get_token()) {}

    OptimizeResult run() {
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
            for (int index = 0; index < std::min<int>(*options_.width, openings()); ++index) {
                if (state_.openings[index].lower() < state_.upper()) {
                    runPass(index, {.width = std::min(*options_.width, kMaxOptimizeCodes)}, state_.cap);
                }
            }
        } else if (findTree(state_.cap)) {
            boundByOneLook();
            work([&] { dispatcher_.startProof(); });
        }
        return state_.lower() == state_.upper() &&
               (options_.objective == Objective::Total || state_.capIsLeast);
    }

    // Returns whether there is a tree. A search at one width leaves the cap unproven.
    bool findLeastCap() {
        for (bool met = findTree(state_.cap); met && !state_.capIsLeast;) {
            const int worst = depthOf(state_.best().tree());
            met = worst > 1 && findTree(worst - 1);
            if (!met) {
                const std::scoped_lock lock(mutex_);
                state_.lowerCap(worst);
                state_.capIsLeast = !options_.width;
            }
        }
        return state_.upper() < kImpossible;
    }

    // Finds a tree within the cap, which then holds. If it returns false there is none, or none at
    // the width that was asked for.
    bool findTree(std::optional<int> cap) {
        constexpr int kFirstWidth = 8;
        const auto meets = [&](int opening, SearchMode mode) {
            if (state_.cap != cap || state_.upper() == kImpossible) {
                runPass(opening, mode, cap);
            }
            return state_.cap == cap && state_.upper() < kImpossible;
        };
        bool met = meets(0, {.width = 1});
        for (const std::optional<int> width :
             {std::optional(options_.width.value_or(kFirstWidth)), options_.width}) {
            for (int opening = 0; opening < openings() && !met; ++opening) {
                met = meets(opening, {.width = width, .anyTree = true});
            }
        }
        return met;
    }

    void runPass(int opening, SearchMode mode, std::optional<int> cap) {
        work([&] { dispatcher_.startPass(opening, mode, cap); });
    }

    void work(const std::function<void()>& start) {
        {
            const std::scoped_lock lock(mutex_);
            start();
        }
        runner_ ? runner_(dispatcher_) : crew_.work(dispatcher_, workshop_);
    }

    [[nodiscard]] int openings() const { return static_cast<int>(state_.openings.size()); }

    ProofState firstState() {
        const int most = context_.tuning.mostOpenings;
        const std::vector<RankedSplit> firsts =
            cheapestGuesses(game_, secrets_, context_.bounds.estimate(), most + 1, Alike::BySymmetry,
                            {.consistent = options_.consistent, .stop = stop_.get_token()});
        ProofState state{.cap = options_.maxGuesses};
        const auto add = [&](const std::optional<Code>& guess) {
            std::vector<SplitPart> parts;
            for (const auto& [score, part] : partsOf(game_, secrets_, guess)) {
                parts.push_back({.score = score, .secrets = static_cast<int>(part.size())});
            }
            state.openings.push_back(Line::of(guess, static_cast<int>(secrets_.size()), parts));
        };
        if (std::ssize(firsts) > most) {
            add(std::nullopt);
        } else {
            std::ranges::for_each(firsts, add, &RankedSplit::guess);
        }
        return state;
    }

    static void raise(Goal& goal, Cost bound) { goal.lower = std::clamp(bound, goal.lower, goal.upper); }

    void boundBySize() {
        for (Line& opening : state_.openings) {
            const PartCost& least = context_.bounds.bySize(
                game_.index().losing(), std::max(0, state_.cap.value_or(kNoCap) - (opening.guess ? 1 : 0)));
            for (Goal& goal : opening.goals) {
                raise(goal, least.of(goal.secrets));
            }
        }
    }

    // The shares of the proof start from these bounds.
    void boundByOneLook() {
        for (Line& opening : state_.openings) {
            parallelFor(opening.lower() < state_.upper() ? opening.goals.size() : 0, [&](std::size_t index) {
                Goal& goal = opening.goals[index];
                const Cost bound = workshop_.lowerBound(
                    {.path = opening.pathTo(goal, {}), .cap = state_.cap.value_or(kNoCap)});
                const std::scoped_lock lock(mutex_);
                raise(goal, bound);
            });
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
        const std::vector<Memo::Record> records = context_.memo.largest(kMostRecords);
        std::unique_lock lock(mutex_);
        const std::string bytes = writeCheckpoint(game_.rules(), options_, state_, records);
        lock.unlock();
        options_.checkpoint(bytes);
    }

    [[nodiscard]] OptimizeStatus status() const {
        const auto ifPossible = [](Cost total) {
            return total < kImpossible ? std::optional<std::uint64_t>(total) : std::nullopt;
        };
        return {.games = secrets_.size(),
                .total = ifPossible(state_.upper()),
                .lowerBound = ifPossible(state_.lower()).value_or(0),
                .width = dispatcher_.width(),
                .maxGuesses = state_.cap,
                .forecast = dispatcher_.forecast()};
    }

    void report() {
        if (const OptimizeStatus now = status(); options_.progress && now != std::exchange(reported_, now)) {
            options_.progress(now);
        }
    }

    const ListedGame& game_;
    const Candidates& secrets_;
    const OptimizeOptions& options_;
    const JobRunner& runner_;
    std::stop_source stop_;
    std::stop_callback<std::function<void()>> forwardStop_;
    SearchContext context_;
    Workshop workshop_;
    std::mutex mutex_;  // held for every change to the state
    ProofState state_;
    Dispatcher dispatcher_;
    Crew crew_;
    OptimizeStatus reported_;
};

}  // namespace

OptimizeResult runSchedule(const ListedGame& game, const Candidates& secrets, const OptimizeOptions& options,
                           const SearchTuning& tuning, const JobRunner& runner) {
    try {
        return Scheduler(game, secrets, options, tuning, runner).run();
    } catch (const Stopped&) {  // before there were any jobs
        return {.status = {.games = secrets.size()}};
    }
}

}  // namespace bullcow
