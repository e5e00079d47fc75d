#pragma once

#include <cstdint>
#include <vector>

#include "bullcow/kernels/score_table.h"

namespace bullcow {

/// Stands for a code's symbols, whatever their order.
[[nodiscard]] std::uint64_t multisetKey(const Code& code);

/// How to score a set of secrets against any block of guesses by adding rows. A work area holds,
/// for the block, a 0/1 row for each (place, symbol) that some secret has, and one for each
/// "more than j copies of a symbol". The symbols present are a sum of the latter, the same for all
/// secrets with the same symbols; the bulls are a sum of the former.
struct ScoringPlan {
    /// Secrets are scored this many at a time, so that counts fit a byte and the rows stay in cache.
    static constexpr int kBatch = 255;

    /// A row for the symbol in each place, then rows for more than 0, 1, ... copies of it.
    struct SymbolRows {
        int symbol = 0;
        int copies = 0;
    };
    struct Batch {
        int secrets = 0;
        int multisets = 0;
        std::size_t firstMultisetTerm = 0;
    };

    /// Neighbours with the same symbols share their work, so the plan takes the secrets in an order
    /// of its own.
    ScoringPlan(const ScoreTable& table, SecretIds ids);

    int length = 0;
    std::vector<std::uint32_t> order;  ///< the ids
    std::vector<SymbolRows> symbols;   ///< the work area starts with these
    int firstMultisetRow = 0;          ///< and goes on with a row for each multiset of the batch
    std::vector<Batch> batches;

    // Offsets in the work area.
    std::vector<std::uint32_t> multisetTerms;  ///< `length` for each multiset of each batch
    std::vector<std::uint32_t> secretTerms;    ///< for each secret, its multiset's and `length` more
};

}  // namespace bullcow
