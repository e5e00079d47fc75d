#include "bullcow/game/rules.h"

#include <algorithm>
#include <string>
#include <utility>

#include "bullcow/game/errors.h"

namespace bullcow {
namespace {

CodeSpace spaceOf(int length, const Alphabet& alphabet, const Variant& variant) {
    return {.length = length,
            .symbolCount = alphabet.size(),
            .distinct = variant.distinct,
            .barredFirst = variant.noLeadingZero ? alphabet.zero() : std::nullopt};
}

std::shared_ptr<const std::vector<Code>> legalWords(std::vector<Code> words, const CodeSpace& space) {
    std::erase_if(words, [&](const Code& word) { return !space.contains(word); });
    return std::make_shared<const std::vector<Code>>(std::move(words));
}

int lengthOf(const std::vector<Code>& words) {
    if (words.empty() || std::ssize(words) > kMaxWords) {
        throw InputError("a word list has 1 to " + std::to_string(kMaxWords) + " words, not " +
                         std::to_string(words.size()));
    }
    return words.front().length();
}

}  // namespace

Rules::Rules(int length, Alphabet alphabet, Variant variant)
    : alphabet_(std::move(alphabet)),
      variant_(variant),
      secrets_(spaceOf(length, alphabet_, variant)),
      guesses_(spaceOf(length, alphabet_, variant.freeGuesses ? Variant{} : variant)) {
    if (length < 1 || length > kMaxLength) {
        throw InputError("a code has 1 to 32 places, not " + std::to_string(length));
    }
    if (variant.distinct && length > symbolCount()) {
        throw InputError(std::to_string(length) + " places cannot be filled with " +
                         std::to_string(symbolCount()) + " distinct symbols; add symbols or allow repeats");
    }
}

Rules::Rules(std::vector<Code> words, Alphabet alphabet, Variant variant)
    : Rules(lengthOf(words), std::move(alphabet), variant) {
    for (const Code& word : words) {
        check({.guess = word, .score = {}});
    }
    std::ranges::sort(words);
    words.erase(std::unique(words.begin(), words.end()), words.end());
    const bool alike = guesses_ == secrets_;
    guesses_.words = legalWords(std::move(words), guesses_);
    secrets_.words = alike ? guesses_.words : legalWords(*guesses_.words, secrets_);
    if (secrets_.words->empty()) {
        throw InputError("no word of the list keeps the rules of this game");
    }
}

bool Rules::isPossible(Score score) const {
    const int mostCows = variant_.bullsOnly || score.bulls == length() - 1 ? 0 : length();
    return score.bulls >= 0 && score.cows >= 0 && score.cows <= mostCows &&
           score.bulls <= length() - score.cows;
}

std::vector<Score> Rules::scores() const {
    std::vector<Score> possible;
    for (int bulls = 0; bulls <= length(); ++bulls) {
        for (int cows = 0; isPossible({bulls, cows}); ++cows) {
            possible.push_back({bulls, cows});
        }
    }
    return possible;
}

bool Rules::agreesInPart(const Code& code, const Clue& clue) const {
    switch (clue.kind) {
        case Clue::Kind::Without:
            return (symbolsOf(code) & symbolsOf(clue.guess)).empty();
        case Clue::Kind::With:
            return std::ranges::all_of(clue.guess, [&](Symbol symbol) {
                return countOccurrences(code, symbol) >= countOccurrences(clue.guess, symbol);
            });
        case Clue::Kind::Pattern:
            return std::ranges::equal(code, clue.guess, [](Symbol held, Symbol wanted) {
                return wanted == kAnySymbol || held == wanted;
            });
        default:
            return Clue::told(clue.kind, clue.guess, score(code, clue.guess)).score == clue.score;
    }
}

bool Rules::fits(const Code& code, std::span<const Clue> clues) const {
    return secrets_.contains(code) &&
           std::ranges::all_of(clues, [&](const Clue& clue) { return agrees(code, clue); });
}

void Rules::check(const Clue& clue) const {
    const bool anyLength = clue.kind == Clue::Kind::Without || clue.kind == Clue::Kind::With;
    const auto isKnown = [&](Symbol symbol) {
        return symbol < symbolCount() || (symbol == kAnySymbol && clue.kind == Clue::Kind::Pattern);
    };
    if (anyLength && (clue.guess.length() == 0 || !std::ranges::all_of(clue.guess, isKnown))) {
        throw InputError("a fact needs one or more symbols of the game's alphabet");
    }
    if (!anyLength && (clue.guess.length() != length() || !std::ranges::all_of(clue.guess, isKnown))) {
        throw InputError("a guess needs " + std::to_string(length()) + " symbols of the game's alphabet");
    }
    const auto [bulls, cows] = clue.score;
    const Score told = clue.isFact() ? Score() : Clue::told(clue.kind, clue.guess, clue.score).score;
    if (bulls < 0 || cows < 0 || bulls > length() - cows || (variant_.bullsOnly && cows != 0) ||
        told != clue.score) {
        throw InputError(std::to_string(bulls) + " bulls and " + std::to_string(cows) +
                         " cows is not a score in this game");
    }
    if (variant_.bullsOnly && (clue.kind == Clue::Kind::Cows || clue.kind == Clue::Kind::Total)) {
        throw InputError("this game tells only bulls, so a clue cannot give cows or a total");
    }
}

}  // namespace bullcow
