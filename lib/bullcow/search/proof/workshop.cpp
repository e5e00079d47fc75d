#include "bullcow/search/proof/workshop.h"

#include <algorithm>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/game/random.h"
#include "bullcow/search/guess_queue.h"
#include "bullcow/search/proof/forecast.h"
#include "bullcow/work/parallel.h"

namespace bullcow {
namespace {

// No job is free, or probes could take their share of the work for ever.
constexpr std::int64_t kStepsOfAnyJob = 256;

int guessesLeft(const Job& job) { return job.cap - static_cast<int>(job.path.size()); }

/// A guess that a probe follows, and how many such guesses it stands for.
struct LongGuess {
    std::optional<Line> line;
    double weight = 0;
};

/// One job, in the subgame of its position. The work that a split throws away is mostly still in
/// the memo when its pieces come back as jobs.
class JobRun {
public:
    JobRun(SearchContext& context, const Job& job, const Subgame& subgame, const std::stop_token& withdrawn)
        : context_(context),
          job_(job),
          budget_(Budget::kUnlimited, withdrawn),
          search_(context, job.mode, &budget_),
          start_(search_.start(subgame, guessesLeft(job))) {}

    JobResult run() {
        if (!job_.guesses.empty()) {
            search_.withBestSubgame(start_, [&](const Position& position) { tryGuesses(position); });
        } else if (!endsInTime([&](BranchAndBound& search) { solve(search); })) {
            search_.withBestSubgame(start_, [&](const Position& position) { splitPosition(position); });
        }
        result_.steps += steps();
        return std::move(result_);
    }

    /// One level of a probe, for a job that is a whole position and stands for `weight` such jobs. It adds
    /// the work that it sees to the estimate, and returns one of the guesses that took too long. What
    /// the guesses share is counted once, as it is in a real search.
    LongGuess probe(double weight, Probe& estimate, Random& random) {
        LongGuess longGuess;
        const auto add = [&](std::int64_t since, double times, const std::optional<Code>& guess) {
            const double work = times * static_cast<double>(steps() - since);
            estimate.steps += work;
            if (random.fraction() * estimate.steps < work) {
                estimate.path = job_.path;
                if (guess) {
                    estimate.path.push_back({*guess, {}});
                }
            }
        };
        if (endsInTime([&](BranchAndBound& search) { solve(search); })) {
            add(0, weight, std::nullopt);
            return longGuess;
        }
        const std::int64_t wasted = steps();
        search_.withBestSubgame(start_, [&](const Position& position) {
            splitPosition(position);
            add(wasted, weight, std::nullopt);

            // One guess from each of some ranges. Early guesses take far longer, so their ranges are short.
            constexpr std::size_t kRanges = 4;
            const std::vector<Code>& guesses = result_.position.value().guesses;
            for (std::size_t range = 1, first = 0; first < guesses.size(); ++range) {
                const std::size_t end =
                    std::max(first + 1, guesses.size() * range * range / (kRanges * kRanges));
                const Code& code = guesses[first + random.below(static_cast<int>(end - first))];
                const double times = weight * static_cast<double>(end - first);
                first = end;
                const int guess = indexOf(code, position.subgame->guesses());
                const std::int64_t before = steps();
                if (endsInTime(
                        [&](BranchAndBound& search) { search.tryGuess(position, guess, job_.limit); })) {
                    add(before, times, code);
                    continue;
                }
                longGuess.weight += times;
                if (random.fraction() * longGuess.weight < times) {
                    splitGuess(position, guess, code);
                    longGuess.line = Line::of(code, position.size(), result_.parts.value());
                    longGuess.line->target = job_.limit;
                }
            }
        });
        return longGuess;
    }

    [[nodiscard]] std::int64_t steps() const { return Budget::kUnlimited - budget_.left(); }

private:
    template <class Work>
    bool endsInTime(const Work& work) {
        return budget_.lend(job_.steps, [&](Budget& part) {
            try {
                BranchAndBound search(context_, job_.mode, &part);
                if (job_.newsFrom > 0) {
                    search.noteCostly(job_.newsFrom, result_.news);
                }
                work(search);
                return true;
            } catch (const OutOfBudget&) {
                return false;
            }
        });
    }

    void solve(BranchAndBound& search) {
        const Cost total = search.solve(start_, job_.limit);
        if (total < job_.limit && !job_.isTrial) {
            result_.tree = search.tree(start_, total);
        }
        result_.totals.push_back(total);
    }

    void splitPosition(const Position& position) {
        SplitPosition split{.trialWidth = search_.trialWidthAt(position), .key = search_.keyOf(position)};
        const Cost limit = split.trialWidth ? kImpossible : job_.limit;
        GuessQueue queue(context_, position, search_.widthAt(position), limit);
        while (const std::optional<int> guess = queue.next(limit)) {
            split.guesses.push_back(position.subgame->table().guesses()[*guess]);
        }
        result_.position = std::move(split);
    }

