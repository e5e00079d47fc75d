#include "solver/web/engine/bridge.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <tuple>
#include <vector>

#include "bullcow/answers/measurements.h"
#include "bullcow/answers/position.h"
#include "bullcow/answers/steps.h"
#include "bullcow/answers/wording.h"
#include "bullcow/game/errors.h"
#include "bullcow/generators/strategies.h"
#include "bullcow/referee/tournament.h"
#include "bullcow/text/alphabet_text.h"
#include "bullcow/text/code_text.h"
#include "bullcow/text/game_json.h"
#include "bullcow/text/lists.h"
#include "bullcow/text/quoting.h"
#include "solver/web/engine/games.h"

namespace bullcow::web {
namespace {

struct Question {
    Rules rules;
    Json fields;

    [[nodiscard]] std::string text(const char* key) const { return fields.at(key).get<std::string>(); }
    [[nodiscard]] std::uint64_t seed() const { return fields.at("seed").get<std::uint64_t>(); }

    [[nodiscard]] std::vector<Clue> clues() const {
        return listOf(fields.at("clues"), [this](const Json& clue) { return clueFromJson(clue, rules); });
    }
};

// Games and boards.

Json openGame(const Question& question) {
    std::ignore = question.clues();  // refuses those of a damaged link
    return describeGame(question.rules);
}

/// The clues stay if they can be read under the new rules.
Json changeRules(const Question& question) {
    OpenRules game = OpenRules::of(question.rules);
    if (!question.fields.at("symbols").is_null()) {
        game = {.length = question.fields.at("length").get<int>(),
                .alphabet = readAlphabet(question.text("symbols"))};
    }
    const Json& variant = question.fields.at("variant");
    game.variant = {.distinct = variant.at("distinct").get<bool>(),
                    .noLeadingZero = variant.at("no_leading_zero").get<bool>(),
                    .freeGuesses = variant.at("free_guesses").get<bool>(),
                    .bullsOnly = variant.at("bulls_only").get<bool>()};
    Question changed{game.settled(), question.fields};
    for (Json& clue : changed.fields.at("clues")) {
        // The 0 cows of a game of bulls only were never told.
        if (clue.contains("cows") && game.variant.bullsOnly != question.rules.variant().bullsOnly) {
            clue["cows"] = game.variant.bullsOnly ? Json(0) : Json();
        }
    }
    try {
        return describeBoard(changed.rules, changed.clues());
    } catch (const InputError&) {
        return describeBoard(changed.rules, {});
    }
}

Json paste(const Question& question) {
    const std::string text = question.text("text");
    const Json& kind = question.fields.at("kind");
    const Json& length = question.fields.at("length");
    if (kind != "words") {
        try {
            return pasteClues(text, question.rules);
        } catch (const InputError&) {
            if (kind == "clues" || !looksLikeWords(text)) {
                throw;
            }
        }
    }
    return pasteWords(text, question.rules,
                      length.is_null() ? std::nullopt : std::optional(length.get<int>()));
}

// Solve.

Json position(const Question& question) {
    const std::vector<Clue> clues = question.clues();
    const PositionRequest request{.census = {.listed = question.fields.at("listed").get<std::size_t>()},
                                  .next = false,
                                  .ranked = 0,
                                  .costs = false};
    Findings findings = examine(question.rules, clues, request);
    addExtras(findings, request);
    Json answer = toJson(findings);
    answer["summary"] = codesThatFit(findings.analysis.census.count);
    return answer;
}

Json next(const Question& question) {
    return nextGuessAnswer(
        question.rules, question.clues(), question.text("strategy"),
        {.consistent = question.fields.at("consistent").get<bool>(), .seed = question.seed()});
}

Json whyNot(const Question& question) {
    const Rules& rules = question.rules;
    const Code guess = readCode(question.text("guess"), rules.alphabet(), rules.length());
    return orNull(whyNotSecret(rules, question.clues(), guess));
}

Json undoMixUp(const Question& question) {
    const std::vector<Clue> clues = question.clues();
    for (const MixUp mixUp : kMixUps) {
        const bool isAsked = wordsFor(mixUp).key == question.text("mix_up");
        if (const auto meant = isAsked ? readAs(mixUp, question.rules, clues) : std::nullopt) {
            return describeBoard(meant->rules, meant->clues);
        }
    }
    throw InputError("that mix-up does not explain these rows");
}

// Play.

Code secretOf(const Rules& rules, std::uint64_t seed) {
    Random random(seed);
    return rules.secrets().draw(random);
}

Json scored(const Rules& rules, const Code& secret, const Code& guess) {
    return clueToJson({.guess = guess, .score = rules.score(secret, guess)}, rules);
}

Json drawSecret(const Question& question) {
    return question.rules.alphabet().spell(secretOf(question.rules, question.seed()));
}

Json checkSecret(const Question& question) {
    return question.rules.alphabet().spell(readSecret(question.text("secret"), question.rules));
}

Json playTurn(const Question& question) {
    const Rules& rules = question.rules;
    return scored(rules, secretOf(rules, question.seed()), readGuess(question.text("guess"), rules));
}

/// Any player that uses all of its scores beats most people, so the easy one forgets.
Json duelTurn(const Question& question) {
    constexpr std::size_t kEasyMemory = 2;
    const std::string strength = question.text("strength");
    const std::vector<Clue> turns = question.clues();
    const std::size_t remembered = strength == "easy" ? std::min(kEasyMemory, turns.size()) : turns.size();
    const std::uint64_t seed = scramble(question.seed()) + (turns.size() - remembered);
    const auto solver = makeFactory(strength == "strong" ? "best" : "random", question.rules, {.seed = seed});
    if (const std::optional<Code> guess = guessAfter(std::span(turns).last(remembered), solver)) {
        return scored(question.rules, readSecret(question.text("secret"), question.rules), *guess);
    }
    throw InputError("the solver's scores do not fit your secret");
}

Json review(const Question& question) { return reviewAnswer(question.rules, question.clues()); }

// Learn.

constexpr std::size_t kMostSteps = 2000;

/// The first turns of a game, chosen so that the next search takes a step back and is soon over.
Json example(const Question& question) {
    constexpr int kTries = 40;
    constexpr std::size_t kTurns = 2;
    constexpr std::size_t kShortSearch = 45;
    const Rules& rules = question.rules;
    Random random(question.seed());
    std::vector<Clue> turns;
    for (int attempt = 0; attempt < kTries; ++attempt) {
        const Code secret = rules.secrets().draw(random);
        turns.clear();
        for (std::size_t turn = 0; turn < kTurns; ++turn) {
            const Code guess = traceSearch(rules, turns, 0).guess.value_or(secret);
            turns.push_back({.guess = guess, .score = rules.score(secret, guess)});
        }
        const SearchTrace trace = traceSearch(rules, turns, kShortSearch);
        if (trace.stepCount <= kShortSearch &&
            std::ranges::count(trace.steps, SearchStep::Kind::StepBack, &SearchStep::kind) > 0) {
            break;
        }
    }
    return describeBoard(rules, turns).at("clues");
}

Json steps(const Question& question) { return stepsAnswer(question.rules, question.clues(), kMostSteps); }

/// A point of the chart. Null if even a small sample would take minutes.
Json average(const Question& question) {
    const Rules rules(question.fields.at("length").get<int>(), Alphabet(),
                      {.distinct = question.fields.at("distinct").get<bool>()});
    const StrategyInfo& strategy = findStrategy(question.text("strategy"));
    const double codes = rules.secrets().size();
    const bool isFast = strategy.name == "monitors" || strategy.name == "random";
    if (strategy.oneStep && codes > 2e5) {
        return nullptr;
    }
    const bool playsAll = !strategy.seedPerGame && codes <= (isFast ? 2e5 : 1e4);
    const std::uint64_t slowGames = codes <= 2e5 ? 60 : 20;
    const GeneratorFactory factory = makeFactory(strategy.name, rules);
    const TournamentOptions options{.seedPerGame = strategy.seedPerGame};
    const TournamentResult result = playsAll
                                        ? playAll(rules, factory, options)
                                        : playSample(rules, factory, isFast ? 2000 : slowGames, 0, options);
    return benchAnswer(rules, strategy.name, result, 0);
}

struct Topic {
    std::string_view name;
    Json (*answer)(const Question&);
};

constexpr auto kTopics = std::to_array<Topic>({
    {"catalogue", [](const Question& /*question*/) { return catalogue(); }},
    {"open", openGame},
    {"changeRules", changeRules},
    {"paste", paste},
    {"position", position},
    {"next", next},
    {"whyNot", whyNot},
    {"undoMixUp", undoMixUp},
    {"drawSecret", drawSecret},
    {"checkSecret", checkSecret},
    {"playTurn", playTurn},
    {"duelTurn", duelTurn},
    {"review", review},
    {"example", example},
    {"steps", steps},
    {"average", average},
});

Json answer(std::string_view name, std::string_view rules, std::string_view fields) {
    for (const Topic& topic : kTopics) {
        if (topic.name == name) {
            return topic.answer(
                {rules.empty() ? Rules() : rulesFromJson(Json::parse(rules)), Json::parse(fields)});
        }
    }
    throw InputError("there is no such question");
}

}  // namespace

std::string reply(std::string_view topic, std::string_view rules, std::string_view question) {
    try {
        return "{\"answer\":" + writeJson(answer(topic, rules, question)) + "}";
    } catch (const InputError& error) {
        return writeJson({{"refusal", error.what()}});
    } catch (const Json::exception&) {
        return writeJson({{"refusal", "the question is damaged"}});
    } catch (const std::bad_alloc&) {
        return writeJson({{"refusal", "the browser has too little memory for this"}});
    }
}

}  // namespace bullcow::web
