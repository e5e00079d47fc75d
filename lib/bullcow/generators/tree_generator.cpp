#include "bullcow/generators/tree_generator.h"

#include <algorithm>
#include <utility>

#include "bullcow/candidates/candidates.h"

namespace bullcow {

TreeGenerator::TreeGenerator(std::shared_ptr<const Strategy> strategy, std::unique_ptr<Generator> offTree,
                             TreeOptions options)
    : Generator(offTree->rules()),
      strategy_(std::move(strategy)),
      offTree_(std::move(offTree)),
      options_(std::move(options)) {}

std::optional<Code> TreeGenerator::chooseGuess() {
    const StrategyTree* node = followClues(*strategy_, clues());
    if (node == nullptr || !rules().guesses().contains(node->guess) ||
        (options_.consistent && !rules().fits(node->guess, clues()))) {
        return offTree_->nextGuess();
    }
    if (std::ranges::count_if(clues(), &Clue::isFact) ==
        std::ranges::count_if(strategy_->clues, &Clue::isFact)) {
        return node->guess;
    }
    if (!options_.despiteFacts) {
        return offTree_->nextGuess();
    }
    const Monitors monitors(rules(), clues());  // the new facts may leave no code
    Random random(0);
    Budget budget(Budget::kUnlimited, options_.stop);
    return findCandidate(monitors, Domain(monitors), random, budget).code ? std::optional(node->guess)
                                                                          : std::nullopt;
}

}  // namespace bullcow
