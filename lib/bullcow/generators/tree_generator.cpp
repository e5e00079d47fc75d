#include "bullcow/generators/tree_generator.h"

#include <algorithm>
#include <utility>

namespace bullcow {

TreeGenerator::TreeGenerator(std::shared_ptr<const Strategy> strategy, std::unique_ptr<Generator> offTree,
                             TreeOptions options)
    : Generator(offTree->rules()),
      strategy_(std::move(strategy)),
      offTree_(std::move(offTree)),
      options_(options) {}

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
    const std::optional<Code> other = offTree_->nextGuess();  // empty if the new facts leave no code
    return other && options_.despiteFacts ? node->guess : other;
}

}  // namespace bullcow
