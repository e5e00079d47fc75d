#include "bullcow/listed/twins_by_place.h"

#include <cstdint>
#include <vector>

#include "bullcow/game/random.h"

namespace bullcow {

// Two symbols are twins in a place if the same rests of candidates go with both there. Different
// rests have the same sum by a chance of 2^-64.
TwinsByPlace::TwinsByPlace(const CodeSpace& guesses, std::span<const Code> secrets, SecretIds candidates) {
    const auto keyOf = [](int place, int symbol) { return scramble((place * kMaxSymbols) + symbol + 1); };
    std::vector<std::array<std::uint64_t, kMaxSymbols>> rests(guesses.length);
    for (const std::uint32_t id : candidates) {
        const Code& secret = secrets[id];
        std::uint64_t whole = 1;
        for (int place = 0; place < guesses.length; ++place) {
            whole += keyOf(place, secret[place]);
        }
        for (int place = 0; place < guesses.length; ++place) {
            rests[place][secret[place]] += scramble(whole - keyOf(place, secret[place]));
        }
    }
    for (int place = 0; place < guesses.length; ++place) {
        for (const int symbol : guesses.symbolsAt(place)) {
            bool isLowest = true;
            for (const int lower : lowestTwins_[place]) {
                isLowest = isLowest && rests[place][lower] != rests[place][symbol];
            }
            lowestTwins_[place].insertIf(isLowest, symbol);
        }
    }
}

bool TwinsByPlace::keeps(const Code& guess) const {
    for (int place = 0; place < guess.length(); ++place) {
        if (!lowestTwins_[place].contains(guess[place])) {
            return false;
        }
    }
    return true;
}

}  // namespace bullcow
