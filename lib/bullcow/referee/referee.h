#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <variant>
#include <vector>

#include "bullcow/game/clue.h"
#include "bullcow/generators/generator.h"

namespace bullcow {

/// A player broke the rules, gave up, or did not come to an end. A generator may throw it too.
class Foul : public std::logic_error {
public:
    using std::logic_error::logic_error;

    /// Where games are played one by one, the referee adds the game in which it happened.
    std::optional<Code> secret;
    std::vector<Clue> turns;
};

/// The scorer wants these clues in place of those so far: an undo, an edit or a guess of its own.
struct Amend {
    std::vector<Clue> clues;
};

/// The scorer leaves the game.
struct Leave {};

using Reply = std::variant<Score, Amend, Leave>;

/// Answers a guess. The guess is empty when no code fits; then only Amend and Leave make sense.
using Scorer = std::function<Reply(const std::optional<Code>& guess)>;

/// The referee's loop: asks for a guess, has it scored, tells the score. It starts from the clues
/// that the generator holds and leaves the turns there. Returns whether the last turn won.
bool playGame(Generator& generator, const Scorer& scorer);

/// Plays from the start against a secret, and returns the turns, the winning one included.
/// Throws InputError for an illegal secret, and Foul.
std::vector<Clue> playSecret(Generator& generator, const Code& secret);

}  // namespace bullcow
