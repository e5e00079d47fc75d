#pragma once

#include <memory>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "bullcow/generators/generator.h"
#include "bullcow/referee/referee.h"
#include "solver/cli/system/clock.h"

namespace bullcow::cli {

class ChildProcess;

/// Another program as a player: it prints guesses and reads scores. docs/bots.md has the protocol.
/// Whatever it does wrong is a Foul. It is started when its first guess is needed.
class Bot {
public:
    Bot(std::string command, Rules rules, std::span<const Clue> clues, Seconds moveTime,
        std::stop_token stop);
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;
    ~Bot();

    /// A generator for each game. The games must be played one at a time, and each to its end.
    [[nodiscard]] GeneratorFactory factory();

    /// Tells the program that there are no more games, and gives it a moment to exit.
    void dismiss();

    /// The message for a foul: the cause, the game, and what the program printed on standard error.
    [[nodiscard]] std::string explain(std::string_view cause, const Foul& foul) const;

private:
    class Seat;

    [[nodiscard]] Code readMove();
    [[nodiscard]] std::string whyNoLine() const;
    void tell(Score score);

    std::string command_;
    Rules rules_;
    std::vector<std::string> variables_;
    Seconds moveTime_;
    std::stop_token stop_;
    std::unique_ptr<ChildProcess> process_;
    bool justWon_ = false;
};

}  // namespace bullcow::cli
