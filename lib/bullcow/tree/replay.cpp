#include "bullcow/tree/replay.h"

#include <fmt/format.h>

#include "bullcow/game/errors.h"

namespace bullcow {

void forEachSecret(const Strategy& strategy, const std::stop_token& stop,
                   const std::function<bool(const Code&)>& visit) {
    const CodeSpace& secrets = strategy.rules.secrets();
    if (secrets.size() > static_cast<double>(kMaxReplayedSecrets)) {
        throw InputError(fmt::format("the game has {:.3g} secrets, and at most {} can be replayed",
                                     secrets.size(), kMaxReplayedSecrets));
    }
    secrets.forEachWhile([&](const Code& secret) {
        throwIfStopped(stop);
        return !strategy.rules.fits(secret, strategy.clues) || visit(secret);
    });
}

const StrategyTree* followClues(const Strategy& strategy, std::span<const Clue> clues) {
    std::vector<Clue> missing = strategy.clues;  // these come first, in any order
    const StrategyTree* node = &strategy.tree;
    for (const Clue& clue : clues) {
        if (const auto given = std::ranges::find(missing, clue); given != missing.end()) {
            missing.erase(given);
        } else if (!clue.isFact()) {
            const bool follows =
                missing.empty() && node != nullptr && node->guess == clue.guess && !clue.isPartial();
            node = follows ? node->after(clue.score) : nullptr;
        }
    }
    return missing.empty() ? node : nullptr;
}

}  // namespace bullcow
