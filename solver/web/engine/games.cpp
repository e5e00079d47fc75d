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

/// The first `count` colours of a box of pegs.
Alphabet colours(int count) {
    std::vector<std::string> names{"red", "green", "blue", "yellow", "orange", "purple", "white", "black"};
    names.resize(count);
    return Alphabet(names);
}

Offer offer(std::string_view title, std::string_view name, bool inColours = false) {
    const NamedGame& game = *std::ranges::find(namedGames(), name, &NamedGame::name);
    const Rules rules = game.rules();
    return {title, game.summary, inColours ? Rules(rules.length(), colours(rules.symbolCount())) : rules};
}

/// The page opens with the first.
std::vector<Offer> offers() {
    return {offer("Mastermind", "mastermind", true),
            offer("Bulls and Cows", "moo"),
            {"Three-digit lock", "3 digits, which may repeat", Rules(3)},
            offer("Number baseball", "baseball"),
            offer("Super Mastermind", "super-mastermind", true)};
}

/// The games to try for pasted clues: the current one first, then ever further from it.
std::vector<OpenRules> guessesAtGame(const Rules& current) {
    const Variant scoring{.bullsOnly = current.variant().bullsOnly};
    std::vector<OpenRules> games{OpenRules::of(current)};
    if (!current.hasWords()) {
        games.push_back({.alphabet = current.alphabet(), .variant = scoring});
    }
    for (const Alphabet& alphabet :
         {Alphabet(), colours(6), colours(8), readAlphabet("RGBYOPWK"), readAlphabet("a-z")}) {
        games.push_back({.alphabet = alphabet});
    }
    return games;
}

bool isDigit(char byte) { return byte >= '0' && byte <= '9'; }

bool hasDigitCode(std::string_view text) {
    return !std::ranges::search_n(text, 3, true, {}, isDigit).empty();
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
    Json board{{"game", describeGame(rules)}, {"clues", Json::array()}};
    for (const Clue& clue : clues) {
        board["clues"].push_back(clueToJson(clue, rules));
    }
    return board;
}

Json pasteClues(std::string_view text, const Rules& current) {
    std::string complaint;
    for (OpenRules game : guessesAtGame(current)) {
        try {
            ClueList list = readClueList(text, game);
            if (!list.clues.empty()) {
                // One wrong letter can make a log that of another game, so the user must see why.
                if (!complaint.empty() && !list.isRiddle()) {
                    list.notes.push_back(fmt::format(
                        "the game will change, because the text does not fit the one that you chose ({})",
                        complaint));
                }
                game.length = list.length;
                return pasted("clues", game.settled(), list);
            }
        } catch (const InputError& error) {
            // The message that helps is the one for the game that the text seems to be about.
            if (complaint.empty() || (game.alphabet == Alphabet() && !game.length && hasDigitCode(text))) {
                complaint = error.what();
            }
        }
    }
    throw InputError(complaint.empty() ? "the text has no guess with a score, such as 1234 1 2" : complaint);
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
    for (const auto& [letters, group] : game.words->byLength) {
        answer["lengths"].push_back(letters);
    }
    return answer;
}

bool looksLikeWords(std::string_view text) {
    // Rows of clues have digits or several words, and a list has neither on most of its lines.
    const auto lines = std::ranges::count(text, '\n') + 1;
    const auto digits = std::ranges::count_if(text, isDigit);
    const bool isOneLine = trimmed(text).find('\n') == std::string_view::npos;
    return 2 * digits < lines && (isOneLine || std::ranges::count(text, ' ') < 2 * lines);
}

}  // namespace bullcow::web
