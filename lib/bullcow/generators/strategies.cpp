#include "bullcow/generators/strategies.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <memory>
#include <string>
#include <utility>
#include <variant>

#include "bullcow/game/errors.h"
#include "bullcow/generators/factories.h"

namespace bullcow {
namespace {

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
                    std::move(factory), {.consistent = options.consistent, .stop = options.stop});
}

struct Entry {
    using Maker = GeneratorFactory (*)(const Rules&, const GeneratorOptions&);

    constexpr Entry(StrategyInfo described, std::variant<Measure, Maker> madeBy)
        : info(described), maker(madeBy) {
        info.oneStep = std::holds_alternative<Measure>(maker);
    }

    StrategyInfo info;
    std::variant<Measure, Maker> maker;
};

constexpr std::array kStrategies{
    Entry{{"monitors", "the first code, in a fixed order, that can be the secret"}, monitorsFactory},
    Entry{{"random", "a random code that can be the secret", true}, randomFactory},
    Entry{{"knuth", "the guess that leaves the fewest codes in the worst case"}, Measure::LargestPart},
    Entry{{"parts", "the guess that can get the most different scores"}, Measure::MostParts},
    Entry{{"expected", "the guess that leaves the fewest codes on average"}, Measure::ExpectedSize},
    Entry{{"entropy", "the guess that gives the most information"}, Measure::Entropy},
    Entry{{"best", "the fewest guesses; about a second a move at most"}, bestFactory},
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

std::optional<Measure> measureOf(std::string_view strategy) {
    const Measure* measure = std::get_if<Measure>(&findEntry(strategy).maker);
    return measure != nullptr ? std::optional(*measure) : std::nullopt;
}

std::string_view defaultStrategy(const Rules& rules) {
    constexpr double kMostCodes = 1e10;
    constexpr int kMostPlaces = 18;  // with few symbols, long codes are slow though not many
    return rules.secrets().size() <= kMostCodes && rules.length() <= kMostPlaces ? "monitors" : "best";
}

GeneratorFactory makeFactory(std::string_view name, const Rules& rules, const GeneratorOptions& options) {
    const std::optional<Measure> measure = measureOf(name);
    return withOpening(rules, options,
                       measure ? oneStepFactory(*measure, rules, options)
                               : std::get<1>(findEntry(name).maker)(rules, options));
}

GeneratorFactory makeFactory(Strategy strategy, const GeneratorOptions& options) {
    const Rules rules = strategy.rules;
    return withOpening(rules, options,
                       withTree(std::move(strategy), bestFactory(rules, options),
                                {.consistent = options.consistent, .stop = options.stop}));
}

}  // namespace bullcow
