#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "bullcow/kernels/score_table.h"
#include "bullcow/listed/listed_game.h"
#include "bullcow/search/memo.h"

namespace bullcow {

struct SearchContext;

/// What a search works from in one position and all that follow it: its secrets, the guesses that
/// can matter to them, and their scores. Threads may share it.
///
/// A symbol that no secret has scores nothing, here and in every later position. So of the guesses
/// that differ only in such symbols, it keeps the lowest.
class Subgame {
public:
    /// Takes the ascending secrets at `ids`, which it numbers from 0.
    Subgame(const SearchContext& context, std::span<const Code> secrets, SecretIds ids);

    /// Whether a search of some of the secrets would gain by a subgame of their own.
    [[nodiscard]] bool isWorthNarrowing(SecretIds ids) const;

    [[nodiscard]] const ScoreTable& table() const { return table_; }
    [[nodiscard]] const GroupedGuesses& guesses() const { return *guesses_; }
    [[nodiscard]] SecretIds ids() const { return ids_; }
    [[nodiscard]] int guessOf(std::uint32_t id) const { return guessOf_[id]; }
    [[nodiscard]] const Fingerprint& keyOf(std::uint32_t id) const { return keys_[id]; }

private:
    [[nodiscard]] bool canStore(std::size_t secrets) const;

    const SearchContext& context_;
    std::vector<Code> secrets_;
    std::shared_ptr<const GroupedGuesses> guesses_;
    ScoreTable table_;
    std::vector<std::uint32_t> ids_;
    std::vector<int> guessOf_;
    std::vector<Fingerprint> keys_;
    std::vector<SymbolSet> symbols_;
};

}  // namespace bullcow
