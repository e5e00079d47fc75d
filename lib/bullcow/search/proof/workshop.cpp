#include "bullcow/search/proof/workshop.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/game/random.h"
#include "bullcow/search/guess_queue.h"
#include "bullcow/search/proof/forecast.h"
#include "bullcow/work/parallel.h"

namespace bullcow {
namespace {

int guessesLeft(const Job& job) { return job.cap - static_cast<int>(job.path.size()); }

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
        result_.steps += Budget::kUnlimited - budget_.left();
        return std::move(result_);
    }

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
            if (Budget::kUnlimited - budget_.left() > job_.steps || (job_.mode.anyTree && result_.tree)) {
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
    constexpr std::int64_t kStepsOfAnyJob = 256;
    std::int64_t steps = kStepsOfAnyJob;
    const std::shared_ptr<const Subgame> subgame = subgameAt(job.path, steps);
    JobResult result = JobRun(context_, job, *subgame, withdrawn).run();
    result.steps += steps;
    if (result.position || !job.guesses.empty()) {
        keep({job.path, subgame});
    }
    return result;
}

// It splits the job as the scheduler would, but follows only one piece each time. Early guesses
// take far longer than late ones, so they are drawn more often.
JobResult Workshop::probe(Job job, const std::stop_token& withdrawn) {
    Random random(job.probeSeed);
    job.isTrial = true;
    JobResult outcome;
    for (double weight = job.probeWeight;;) {
        const JobResult result = search(job, withdrawn);
        outcome.steps += result.steps;
        if (result.position && !result.position->guesses.empty()) {
            const auto count = static_cast<double>(result.position->guesses.size());
            const double draw = random.fraction();
            const double rank = std::floor(count * draw * draw);
            weight /= std::sqrt((rank + 1) / count) - std::sqrt(rank / count);
            job.guesses = {result.position->guesses[static_cast<std::size_t>(rank)]};
            continue;
        }
        if (result.parts) {
            const auto secrets = static_cast<int>(subgameAt(job.path, outcome.steps)->ids().size());
            Line line = Line::of(job.guesses.front(), secrets, *result.parts);
            line.target = job.limit;
            if (const std::optional<DrawnGoal> drawn = drawGoal({&line, 1}, random)) {
                weight /= drawn->chance;
                job.path = line.pathTo(*drawn->goal, job.path);
                job.limit = line.limitOf(*drawn->goal, {});
                job.guesses.clear();
                continue;
            }
        }
        for (const Code& guess : job.guesses) {
            job.path.push_back({guess, {}});
        }
        outcome.probe = {.path = std::move(job.path), .steps = weight * static_cast<double>(result.steps)};
        return outcome;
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
