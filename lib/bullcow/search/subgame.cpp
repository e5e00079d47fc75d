#include "bullcow/search/subgame.h"

#include <algorithm>

#include "bullcow/game/random.h"
#include "bullcow/listed/symmetry.h"
#include "bullcow/search/context.h"

namespace bullcow {
namespace {

std::vector<Code> select(std::span<const Code> secrets, SecretIds ids) {
    std::vector<Code> selected(ids.size());
    std::ranges::transform(ids, selected.begin(), [&](std::uint32_t id) { return secrets[id]; });
    return selected;
}

std::shared_ptr<const GuessTable> tableOf(const CodeSpace& space, std::span<const Code> codes) {
    auto table = std::make_shared<GuessTable>(space, codes.size());
    for (const Code& code : codes) {
        table->add(code);
    }
    return table;
}

// Checkpoints hold sums of these, so a change here needs a new format version.
Fingerprint fingerprintOf(const Code& code) {
    std::uint64_t number = 0;
    for (const Symbol symbol : code) {
        number = scramble(number + symbol + 1);
    }
    Random random(number);
    return {.high = random.next(), .low = random.next()};
}

}  // namespace

Subgame::Subgame(const SearchContext& context, std::span<const Code> secrets, SecretIds ids)
    : context_(context),
      secrets_(select(secrets, ids)),
      guesses_(context.consistent ? tableOf(context.game.rules().guesses(), secrets_)
                                  : context.game.guessesFor(symbolsIn(secrets, ids))),
      table_(context.game.index(), secrets_, *guesses_) {
    for (const Code& secret : secrets_) {
        ids_.push_back(static_cast<std::uint32_t>(ids_.size()));
        guessOf_.push_back(guesses_->lowerBound(secret, 0, guesses_->size()));
        keys_.push_back(fingerprintOf(secret));
        symbols_.push_back(symbolsOf(secret));
    }
    if (canStore(ids.size())) {
        table_.store();
    }
}

bool Subgame::canStore(std::size_t secrets) const {
    return table_.index().fitsInLane() &&
           static_cast<double>(secrets) * guesses_->size() <= context_.tuning.mostStoredScores;
}

bool Subgame::isWorthNarrowing(SecretIds ids) const {
    constexpr double kMostGuessesKept = 0.7;
    if (table_.stored() == nullptr) {
        return canStore(ids.size());
    }
    if (std::ssize(ids) < context_.tuning.narrowingFrom) {
        return false;
    }
    SymbolSet live;
    for (const std::uint32_t id : ids) {
        live = live | symbols_[id];
    }
    const int kept =
        context_.consistent ? static_cast<int>(ids.size()) : context_.game.guessesFor(live)->size();
    return kept <= kMostGuessesKept * guesses_->size();
}

}  // namespace bullcow
