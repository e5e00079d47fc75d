#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bullcow/generators/generator.h"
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
    /// The candidates after some of the clues, with their scores against the next clue's guess.
    /// The referee tells one guess many scores, and these serve them all.
    struct Level {
        Candidates candidates;
        std::optional<Code> scoredGuess;
        std::vector<std::uint16_t> scores;
    };

    std::optional<Code> chooseGuess() override;
    void onClueAdded() override;

    std::shared_ptr<const ListedGame> game_;
    Choose choose_;
    std::vector<Level> levels_;  // level i follows i clues; later ones are kept for their memory
};

}  // namespace bullcow
