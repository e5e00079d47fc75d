#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "bullcow/search/proof/job.h"

// The top of a search, as far down as its jobs have been split:
//
//     Line         a guess. It needs all of its parts.
//      '- Goal     a part, and what is known of its total
//          '- Attempt   a search of that part under a limit. It needs the best of its guesses.
//              |- Batch     some guesses that a worker is trying
//              '- Line      a guess that took too long for one job
//
// Two walks do everything. update() passes limits down and results up, and findJob() looks for work.

namespace bullcow {

struct Attempt;

/// A job that is out. Its attempt owns it, so it ends as soon as its result is of no use.
struct Batch {
    Attempt* attempt = nullptr;
    int first = 0;  ///< the rank of its first guess
    int count = 0;  ///< 0 for the whole position
};

/// A worker's request for a job, and the answer.
struct Errand {
    std::span<const Clue> lastPath;  ///< of its last job. Its memo knows most about positions near that.
    int othersWaiting = 0;           ///< workers that would like a job too
    Job job;                         ///< its `steps` are set already
    std::weak_ptr<Batch> batch;
};

using News = std::vector<Memo::Record>;

struct Goal {
    Score score;
    int secrets = 0;
    Cost lower = 0;
    Cost upper = kImpossible;  ///< the total of `tree`
    std::optional<StrategyTree> tree;
    int widthDone = 0;  ///< of the widest pass; only in an opening

    /// Nothing beats the tree, and of all trees that are as good it is the first in the search's
    /// order. So it does not depend on which worker found what first.
    bool solved = false;

    bool asked = false;        ///< for its share of what the line lacks
    bool askedForAll = false;  ///< again, because the shares were not enough
    std::shared_ptr<Attempt> attempt;

    /// How far its bound may still rise. Without a tree, the size stands for that.
    [[nodiscard]] Cost room() const { return tree ? upper - lower : secrets; }
    void update(Cost limit, News& news);
};

/// A guess with a goal for each of its parts. A line with no guess has the whole position as its one goal.
struct Line {
    std::optional<Code> guess;
    int secrets = 0;
    std::vector<Goal> goals;  ///< by ascending score
    Cost target = 0;          ///< the total that it must get below
    bool busy = false;        ///< a job in it is out

    [[nodiscard]] static Line of(const std::optional<Code>& guess, int secrets, std::vector<SplitPart> parts);

    /// Bounds on its total, at most kImpossible.
    [[nodiscard]] Cost lower() const { return sum(&Goal::lower); }
    [[nodiscard]] Cost upper() const { return sum(&Goal::upper); }
    [[nodiscard]] Cost sum(Cost Goal::* bound) const;

    /// Needs upper() < kImpossible.
    [[nodiscard]] StrategyTree tree() const;

    /// The path to one of its goals, from the path to the line.
    [[nodiscard]] std::vector<Clue> pathTo(const Goal& goal, std::vector<Clue> path) const;

    /// Whether it cannot get below its target, or all its goals are solved.
    [[nodiscard]] bool isDone() const;

    /// The limit under which a goal is searched, or would be if it started now.
    [[nodiscard]] Cost limitOf(const Goal& goal, SearchMode mode) const;

    /// Sets the target, which never rises.
    void update(Cost aim, News& news);
    bool findJob(Errand& errand, SearchMode mode);

private:
    /// By how much the lower bound rises if the attempts under way reach their limits.
    [[nodiscard]] Cost expectedRise() const;
    [[nodiscard]] Goal* nextToAsk(SearchMode mode);
};

/// One search of a goal. It is a single job at first. If that takes too long, it gets its guesses.
struct Attempt {
    struct Best {
        Cost total = 0;
        int rank = 0;
        StrategyTree tree;
    };

    SearchMode mode;
    int secrets = 0;
    Cost least = 0;  ///< a lower bound on the total
    Cost limit = 0;  ///< it may fall, but never rises
    std::optional<SplitPosition> split;
    std::vector<Cost> totals;  ///< for each guess, by rank; 0 until it has been tried
    std::optional<Best> best;
    std::map<int, Line> lines;  ///< by rank

    std::vector<std::shared_ptr<Batch>> batches;
    std::vector<bool> taken;  ///< for each guess: it has a total, a batch or a line
    int firstUntried = 0;
    std::int64_t stepsPerGuess = 0;  ///< in the latest batch
    bool busy = false;               ///< a job in it is out

    [[nodiscard]] SearchMode modeOfGuesses() const;

    /// Starts on a list of guesses, none of them tried.
    void setGuesses(SplitPosition position);

    /// Takes the result of one of its batches. The tree needs an update() afterwards.
    void take(const Batch& batch, JobResult result);

    /// Returns whether it is done. Then `least` is the total if that is below the limit.
    bool update(News& news);
    bool findJob(Errand& errand);

private:
    [[nodiscard]] bool isTrial() const { return split && split->trialWidth; }
    [[nodiscard]] Cost limitAt(int rank) const;
    [[nodiscard]] bool isNeeded(int rank) const;
    void offer(Best found);
    void keepFinalists();
    bool startBatch(Errand& errand);
};

}  // namespace bullcow
