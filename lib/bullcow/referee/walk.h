#pragma once

#include <cstdint>
#include <mutex>

#include "bullcow/referee/secrets.h"
#include "bullcow/referee/tournament.h"

namespace bullcow {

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
/// that a generator is asked once for each position, not once for each game.
[[nodiscard]] TournamentResult playTogether(const Rules& rules, const GeneratorFactory& factory,
                                            SecretList secrets, const TournamentOptions& options,
                                            Progress& progress);

}  // namespace bullcow
