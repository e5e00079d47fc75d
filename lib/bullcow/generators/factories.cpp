#include "bullcow/generators/factories.h"

#include <fmt/format.h>

#include <memory>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/generators/books.h"
#include "bullcow/generators/listed_generator.h"
#include "bullcow/generators/monitors_generator.h"
#include "bullcow/generators/sampling_generator.h"
#include "bullcow/heuristics/guess_memo.h"
#include "bullcow/heuristics/measures.h"
#include "bullcow/heuristics/one_step.h"
#include "bullcow/search/look_ahead.h"

namespace bullcow {
namespace {

// Looks ahead where that is quick, and otherwise plays as `entropy` does.
GeneratorFactory lookAheadFactory(const Rules& rules, const GeneratorOptions& options) {
    const auto game = std::make_shared<const ListedGame>(rules);
    const auto entropy = std::make_shared<const PartCost>(costOf(Measure::Entropy, game->secrets().size()));
    return [=](std::uint64_t) {
        return std::make_unique<ListedGenerator>(game, [=](SecretIds candidates) {
            // More steps give fewer guesses and slower moves. The benchmark `moves` shows both.
            constexpr std::int64_t kSteps = 2'000'000;
            const std::optional<Outlook> outlook =
                candidates.size() > 2
                    ? lookAhead(*game, candidates, options.consistent, 2, kSteps, options.stop)
                    : std::nullopt;
            return outlook ? outlook->guess
                           : cheapestGuess(*game, candidates, *entropy,
                                           {.consistent = options.consistent, .stop = options.stop});
        });
    };
}

}  // namespace

GeneratorFactory monitorsFactory(const Rules& rules, const GeneratorOptions& options) {
    return [=](std::uint64_t) { return std::make_unique<MonitorsGenerator>(rules, options.stop); };
}

GeneratorFactory randomFactory(const Rules& rules, const GeneratorOptions& options) {
    return [=](std::uint64_t game) {
        return std::make_unique<RandomGenerator>(rules, Random(options.seed, game).next(), options.stop);
    };
}

GeneratorFactory oneStepFactory(Measure measure, const Rules& rules, const GeneratorOptions& options) {
    if (!ListedGame::canList(rules)) {
        throw InputError(
            fmt::format("knuth, parts, expected and entropy take games of up to {} codes, but {} places with "
                        "{} symbols give more codes than that; use the strategy best",
                        kMaxListedCodes, rules.length(), rules.symbolCount()));
    }
    const auto game = std::make_shared<const ListedGame>(rules);
    const auto cost = std::make_shared<const PartCost>(costOf(measure, game->secrets().size()));
    const OneStepOptions search{.consistent = options.consistent, .stop = options.stop};
    return [=](std::uint64_t) {
        return std::make_unique<ListedGenerator>(game, [=, memo = GuessMemo()](SecretIds candidates) mutable {
            const auto choose = [&] { return cheapestGuess(*game, candidates, *cost, search); };
            return memo.guessFor(*game, candidates, std::cref(choose));
        });
    };
}

GeneratorFactory withTree(Strategy strategy, GeneratorFactory offTree, TreeOptions options) {
    return [tree = std::make_shared<const Strategy>(std::move(strategy)), offTree = std::move(offTree),
            options = std::move(options)](std::uint64_t game) {
        return std::make_unique<TreeGenerator>(tree, offTree(game), options);
    };
}

GeneratorFactory bestFactory(const Rules& rules, const GeneratorOptions& options) {
    if (!canLookAhead(rules)) {
        return [=](std::uint64_t) { return std::make_unique<SamplingGenerator>(rules, options); };
    }
    std::optional<Strategy> book = options.consistent ? std::nullopt : findBook(rules);
    return book ? withTree(std::move(*book), lookAheadFactory(rules, options), {.despiteFacts = false})
                : lookAheadFactory(rules, options);
}

}  // namespace bullcow
