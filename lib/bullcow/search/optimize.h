#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "bullcow/game/rules.h"
#include "bullcow/tree/strategy_tree.h"

namespace bullcow {

class Network;

/// The most guesses that a game may allow for `optimize` to take it.
inline constexpr int kMaxOptimizeCodes = 131'072;

enum class Objective : std::uint8_t {
    Total,  ///< the least total
    Worst,  ///< the least worst case, and under that cap the least total
};

/// Where the search stands. Totals and caps count the guesses after the given clues.
struct OptimizeStatus {
    std::uint64_t games = 0;             ///< the secrets that fit the clues
    std::optional<std::uint64_t> total;  ///< of the best tree so far
    std::uint64_t lowerBound = 0;        ///< no tree under the cap has a smaller total
    std::optional<int> width;       ///< of the pass under way; empty while the proof gets most of the time
    std::optional<int> maxGuesses;  ///< the cap in force

    /// Rough estimates from a sample of the proof's jobs. A search has them after about a second.
    struct Forecast {
        double shareDone = 0;  ///< of the proof's work, from 0 to 1
        double secondsLeft = 0;

        friend bool operator==(const Forecast&, const Forecast&) = default;
    };
    std::optional<Forecast> forecast;

    friend bool operator==(const OptimizeStatus&, const OptimizeStatus&) = default;
};

struct OptimizeOptions {
    std::vector<Clue> clues;
    std::optional<int> maxGuesses;
    Objective objective = Objective::Total;
    bool consistent = false;   ///< guess candidates only
    std::optional<int> width;  ///< make one pass that tries this many guesses in each position
    std::size_t memoBytes = std::size_t{1} << 30U;  ///< at most; the memo grows as it is needed
    std::stop_token stop;                           ///< ends the search with the best tree so far

    /// Called when the status changes, never from two threads at once.
    std::function<void(const OptimizeStatus&)> progress;

    /// Bytes that `checkpoint` was given earlier. Throws InputError before any search, and before
    /// any call of `checkpoint`, if they are damaged or belong to another problem.
    std::optional<std::string> resumeFrom;

    /// Called every few seconds and at the end with all that a later run needs to go on, never
    /// from two threads at once. An exception from it ends the search.
    std::function<void(std::string_view bytes)> checkpoint;

    /// Other processes that share the work. Each of them is in serveSearches(), and this one is rank 0.
    Network* network = nullptr;
    int threadsPerRank = 1;  ///< with a network; `memoBytes` is for each rank too
};

struct OptimizeResult {
    OptimizeStatus status;
    std::optional<StrategyTree> tree;
    int worst = 0;

    /// The search was complete: the tree is optimal or, if there is none, no tree exists because
    /// no secret fits the clues or none meets the cap.
    bool proven = false;

    /// Memory ran out, which ended the search as a stop would.
    bool outOfMemory = false;
};

/// Whether a file that starts with these bytes is a checkpoint, of any version. 32 bytes are enough.
[[nodiscard]] bool isCheckpoint(std::string_view firstBytes);

/// Searches for the strategy with the fewest guesses, on all the threads that oneTBB allows:
/// a good tree at once, and then the proof, with wider and wider passes beside it. A proven tree is
/// the same for any number of threads and ranks.
/// Throws InputError for a game past kMaxOptimizeCodes.
[[nodiscard]] OptimizeResult optimize(const Rules& rules, const OptimizeOptions& options = {});

}  // namespace bullcow
