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

bool Rules::fits(const Code& code, std::span<const Clue> clues) const {
    return secrets_.contains(code) && std::ranges::all_of(clues, [&](const Clue& clue) {
               return score(code, clue.guess) == clue.score;
           });
}

void Rules::check(const Clue& clue) const {
    if (!spaceOf(length(), alphabet_, {}).contains(clue.guess)) {
        throw InputError("a guess needs " + std::to_string(length()) + " symbols of the game's alphabet");
    }
    const auto [bulls, cows] = clue.score;
    if (bulls < 0 || cows < 0 || bulls > length() - cows || (variant_.bullsOnly && cows != 0)) {
        throw InputError(std::to_string(bulls) + " bulls and " + std::to_string(cows) +
                         " cows is not a score in this game");
    }
}

}  // namespace bullcow
