#include "bullcow/search/optimize.h"

#include <fmt/format.h>

#include "bullcow/game/errors.h"
#include "bullcow/search/proof/scheduler.h"

namespace bullcow {

OptimizeResult optimize(const Rules& rules, const OptimizeOptions& options) {
    if (rules.guesses().size() > kMaxOptimizeCodes) {
        throw InputError(fmt::format(
            "optimize takes games of up to {} codes, and this one has more; play it with the strategy best",
            kMaxOptimizeCodes));
    }
    constexpr int kMostCap = 1000;
    if (const int cap = options.maxGuesses.value_or(1);
        cap < 1 || cap > kMostCap || options.width.value_or(1) < 1) {
        throw InputError(
            fmt::format("optimize needs a width of at least 1, and a cap of 1 to {} guesses", kMostCap));
    }
    const ListedGame game(rules);
    const Candidates secrets = game.candidates(options.clues);
    return secrets.empty() ? OptimizeResult{.proven = true} : runSchedule(game, secrets, options);
}

}  // namespace bullcow
