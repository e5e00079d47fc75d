#include "bullcow/generators/tree_generator.h"

#include <algorithm>
#include <utility>

namespace bullcow {

TreeGenerator::TreeGenerator(std::shared_ptr<const Strategy> strategy, std::unique_ptr<Generator> offTree,
                             bool consistent)
    : Generator(offTree->rules()),
      strategy_(std::move(strategy)),
      offTree_(std::move(offTree)),
      consistent_(consistent) {}

std::optional<Code> TreeGenerator::chooseGuess() {
    const StrategyTree* node = followClues(*strategy_, clues());
    if (node != nullptr && rules().guesses().contains(node->guess) &&
        (!consistent_ || rules().fits(node->guess, clues()))) {
        return node->guess;
    }
    return offTree_->nextGuess();
}

const StrategyTree* followClues(const Strategy& strategy, std::span<const Clue> clues) {
    const std::size_t given = strategy.clues.size();
    if (clues.size() < given || !std::ranges::is_permutation(clues.first(given), strategy.clues)) {
        return nullptr;
    }
    const StrategyTree* node = &strategy.tree;
    for (const Clue& clue : clues.subspan(given)) {
        node = node != nullptr && node->guess == clue.guess ? node->after(clue.score) : nullptr;
    }
    return node;
}

}  // namespace bullcow
