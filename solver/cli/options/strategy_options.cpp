#include "solver/cli/options/strategy_options.h"

#include <limits>
#include <utility>

#include "bullcow/generators/strategies.h"
#include "bullcow/text/code_text.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/strategy_json.h"
#include "bullcow/tree/replay.h"
#include "solver/cli/options/game_options.h"

namespace bullcow::cli {

OptionGroup strategyOptions() {
    return {"Strategy", {kStrategy, kStrategyFile, kOpening, kConsistent, kSeed}};
}

std::vector<OptionGroup> withSharedOptions(std::vector<Option> own) {
    return {{"Options", std::move(own)}, ruleOptions(), factOptions(), strategyOptions(), generalOptions()};
}

std::optional<std::uint64_t> readSeed(const Arguments& arguments) {
    return arguments.number<std::uint64_t>(kSeed, 0, std::numeric_limits<std::uint64_t>::max());
}

Strategy loadStrategy(const Session& session, const std::string& path) {
    return session.readFile(path, [](std::istream& in) { return readStrategy(in); });
}

StrategyChoice::StrategyChoice(const Session& session)
    : StrategyChoice(session, session.arguments.text(kStrategyFile)) {
    arguments_.refuseTogether(kStrategy, kStrategyFile);
}

StrategyChoice::StrategyChoice(const Session& session, std::optional<std::string> file)
    : session_(session), arguments_(session.arguments), file_(std::move(file)) {
    arguments_.refuseTogether(kOpening, kStrategyFile);
    if (file_) {
        stored_ = loadStrategy(session, *file_);
    }
}

OpenRules StrategyChoice::settled(OpenRules rules) const {
    if (stored_) {
        checkAgainstFile(rules, stored_->rules);
    }
    if (!rules.length) {
        rules.length = arguments_.read(
            kOpening, [&](std::string_view text) { return rulesForCode(text, rules).length(); });
    }
    return rules;
}

OpenRules StrategyChoice::rules(OpenRules usual) const {
    return settled(readRules(session_, stored_ ? OpenRules::of(stored_->rules) : std::move(usual)));
}

OpenRules StrategyChoice::rulesButLength() const {
    return settled(readRulesButLength(session_, stored_ ? OpenRules::of(stored_->rules) : OpenRules()));
}

bool StrategyChoice::isOffTree(std::span<const Clue> clues) const {
    return stored_ && followClues(*stored_, clues) == nullptr;
}

Player StrategyChoice::player(const Rules& rules, std::string_view usual, const std::stop_token& stop) const {
    return playerNamed(arguments_.text(kStrategy).value_or(std::string(usual)), rules, stop);
}

Player StrategyChoice::playerNamed(std::string_view name, const Rules& rules,
                                   const std::stop_token& stop) const {
    const GeneratorOptions options{
        .opening = arguments_.read(kOpening, [&](std::string_view text) { return readGuess(text, rules); }),
        .consistent = arguments_.has(kConsistent),
        .seed = readSeed(arguments_).value_or(0),
        .stop = stop};
    if (stored_) {
        checkAgainstFile(OpenRules::of(rules), stored_->rules);
        return {.name = printable(file_.value()), .factory = makeFactory(*stored_, options)};
    }
    const StrategyInfo& strategy = findStrategy(name);
    return {.name = std::string(strategy.name),
            .factory = makeFactory(strategy.name, rules, options),
            .seedPerGame = strategy.seedPerGame};
}

}  // namespace bullcow::cli
