#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bullcow/generators/generator.h"
#include "bullcow/kernels/splitter.h"
#include "bullcow/listed/listed_game.h"

namespace bullcow {

/// Keeps the list of candidates, and leaves the choice among guesses to a function of that list.
class ListedGenerator final : public Generator {
public:
    /// Never called without candidates.
    using Choose = std::function<Code(SecretIds candidates)>;

    ListedGenerator(std::shared_ptr<const ListedGame> game, Choose choose);

    [[nodiscard]] std::string toString() const override;

private:
    /// The candidates after some of the clues, and their parts under the next clue's guess. The
    /// referee tells one guess many scores, and one split serves them all.
    struct Level {
        Splitter splitter;
        SecretIds candidates;  // in the `parts` of the level before
        std::optional<Code> splitBy;
        Candidates parts;
    };

    std::optional<Code> chooseGuess() override;
    void onClueAdded() override;

    std::shared_ptr<const ListedGame> game_;
    Choose choose_;
    Candidates all_;
    std::vector<Level> levels_;  // level i follows i clues; later ones are kept for their memory
};

}  // namespace bullcow
