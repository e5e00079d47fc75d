#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <span>

#include "bullcow/referee/tournament.h"

namespace bullcow {

/// Stands for a secret, in less room than a Code takes.
using SecretId = std::uint64_t;
using SecretLookup = std::function<void(SecretId, Code& secret)>;

/// Counts the games that any thread finishes, and passes the count on.
class Progress {
public:
    Progress(std::uint64_t games, const TournamentOptions& options) : games_(games), options_(options) {}

    void add(std::uint64_t played) {
        if (options_.progress) {
            const std::scoped_lock lock(mutex_);
            played_ += played;
            options_.progress(played_, games_);
        }
    }

private:
    std::uint64_t games_;
    const TournamentOptions& options_;
    std::uint64_t played_ = 0;
    std::mutex mutex_;
};

/// Plays many secrets at once. It splits them by score under each guess and walks the parts, so
/// that a generator is asked once for each position, not once for each game. Reorders `secrets`.
[[nodiscard]] TournamentResult playTogether(const Rules& rules, const GeneratorFactory& factory,
                                            std::span<SecretId> secrets, const SecretLookup& secretOf,
                                            const TournamentOptions& options, Progress& progress);

}  // namespace bullcow
