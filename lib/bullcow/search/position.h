#pragma once

#include <boost/container/small_vector.hpp>
#include <cassert>
#include <cstdint>
#include <span>

#include "bullcow/kernels/peers.h"
#include "bullcow/search/subgame.h"

namespace bullcow {

/// The secrets that are left, and how many guesses may still be spent on each.
struct Position {
    const Subgame* subgame = nullptr;
    SecretIds ids;
    int guessesLeft = 0;
    int mostParts = 0;             ///< no guess makes more losing parts of these secrets, or of any subset
    const Peers* peers = nullptr;  ///< these secrets in lanes, while many guesses are tried on them

    [[nodiscard]] int size() const { return static_cast<int>(ids.size()); }
    [[nodiscard]] bool hasComparedPeers() const { return peers != nullptr && peers->areCompared(); }
};

/// A position's losing parts under one guess, smallest first, each with a lower bound on its total.
class Parts {
public:
    struct Part {
        SecretIds ids;
        Bound bound;
        int score = 0;  ///< its index
        int size = 0;
    };

    Parts(const Position& position, int guess) : Parts(position, guess, SizesOnly()) { list(); }

    /// Most guesses are given up before the parts' ids or their order are needed. list() adds both.
    struct SizesOnly {};
    Parts(const Position& position, int guess, SizesOnly /*tag*/);
    void list();

    Parts(const Parts&) = delete;
    Parts(Parts&&) = delete;
    Parts& operator=(const Parts&) = delete;
    Parts& operator=(Parts&&) = delete;
    ~Parts() = default;

    [[nodiscard]] std::span<Part> all() { return {parts_.data(), parts_.size()}; }

    /// The position after the guess, if it gets this part's score.
    [[nodiscard]] Position after(const Part& part) const {
        return {.subgame = before_.subgame,
                .ids = part.ids,
                .guessesLeft = before_.guessesLeft - 1,
                .mostParts = before_.mostParts};
    }

    /// At least the most losing parts that one of the part's own secrets makes of it, and at least
    /// `floor`. It is one of these two if the part has at most mostParts + 2 secrets.
    [[nodiscard]] int widestCandidate(const Part& part, int floor) const;

    /// One guess for each secret, plus the parts' bounds. The total after the guess is at least
    /// this, and equals it once every bound is exact.
    [[nodiscard]] Cost leastTotal() const { return leastTotal_; }

    /// Keeps the higher of two lower bounds.
    void raise(Part& part, Bound bound) {
        assert(!bound.exact || bound.value >= std::min(part.bound.value, kImpossible));
        bound.value = std::max(bound.value, part.bound.value);
        leastTotal_ += bound.value - part.bound.value;
        part.bound = bound;
    }

private:
    const Position& before_;
    int guess_;
    bool listed_ = false;
    Peers::Column column_;
    Cost leastTotal_;
    boost::container::small_vector<std::uint32_t, 128> ids_;
    boost::container::small_vector<Part, 24> parts_;
};

/// As in Parts, for a whole position.
[[nodiscard]] int widestCandidate(const Position& position, int floor);

/// The same for two guesses that split a position alike, whichever scores the parts get. Two that
/// do not split it alike agree by a chance of 2^-64.
[[nodiscard]] std::uint64_t signatureOf(const Position& position, int guess);

}  // namespace bullcow
