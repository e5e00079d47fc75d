#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bullcow/listed/listed_game.h"
#include "bullcow/search/memo.h"
#include "bullcow/search/optimize.h"
#include "bullcow/search/proof/proof_state.h"

namespace bullcow {

/// All that a later run needs: the state, and the memo's largest positions, which spare it some work.
struct Checkpoint {
    ProofState state;
    std::vector<Memo::Record> records;
};

[[nodiscard]] std::string writeCheckpoint(const Rules& rules, const OptimizeOptions& options,
                                          const ProofState& state, std::span<const Memo::Record> records);

/// Replays each tree that it reads. Throws InputError for damage, or for another problem.
[[nodiscard]] Checkpoint readCheckpoint(const ListedGame& game, const OptimizeOptions& options,
                                        std::string_view bytes);

/// Adds the format's header and checksum.
[[nodiscard]] std::string sealCheckpoint(std::string_view payload);

}  // namespace bullcow
