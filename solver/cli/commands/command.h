#pragma once

#include <string_view>
#include <vector>

#include "solver/cli/options/arguments.h"
#include "solver/cli/options/session.h"
#include "solver/cli/system/host.h"

namespace bullcow::cli {

struct Example {
    std::string_view words;  ///< after the command's name
    std::string_view purpose;
};

/// All there is to know about a command. Its help and its part of the man page are made from this.
struct Command {
    std::string_view name;
    std::string_view operands;
    std::string_view summary;
    std::string_view description;
    std::vector<OptionGroup> options;  ///< its own come first
    std::vector<Example> examples;
    Exit (*execute)(const Session&) = nullptr;

    /// A dialogue applies the time limit to each search itself. Otherwise it bounds the whole run.
    bool isDialogue = false;
};

[[nodiscard]] Command solveCommand();
[[nodiscard]] Command guessCommand();
[[nodiscard]] Command playCommand();
[[nodiscard]] Command scoreCommand();
[[nodiscard]] Command benchCommand();
[[nodiscard]] Command analyzeCommand();
[[nodiscard]] Command optimizeCommand();
[[nodiscard]] Command verifyCommand();

[[nodiscard]] inline std::vector<Command> allCommands() {
    return {solveCommand(), guessCommand(),   playCommand(),     scoreCommand(),
            benchCommand(), analyzeCommand(), optimizeCommand(), verifyCommand()};
}

}  // namespace bullcow::cli
