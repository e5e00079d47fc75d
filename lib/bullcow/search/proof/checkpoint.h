#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bullcow/listed/listed_game.h"
#include "bullcow/search/memo.h"
#include "bullcow/search/optimize.h"
#include "bullcow/search/proof/proof_state.h"

namespace bullcow {

/// All that a later run needs: the jobs, and the memo's largest positions, which carry it quickly
/// to where it was within a job.
struct Checkpoint {
    ProofState state;
    std::vector<Memo::Record> records;
};

[[nodiscard]] std::string writeCheckpoint(const Rules& rules, const OptimizeOptions& options,
                                          const Checkpoint& checkpoint);

/// Replays each tree that it reads. Throws InputError for damage, or for another problem.
[[nodiscard]] Checkpoint readCheckpoint(const ListedGame& game, const OptimizeOptions& options,
                                        std::string_view bytes);

/// Adds the format's header and checksum.
[[nodiscard]] std::string sealCheckpoint(std::string_view payload);

}  // namespace bullcow
