#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <stop_token>
#include <vector>

#include "bullcow/game/rules.h"

// The secrets of a tournament. Each call throws InputError for a clue that Rules::check refuses.

namespace bullcow {

/// Stands for a secret, in less room than a Code takes.
using SecretId = std::uint64_t;

struct SecretList {
    std::vector<SecretId> ids;
    std::function<void(SecretId, Code& secret)> lookUp;
};

/// Throws InputError if there are more than `most` games.
void checkGames(double games, std::uint64_t most);

/// Every secret that fits the clues. Throws InputError if the facts leave more than `most`.
[[nodiscard]] SecretList allSecrets(const Rules& rules, std::span<const Clue> clues, std::uint64_t most,
                                    const std::stop_token& stop);

/// Secrets that fit the clues, drawn uniformly and with replacement. A smaller sample from the same
/// seed is the start of a larger one. It is empty if no secret fits.
[[nodiscard]] SecretList sampleSecrets(const Rules& rules, std::span<const Clue> clues, std::size_t count,
                                       std::uint64_t seed, const std::stop_token& stop);

/// These secrets. They must outlive the list.
[[nodiscard]] SecretList givenSecrets(const Rules& rules, std::span<const Code> secrets);

}  // namespace bullcow
