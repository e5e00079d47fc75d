#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bullcow/game/clue.h"
#include "bullcow/search/branch_and_bound.h"
#include "bullcow/tree/strategy_tree.h"

// What passes between the scheduler and its workers, whether they are threads or other processes.

namespace bullcow {

/// Asks for the total of a position, or for its total after each of some guesses. As everywhere in
/// the search, an answer below the limit is the total, and any other is a lower bound.
struct Job {
    std::vector<Clue> path;  ///< from the start of the search to the position
    int cap = kNoCap;        ///< on the guesses from the start
    SearchMode mode;
    Cost limit = 0;
    std::vector<Code> guesses;  ///< each must beat the ones before it; none for the whole position
    bool isTrial = false;       ///< the guesses are only being ranked: all totals are wanted, and no tree
    std::int64_t steps = 0;     ///< a position or a guess that takes more is split

    /// Unless it is 0, the job only estimates its own work, along a path that this number chooses.
    std::uint64_t probeSeed = 0;
    double probeWeight = 1;  ///< one over the chance that this job was chosen for a probe

    std::vector<Memo::Record> news;  ///< what other jobs have proved, for the worker's memo
    std::int64_t newsFrom = 0;  ///< unless it is 0, what takes this many steps to prove is news to others
};

/// Sending a job to another rank and its result back keeps a worker waiting for about as long as
/// this many steps. They are added to the job's own, so that tiny jobs do not look free.
inline constexpr std::int64_t kStepsOfRoundTrip = 50'000;

/// A position that took too long, as the guesses to try there.
struct SplitPosition {
    std::vector<Code> guesses;
    std::optional<int> trialWidth;  ///< see BranchAndBound::trialWidthAt
    std::optional<Fingerprint> key;
};

/// One of the parts of a guess that took too long.
struct SplitPart {
    Score score;
    int secrets = 0;
    Cost lower = 0;
};

/// Some random pieces of a job. The work of each, divided by the chance of reaching it, adds up to
/// the work of the whole job on average (Knuth's estimator).
struct Probe {
    /// To one of the pieces, drawn by its share of the sum. If that is a guess, the last score may be any.
    std::vector<Clue> path;
    double steps = 0;
};

struct JobResult {
    std::int64_t steps = 0;            ///< that the job took
    std::vector<Cost> totals;          ///< of the position, or of as many guesses as there was time for
    std::optional<StrategyTree> tree;  ///< for the first of the lowest totals, if that is below the limit

    std::optional<SplitPosition> position;
    std::optional<std::vector<SplitPart>> parts;  ///< of the first guess that has no total
    std::optional<Probe> probe;
    std::vector<Memo::Record> news;
};

/// The scheduler, as its workers see it. A worker is any number, and holds one job at most.
/// All work is done when no job is out and there is none to give. Calls must not overlap.
class JobSource {
public:
    virtual ~JobSource() = default;

    /// If there is none for this worker, there is none for any, until a job is finished.
    [[nodiscard]] virtual std::optional<Job> next(int worker) = 0;

    /// A withdrawn job must be finished too, but its result may be empty.
    virtual void finish(int worker, JobResult result) = 0;

    /// Whether the last call of finish() has made this worker's job pointless.
    [[nodiscard]] virtual bool isWithdrawn(int worker) const = 0;
};

}  // namespace bullcow
