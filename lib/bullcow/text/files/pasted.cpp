// Which game a pasted text is about.

#include <fmt/format.h>

#include <algorithm>

#include "bullcow/game/errors.h"
#include "bullcow/text/alphabet_text.h"
#include "bullcow/text/lists.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

/// The games to try for pasted clues: the current one first, then ever further from it.
std::vector<OpenRules> guessesAtGame(const Rules& current) {
    const Variant scoring{.bullsOnly = current.variant().bullsOnly};
    std::vector<OpenRules> games{OpenRules::of(current)};
    if (!current.hasWords()) {
        games.push_back({.alphabet = current.alphabet(), .variant = scoring});
    }
    for (const Alphabet& alphabet :
         {Alphabet(), pegColours(6), pegColours(8), readAlphabet("RGBYOPWK"), readAlphabet("a-z")}) {
        games.push_back({.alphabet = alphabet});
    }
    return games;
}

bool hasDigitCode(std::string_view text) {
    return !std::ranges::search_n(text, 3, true, {}, isDigit).empty();
}

}  // namespace

std::pair<Rules, ClueList> readCluesOfAnyGame(std::string_view text, const Rules& current) {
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
                return {game.settled(), list};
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

bool looksLikeWords(std::string_view text) {
    // Rows of clues have digits or several words, and a list has neither on most of its lines.
    const auto lines = std::ranges::count(text, '\n') + 1;
    const auto digits = std::ranges::count_if(text, isDigit);
    const bool isOneLine = trimmed(text).find('\n') == std::string_view::npos;
    return 2 * digits < lines && (isOneLine || std::ranges::count(text, ' ') < 2 * lines);
}

}  // namespace bullcow
