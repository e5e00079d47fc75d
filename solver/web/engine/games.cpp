#include "solver/web/engine/games.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "bullcow/answers/named_games.h"
#include "bullcow/game/errors.h"
#include "bullcow/generators/strategies.h"
#include "bullcow/text/alphabet_text.h"
#include "bullcow/text/game_json.h"
#include "bullcow/text/lists.h"
#include "bullcow/text/open_rules.h"
#include "bullcow/text/quoting.h"

namespace bullcow::web {
namespace {

struct Offer {
    std::string_view title;
    std::string_view summary;
    Rules rules;
};

Offer offer(std::string_view title, std::string_view name, bool inColours = false) {
    const NamedGame& game = *std::ranges::find(namedGames(), name, &NamedGame::name);
    const Rules rules = game.rules();
    return {title, game.summary, inColours ? Rules(rules.length(), pegColours(rules.symbolCount())) : rules};
}

/// The page opens with the first.
std::vector<Offer> offers() {
    return {offer("Mastermind", "mastermind", true),
            offer("Bulls and Cows", "moo"),
            {"Three-digit lock", "3 digits, which may repeat", Rules(3)},
            offer("Number baseball", "baseball"),
            offer("Super Mastermind", "super-mastermind", true)};
}

Json pasted(std::string_view kind, const Rules& rules, const ClueList& list) {
    Json answer = describeBoard(rules, list.clues);
    answer.update(
        {{"kind", kind}, {"notes", list.notes}, {"hints", Json::array()}, {"lengths", Json::array()}});
    for (const Hint& hint : list.hints) {
        answer["hints"].push_back({{"clue", hint.clue}, {"words", hint.words}});
    }
    return answer;
}

}  // namespace

Json catalogue() {
    Json answer;
    for (const Offer& one : offers()) {
        answer["games"].push_back(describeGame(one.rules));
    }
    for (const StrategyInfo& strategy : strategies()) {
        answer["strategies"].push_back({{"name", strategy.name}, {"summary", strategy.summary}});
    }
    return answer;
}

Json describeGame(const Rules& rules) {
    const std::vector<Offer> named = offers();
    const auto known = std::ranges::find(named, rules, &Offer::rules);
    const std::string_view otherTitle = rules.hasWords() ? "Word game" : "Your own game";
    const Variant& variant = rules.variant();
    Json game{{"rules", writeJson(rulesToJson(rules))},
              {"title", known != named.end() ? known->title : otherTitle},
              {"summary", known != named.end() ? std::string(known->summary) : rulesInWords(rules)},
              {"length", rules.length()},
              {"symbols", rules.alphabet().names()},
              {"symbols_text", writeAlphabet(rules.alphabet())},
              {"spaced", rules.alphabet().hasLongNames()},
              {"has_words", rules.hasWords()},
              {"variant",
               {{"distinct", variant.distinct},
                {"no_leading_zero", variant.noLeadingZero},
                {"free_guesses", variant.freeGuesses},
                {"bulls_only", variant.bullsOnly}}}};
    for (const Score score : rules.scores()) {
        game["scores"].push_back({score.bulls, score.cows});
    }
    return game;
}

Json describeBoard(const Rules& rules, std::span<const Clue> clues) {
    return {{"game", describeGame(rules)},
            {"clues", listOf(clues, [&](const Clue& clue) { return clueToJson(clue, rules); })}};
}

Json pasteClues(std::string_view text, const Rules& current) {
    const auto [rules, list] = readCluesOfAnyGame(text, current);
    return pasted("clues", rules, list);
}

Json pasteWords(std::string_view text, const Rules& current, std::optional<int> length) {
    OpenRules game{.variant = {.bullsOnly = current.hasWords() && current.variant().bullsOnly}};
    game.setWords(readWordList(text));
    if (length && game.words->byLength.contains(*length)) {
        game.length = length;
    }
    const Rules rules = game.settled();
    if (rules.guesses().size() > kMaxWordsInPage) {
        throw InputError(fmt::format("the page takes at most {} words of one length, and this list has {}",
                                     kMaxWordsInPage, rules.guesses().size()));
    }
    Json answer = pasted("words", rules, {.notes = game.words->notes()});
    answer["lengths"] = listOf(game.words->byLength, [](const auto& one) { return one.first; });
    return answer;
}

}  // namespace bullcow::web
