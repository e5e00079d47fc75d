#pragma once

#include <boost/container/small_vector.hpp>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "bullcow/kernels/score_table.h"
#include "bullcow/listed/listed_game.h"
#include "bullcow/search/memo.h"

namespace bullcow {

/// What a search works from in one position and all that follow it: its secrets, the guesses that
/// can matter to them, and their scores. Threads may share it.
class Subgame {
public:
    /// Takes the ascending secrets at `ids`, which it numbers from 0.
    Subgame(const ListedGame& game, std::span<const Code> secrets, SecretIds ids, bool consistent);

    /// Whether a search of some of the secrets would gain by a subgame of their own.
    [[nodiscard]] bool isWorthNarrowing(SecretIds ids) const;

    [[nodiscard]] const ScoreTable& table() const { return table_; }
    [[nodiscard]] SecretIds ids() const { return ids_; }
    [[nodiscard]] int guessOf(std::uint32_t id) const { return guessOf_[id]; }
    [[nodiscard]] const Fingerprint& keyOf(std::uint32_t id) const { return keys_[id]; }

private:
    const ListedGame& game_;
    bool consistent_;
    std::vector<Code> secrets_;
    std::shared_ptr<const GuessTable> guesses_;
    ScoreTable table_;
    std::vector<std::uint32_t> ids_;
    std::vector<int> guessOf_;
    std::vector<Fingerprint> keys_;
    std::vector<SymbolSet> symbols_;
};

/// The secrets that are left, and how many guesses may still be spent on each.
struct Position {
    const Subgame* subgame = nullptr;
    SecretIds ids;
    int guessesLeft = 0;
    int mostParts = 0;  ///< no guess makes more losing parts of these secrets, or of any subset

    [[nodiscard]] int size() const { return static_cast<int>(ids.size()); }
};

/// A position's losing parts under one guess, smallest first.
class Parts {
public:
    struct Part {
        SecretIds ids;
        Bound bound;
    };

    Parts(const Position& position, int guess);
    Parts(const Parts&) = delete;
    Parts(Parts&&) = delete;
    Parts& operator=(const Parts&) = delete;
    Parts& operator=(Parts&&) = delete;
    ~Parts() = default;

    [[nodiscard]] std::span<Part> all() { return {parts_.data(), parts_.size()}; }

private:
    boost::container::small_vector<std::uint32_t, 128> ids_;
    boost::container::small_vector<Part, 24> parts_;
};

/// The same for two guesses that split a position alike, whichever scores the parts get.
[[nodiscard]] std::uint64_t signatureOf(const Position& position, int guess);

}  // namespace bullcow
