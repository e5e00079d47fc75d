#include "bullcow/heuristics/guess_memo.h"

#include "bullcow/game/random.h"
#include "bullcow/listed/symmetry.h"

namespace bullcow {

Code GuessMemo::guessFor(const ListedGame& game, SecretIds candidates, const std::function<Code()>& choose) {
    // Larger sets, and those of games with few symbols, seldom come again. `allSecrets` tunes these.
    constexpr std::size_t kMostCandidates = 16;
    constexpr std::size_t kEntries = 8192;
    constexpr std::size_t kWorthATable = 50;  // sets; a single game has fewer
    const CodeSpace& guesses = game.rules().guesses();
    if (candidates.size() <= 2 || candidates.size() > kMostCandidates ||
        guesses.symbolCount <= 2 * guesses.length || guesses.words || ++asked_ < kWorthATable) {
        return choose();
    }
    const SymbolSet needed = Symmetry(guesses, symbolsIn(game.secrets(), candidates)).neededSymbols();
    std::array<Symbol, kMaxSymbols> rankOf;
    std::array<Symbol, kMaxSymbols> symbolAt;
    int ranks = 0;
    for (const int symbol : needed) {
        symbolAt[ranks] = static_cast<Symbol>(symbol);
        rankOf[symbol] = static_cast<Symbol>(ranks++);
    }
    std::uint64_t key = (ranks * kMaxSymbols) + (guesses.barredFirst ? rankOf[*guesses.barredFirst] : 0);
    for (const std::uint32_t id : candidates) {
        key = scramble(key);
        for (const Symbol symbol : game.secrets()[id]) {
            key = (key * (kMaxSymbols + 1)) + rankOf[symbol];  // an odd factor loses no bit
        }
    }
    key = scramble(key);
    known_.resize(kEntries);
    Entry& entry = known_[key % kEntries];
    if (entry.key != key) {
        const Code guess = choose();
        entry.key = key;
        for (int place = 0; place < guesses.length; ++place) {
            entry.ranks.at(place) = rankOf[guess[place]];
        }
        return guess;
    }
    Code guess = Code::filled(guesses.length);
    for (int place = 0; place < guesses.length; ++place) {
        guess.set(place, symbolAt[entry.ranks[place]]);
    }
    return guess;
}

}  // namespace bullcow
