#include "bullcow/referee/optimum.h"

#include "bullcow/generators/books.h"
#include "bullcow/generators/strategies.h"
#include "bullcow/referee/tournament.h"
#include "bullcow/search/optimize.h"
#include "bullcow/tree/replay.h"

namespace bullcow {

std::optional<double> knownOptimum(const Rules& rules, std::span<const Clue> clues,
                                   const std::stop_token& stop) {
    // The tests of `best` check that it plays each proven book to the optimum.
    if (clues.empty() && hasProvenBook(rules)) {
        return playAll(rules, makeFactory("best", rules)).tally.average();
    }
    constexpr double kMostSecrets = 2'600;  // a proof for more secrets is rarely quick
    if (rules.guesses().size() > kMaxOptimizeCodes || countSecrets(rules, clues) > kMostSecrets) {
        return std::nullopt;
    }
    const OptimizeResult result = optimize(rules, {.clues = {clues.begin(), clues.end()}, .stop = stop});
    if (!result.proven || !result.tree) {
        return std::nullopt;
    }
    return static_cast<double>(result.status.total.value()) / static_cast<double>(result.status.games);
}

bool guessesOnlyCandidates(const Strategy& strategy, const std::stop_token& stop) {
    bool only = true;
    forEachSecret(strategy, stop, [&](const Code& secret) {
        std::vector<Clue> clues = strategy.clues;
        replay(strategy, secret, [&](const StrategyTree& node, Score score) {
            only = only && strategy.rules.fits(node.guess, clues);
            clues.push_back({.guess = node.guess, .score = score});
        });
        return only;
    });
    return only;
}

}  // namespace bullcow
