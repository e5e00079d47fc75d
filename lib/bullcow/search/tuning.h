#pragma once

namespace bullcow {

/// The thresholds of the exact search. They change its time, and never a proven total. The
/// benchmark `searchTuning` times other values, and tests lower them to reach every path.
struct SearchTuning {
    /// Smaller positions are quicker to work out again than to look up in the memo.
    int memoFrom = 6;

    /// From this size, a pass takes longer than relabelling the position, which finds it in the memo
    /// more often. Before a search, positions of all sizes are relabelled.
    int relabelFrom = 40;

    /// In smaller positions, finding the symmetries takes longer than trying the guesses twice.
    int symmetryFrom = 8;

    /// A position up to this size nearly always meets its bound, so low limits are tried first.
    /// In larger ones that repeats too much work.
    int lowLimitsUpTo = 32;

    /// A position from this size gets a table of scores of its own, if that leaves out 30% of the
    /// guesses. A table takes time to fill, and makes every pass over it shorter.
    int narrowingFrom = 32;

    /// The most bytes in a table of scores. Past that, scores are computed again in every pass.
    int mostStoredScores = 48'000'000;

    /// Up to this many first guesses each get jobs of their own, which a checkpoint can keep.
    int mostOpenings = 32;

    /// A job is split after so many steps of a Budget, at the least and at the most. Short jobs keep
    /// all workers busy and lose little in a crash, but each split repeats some work.
    int leastJobSteps = 200'000;
    int mostJobSteps = 200'000'000;

    /// After so many steps, the work that is left is estimated. A shorter search has no use for that.
    int forecastFrom = 30'000'000;
};

}  // namespace bullcow
