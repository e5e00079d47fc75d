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

}  // namespace bullcow
