#include "bullcow/heuristics/guess_memo.h"

#include <array>

#include "bullcow/game/random.h"
#include "bullcow/listed/symmetry.h"

namespace bullcow {

Code GuessMemo::guessFor(const ListedGame& game, SecretIds candidates, const std::function<Code()>& choose) {
    // Larger sets, and those of games with few symbols, seldom come again. `allSecrets` tunes these.
    constexpr std::size_t kMostCandidates = 16;
    constexpr std::size_t kMostKnown = 1U << 16U;
    const CodeSpace& guesses = game.rules().guesses();
    if (candidates.size() <= 2 || candidates.size() > kMostCandidates ||
        guesses.symbolCount <= 2 * guesses.length || guesses.words) {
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
    const auto renamed = [](Code code, const auto& name) {
        for (int place = 0; place < code.length(); ++place) {
            code.set(place, name[code[place]]);
        }
        return code;
    };
    if (const auto found = known_.find(key); found != known_.end()) {
        return renamed(found->second, symbolAt);
    }
    if (known_.size() >= kMostKnown) {
        known_.clear();
    }
    const Code guess = choose();
    known_.emplace(key, renamed(guess, rankOf));
    return guess;
}

}  // namespace bullcow
