#include "bullcow/generators/strategies.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <memory>
#include <string>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/generators/listed_generator.h"
#include "bullcow/generators/monitors_generator.h"
#include "bullcow/generators/tree_generator.h"
#include "bullcow/search/measures.h"
#include "bullcow/search/one_step.h"

namespace bullcow {
namespace {

GeneratorFactory monitorsFactory(const Rules& rules, const GeneratorOptions& options) {
    return [=](std::uint64_t) { return std::make_unique<MonitorsGenerator>(rules, options.stop); };
}

GeneratorFactory randomFactory(const Rules& rules, const GeneratorOptions& options) {
    return [=](std::uint64_t game) {
        return std::make_unique<RandomGenerator>(rules, Random(options.seed, game).next(), options.stop);
    };
}

template <Measure kMeasure>
GeneratorFactory oneStepFactory(const Rules& rules, const GeneratorOptions& options) {
    if (!ListedGame::canList(rules)) {
        throw InputError(fmt::format(
            "this strategy lists every code, up to {}, and the game has {:.3g}; use the strategy best",
            kMaxListedCodes, rules.guesses().size()));
    }
    const auto game = std::make_shared<const ListedGame>(rules);
    const auto cost = std::make_shared<const PartCost>(costOf(kMeasure, game->secrets().size()));
    const OneStepOptions search{.consistent = options.consistent, .stop = options.stop};
    return [=](std::uint64_t) {
        return std::make_unique<ListedGenerator>(
            game, [=](SecretIds candidates) { return cheapestGuess(*game, candidates, *cost, search); });
    };
}

GeneratorFactory withTree(Strategy strategy, GeneratorFactory offTree, bool consistent) {
    return [tree = std::make_shared<const Strategy>(std::move(strategy)), offTree = std::move(offTree),
            consistent](std::uint64_t game) {
        return std::make_unique<TreeGenerator>(tree, offTree(game), consistent);
    };
}

GeneratorFactory withOpening(const Rules& rules, const GeneratorOptions& options, GeneratorFactory factory) {
    if (!options.opening) {
        return factory;
    }
    rules.check({.guess = *options.opening, .score = {}});
    if (!(options.consistent ? rules.secrets() : rules.guesses()).contains(*options.opening)) {
        throw InputError(fmt::format("the opening {} breaks the rules; choose a legal code",
                                     rules.alphabet().spell(*options.opening)));
    }
    return withTree({.rules = rules, .clues = {}, .tree = {.guess = *options.opening, .next = {}}},
                    std::move(factory), options.consistent);
}

struct Entry {
    StrategyInfo info;
    GeneratorFactory (*make)(const Rules&, const GeneratorOptions&);
};

constexpr std::array kStrategies{
    Entry{{"monitors", "the first candidate in a fixed order"}, monitorsFactory},
    Entry{{"random", "a random candidate", true}, randomFactory},
    Entry{{"knuth", "the guess with the smallest largest part"}, oneStepFactory<Measure::LargestPart>},
    Entry{{"parts", "the guess with the most parts"}, oneStepFactory<Measure::MostParts>},
    Entry{{"expected", "the guess that leaves the fewest codes on average"},
          oneStepFactory<Measure::ExpectedSize>},
    Entry{{"entropy", "the guess that tells the most bits"}, oneStepFactory<Measure::Entropy>},
    Entry{{"best", "the strongest play that answers at once"}, monitorsFactory},
};

constexpr auto kInfos = [] {
    std::array<StrategyInfo, kStrategies.size()> infos;
    std::ranges::transform(kStrategies, infos.begin(), &Entry::info);
    return infos;
}();

const Entry& findEntry(std::string_view name) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    std::string names;
    for (const Entry& entry : kStrategies) {
        if (std::ranges::equal(name, entry.info.name, {}, lower)) {
            return entry;
        }
        names += fmt::format("{}{}", names.empty() ? "" : ", ", entry.info.name);
    }
    throw InputError(fmt::format("there is no strategy {:?}; choose from {}", name.substr(0, 40), names));
}

}  // namespace

std::span<const StrategyInfo> strategies() { return kInfos; }

const StrategyInfo& findStrategy(std::string_view name) { return findEntry(name).info; }

std::string_view defaultStrategy(const Rules& rules) {
    constexpr double kMostCodes = 1e10;
    return rules.secrets().size() <= kMostCodes ? "monitors" : "best";
}

GeneratorFactory makeFactory(std::string_view name, const Rules& rules, const GeneratorOptions& options) {
    return withOpening(rules, options, findEntry(name).make(rules, options));
}

GeneratorFactory makeFactory(Strategy strategy, const GeneratorOptions& options) {
    const Rules rules = strategy.rules;
    return withOpening(
        rules, options,
        withTree(std::move(strategy), findEntry("best").make(rules, options), options.consistent));
}

}  // namespace bullcow
