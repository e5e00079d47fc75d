#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "bullcow/game/scoring.h"
#include "bullcow/kernels/grouped_guesses.h"
#include "bullcow/kernels/score_index.h"

namespace bullcow {

/// Some of a ScoreTable's secrets, by their positions in it.
using SecretIds = std::span<const std::uint32_t>;

/// The score of each secret against each guess. The kernels compute scores as they go, unless
/// the table has stored them: a search that passes over the same ones often saves by that.
/// It refers to the secrets and the guesses, which must outlive it.
class ScoreTable {
public:
    ScoreTable(ScoreIndex index, std::span<const Code> secrets, const GuessTable& guesses)
        : index_(index), secrets_(secrets), guesses_(&guesses) {}

    /// Takes a byte for each score. Needs index().fitsInLane().
    void store();

    /// Stores only how many symbols each secret shares with each multiset, which lets scans skip most
    /// blocks. `groups.table()` must be this table's guesses.
    void storePresent(const GroupedGuesses& groups);

    [[nodiscard]] const ScoreIndex& index() const { return index_; }
    [[nodiscard]] std::span<const Code> secrets() const { return secrets_; }
    [[nodiscard]] const GuessTable& guesses() const { return *guesses_; }

    /// What is stored, with a row of rowBytes() for each secret; or null.
    [[nodiscard]] const std::uint8_t* stored() const { return lanesOf<const std::uint8_t>(stored_.get()); }
    [[nodiscard]] std::size_t rowBytes() const {
        return (groups_ != nullptr ? groups_->multisets() : *guesses_).blocks() * sizeof(LaneBlock);
    }

    /// Null unless storePresent() was called.
    [[nodiscard]] const GroupedGuesses* groups() const { return groups_; }

    /// Calls `visit` with the index of each secret's score against one guess, while it returns true.
    template <class Visit>
    void forEachScore(int guess, SecretIds ids, const Visit& visit) const {
        if (stored_ && groups_ == nullptr) {
            const std::uint8_t* const first = stored() + guess;
            const std::size_t stride = rowBytes();
            for (auto id = ids.begin(); id != ids.end() && visit(first[*id * stride]); ++id) {
            }
        } else {
            const Code code = (*guesses_)[guess];
            for (auto id = ids.begin(); id != ids.end() && visit(index_.of(scoreOf(secrets_[*id], code)));
                 ++id) {
            }
        }
    }

    /// How many of the secrets get a score that an earlier one has, counting no further than `most`.
    [[nodiscard]] int clashes(int guess, SecretIds ids, int most) const {
        std::bitset<ScoreIndex::kMostParts> seen;
        int clashes = 0;
        forEachScore(guess, ids, [&](int score) {
            clashes += static_cast<int>(seen[score]);
            seen[score] = true;
            return clashes < most;
        });
        return clashes;
    }

private:
    ScoreIndex index_;
    std::span<const Code> secrets_;
    const GuessTable* guesses_;
    std::unique_ptr<LaneBlock[]> stored_;  // a vector would zero it first
    const GroupedGuesses* groups_ = nullptr;
};

}  // namespace bullcow
