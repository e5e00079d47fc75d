#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "bullcow/game/rules.h"
#include "bullcow/kernels/guess_table.h"
#include "bullcow/kernels/part_cost.h"
#include "bullcow/kernels/score_table.h"
#include "bullcow/listed/multisets.h"

namespace bullcow {

/// The most legal guesses that a game may have for its codes to be listed.
inline constexpr int kMaxListedCodes = 1 << 21;

/// Candidates by their positions in ListedGame::secrets(), ascending.
using Candidates = std::vector<std::uint32_t>;

/// A game with its codes listed. Threads may share it.
class ListedGame {
public:
    /// The rules allow at most kMaxListedCodes guesses.
    explicit ListedGame(Rules rules);

    [[nodiscard]] static bool canList(const Rules& rules) {
        return rules.guesses().size() <= kMaxListedCodes;
    }

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const ScoreIndex& index() const { return index_; }

    /// Both are ascending.
    [[nodiscard]] std::span<const Code> secrets() const { return secrets_; }
    [[nodiscard]] const GuessTable& guesses() const;

    /// The guesses, less those that differ from a lower one only in symbols that are not live.
    [[nodiscard]] std::shared_ptr<const GroupedGuesses> guessesFor(SymbolSet live) const;

    /// Not for word lists.
    [[nodiscard]] const Multisets& multisets() const;

    [[nodiscard]] Candidates candidates(std::span<const Clue> clues) const;
    [[nodiscard]] Candidates agreeing(Candidates secrets, const Clue& clue) const;

    /// The secrets that a guess does not win, by their scores. It may break the rules.
    [[nodiscard]] std::map<Score, Candidates> losingParts(SecretIds secrets, const Code& guess) const;

private:
    Rules rules_;
    ScoreIndex index_;
    std::vector<Code> secrets_;
    mutable std::once_flag guessesListed_;
    mutable std::optional<GuessTable> guesses_;
    mutable std::once_flag multisetsListed_;
    mutable std::optional<Multisets> multisets_;
    mutable std::mutex mutex_;
    mutable std::map<std::uint64_t, std::shared_ptr<const GroupedGuesses>> guessesByLive_;
};

}  // namespace bullcow
