#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>

#include "bullcow/generators/generator.h"
#include "bullcow/text/open_rules.h"
#include "bullcow/tree/strategy_tree.h"
#include "solver/cli/options/session.h"

namespace bullcow::cli {

/// The strategy of hints and advice, unless another is named.
inline constexpr std::string_view kAdviser = "best";

inline constexpr Option kStrategy{"strategy", "NAME", "one of the strategies below", 's'};
inline constexpr Option kStrategyFile{"strategy-file", "F",
                                      "play a saved strategy, with the rules in its file"};
inline constexpr Option kOpening{"opening", "CODE", "the first guess"};
inline constexpr Option kConsistent{"consistent", "", "guess only codes that can be the secret"};
inline constexpr Option kSeed{"seed", "N", "the same number gives the same random choices"};

[[nodiscard]] OptionGroup strategyOptions();

/// A command's own options, and then the rule, fact, strategy and general options.
[[nodiscard]] std::vector<OptionGroup> withSharedOptions(std::vector<Option> own);

[[nodiscard]] std::optional<std::uint64_t> readSeed(const Arguments& arguments);

/// Reads a strategy file, or standard input for `-`.
[[nodiscard]] Strategy loadStrategy(const Session& session, const std::string& path);

/// A strategy, ready to play one game's rules.
struct Player {
    std::string name;  ///< of a built-in strategy, or the path of a file
    GeneratorFactory factory;
    bool seedPerGame = false;
};

/// What the strategy options ask for.
class StrategyChoice {
public:
    /// Reads the strategy file of the options, if there is one.
    explicit StrategyChoice(const Session& session);

    /// For a command that takes several players: this file, or else a built-in strategy.
    StrategyChoice(const Session& session, std::optional<std::string> file);

    /// The rules of the options and the strategy file. An opening settles the length too.
    [[nodiscard]] OpenRules rules(OpenRules usual = {}) const;
    [[nodiscard]] OpenRules rulesButLength() const;

    [[nodiscard]] const std::optional<Strategy>& stored() const { return stored_; }

    /// Where the stored strategy starts.
    [[nodiscard]] std::vector<Clue> storedClues() const {
        return stored_ ? stored_->clues : std::vector<Clue>();
    }

    /// Whether there is a stored strategy, and it has no guess after these clues.
    [[nodiscard]] bool isOffTree(std::span<const Clue> clues) const;

    /// The strategy that the options name, or else `usual`.
    [[nodiscard]] Player player(const Rules& rules, std::string_view usual,
                                const std::stop_token& stop) const;

    /// The built-in strategy of that name, unless there is a stored one.
    [[nodiscard]] Player playerNamed(std::string_view name, const Rules& rules,
                                     const std::stop_token& stop) const;

private:
    [[nodiscard]] OpenRules settled(OpenRules rules) const;

    const Session& session_;
    const Arguments& arguments_;
    std::optional<std::string> file_;
    std::optional<Strategy> stored_;
};

}  // namespace bullcow::cli