    // Each guess has the whole budget, so that only a long one is split.
    void tryGuesses(const Position& position) {
        Cost limit = job_.limit;
        for (const Code& code : job_.guesses) {
            const int guess = indexOf(code, position.subgame->guesses());
            const auto tryIt = [&](BranchAndBound& search) {
                const Cost total = search.tryGuess(position, guess, limit);
                if (total < limit && !job_.isTrial) {
                    result_.tree = search.treeAfter(position, guess);
                    limit = total;
                }
                result_.totals.push_back(total);
            };
            if (!endsInTime(tryIt)) {
                splitGuess(position, guess, code);
                return;
            }
            if (steps() > job_.steps || (job_.mode.anyTree && result_.tree)) {
                return;
            }
        }
    }

    void splitGuess(const Position& position, int guess, const Code& code) {
        std::vector<SplitPart>& split = result_.parts.emplace();
        Parts parts(position, guess);
        for (const Parts::Part& part : parts.all()) {
            const Code& secret = position.subgame->table().secrets()[part.ids.front()];
            split.push_back({.score = context_.game.rules().score(secret, code),
                             .secrets = static_cast<int>(part.ids.size()),
                             .lower = std::min(search_.solve(parts.after(part), 0), kImpossible)});
        }
    }

    static int indexOf(const Code& code, const GroupedGuesses& guesses) {
        const GuessTable& table = guesses.table();
        const Code last = table[guesses.indexOf(table.size() - 1)];
        const int index = guesses.indexOf(std::min(code, last));
        if (table[index] != code) {
            throw InputError(
                "the checkpoint names a guess that this search would not try; name another file");
        }
        return index;
    }

    SearchContext& context_;
    const Job& job_;
    Budget budget_;  // it only counts the steps
    BranchAndBound search_;
    Position start_;
    JobResult result_;
};

}  // namespace

JobResult Workshop::run(const Job& job, const std::stop_token& withdrawn) {
    for (const Memo::Record& record : job.news) {
        context_.memo.store(record);
    }
    JobResult result;
    try {
        runIsolated([&] { result = job.probeSeed != 0 ? probe(job, withdrawn) : search(job, withdrawn); });
    } catch (const Stopped&) {
        throwIfStopped(context_.stop);
    }
    return result;
}

Cost Workshop::lowerBound(const Job& job) {
    std::int64_t steps = 0;
    const std::shared_ptr<const Subgame> subgame = subgameAt(job.path, steps);
    BranchAndBound search(context_, job.mode);
    return std::min(search.solve(search.start(*subgame, guessesLeft(job)), 0), kImpossible);
}

JobResult Workshop::search(const Job& job, const std::stop_token& withdrawn) {
    std::int64_t steps = kStepsOfAnyJob;
    const std::shared_ptr<const Subgame> subgame = subgameAt(job.path, steps);
    JobResult result = JobRun(context_, job, *subgame, withdrawn).run();
    result.steps += steps;
    if (result.position || !job.guesses.empty()) {
        keep({job.path, subgame});
    }
    return result;
}

// It splits the job as the scheduler would, but follows only one long guess each time, into one part.
JobResult Workshop::probe(Job job, const std::stop_token& withdrawn) {
    Random random(job.probeSeed);
    job.isTrial = true;
    JobResult result{.steps = kStepsOfAnyJob, .probe = Probe{.path = job.path}};
    for (double weight = job.probeWeight;;) {
        const std::shared_ptr<const Subgame> subgame = subgameAt(job.path, result.steps);
        JobRun run(context_, job, *subgame, withdrawn);
        const LongGuess next = run.probe(weight, *result.probe, random);
        result.steps += run.steps();
        const std::optional<DrawnGoal> drawn = next.line ? drawGoal({&*next.line, 1}, random) : std::nullopt;
        if (!drawn) {
            return result;
        }
        weight = next.weight / drawn->chance;
        job.path = drawn->line->pathTo(*drawn->goal, job.path);
        job.limit = drawn->line->limitOf(*drawn->goal, {});
    }
}

std::shared_ptr<const Subgame> Workshop::subgameAt(const std::vector<Clue>& path, std::int64_t& steps) {
    {
        const std::scoped_lock lock(mutex_);
        if (const auto table = std::ranges::find(tables_, path, &Table::path); table != tables_.end()) {
            return table->subgame;
        }
    }
    Candidates secrets = secrets_;
    for (const Clue& clue : path) {
        secrets = context_.game.agreeing(std::move(secrets), clue);
    }
    auto subgame = std::make_shared<const Subgame>(context_, context_.game.secrets(), secrets);
    steps += std::ssize(secrets_) + (std::ssize(secrets) * subgame->table().guesses().blocks() / 4);
    return subgame;
}

void Workshop::keep(Table table) {
    const std::scoped_lock lock(mutex_);
    tables_.remove_if([&](const Table& held) { return held.path == table.path; });
    tables_.push_front(std::move(table));
    if (tables_.size() > mostTables_) {
        tables_.pop_back();
    }
}

}  // namespace bullcow
