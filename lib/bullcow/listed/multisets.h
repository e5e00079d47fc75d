#pragma once

#include <span>
#include <vector>

#include "bullcow/game/code_space.h"
#include "bullcow/kernels/guess_table.h"
#include "bullcow/kernels/part_cost.h"
#include "bullcow/kernels/score_table.h"

namespace bullcow {

/// The legal guesses, grouped by their symbols whatever the order. All arrangements of a multiset
/// share as many symbols with a secret, so that one bound can dismiss them all.
class Multisets {
public:
    explicit Multisets(const CodeSpace& guesses);

    [[nodiscard]] static double count(const CodeSpace& guesses);

    struct Bound {
        int first = 0;  ///< the multiset, as a range of arrangements()
        int end = 0;
        Cost least = 0;  ///< no probe among its arrangements costs less
    };

    /// The multisets that may have a probe cheaper than `limit`, ascending, less those that differ
    /// from a lower one only in symbols that no candidate has.
    [[nodiscard]] std::vector<Bound> boundsBelow(Cost limit, const ScoreIndex& index,
                                                 std::span<const Code> secrets, SecretIds candidates,
                                                 const PartCost& cost) const;

    /// Every legal guess. Those of one multiset are together and ascending.
    [[nodiscard]] const GuessTable& arrangements() const { return arrangements_; }

private:
    void addFrom(int place, int lowestSymbol, Code& code);

    CodeSpace guesses_;
    GuessTable sorted_;  // each multiset as an ascending code
    std::vector<SymbolSet> symbols_;
    GuessTable arrangements_;
    std::vector<int> starts_;
};

}  // namespace bullcow
