#include "bullcow/search/subgame.h"

#include <algorithm>
#include <utility>

#include "bullcow/listed/symmetry.h"
#include "bullcow/search/context.h"

namespace bullcow {
namespace {

std::vector<Code> select(std::span<const Code> secrets, SecretIds ids) {
    std::vector<Code> selected(ids.size());
    std::ranges::transform(ids, selected.begin(), [&](std::uint32_t id) { return secrets[id]; });
    return selected;
}

std::shared_ptr<const GroupedGuesses> tableOf(const CodeSpace& space, std::span<const Code> codes) {
    GuessTable table(space, codes.size());
    for (const Code& code : codes) {
        table.add(code);
    }
    return std::make_shared<GroupedGuesses>(space, std::move(table), false);
}

}  // namespace

Subgame::Subgame(const SearchContext& context, std::span<const Code> secrets, SecretIds ids)
    : context_(context),
      secrets_(select(secrets, ids)),
      guesses_(context.consistent ? tableOf(context.game.rules().guesses(), secrets_)
                                  : context.game.guessesFor(symbolsIn(secrets, ids))),
      table_(context.game.index(), secrets_, guesses_->table()) {
    for (const Code& secret : secrets_) {
        ids_.push_back(static_cast<std::uint32_t>(ids_.size()));
        guessOf_.push_back(guesses_->indexOf(secret));
        keys_.push_back(fingerprintOf(secret));
        symbols_.push_back(symbolsOf(secret));
    }
    if (canStore(ids.size())) {
        guesses_->isGrouped() ? table_.storePresent(*guesses_) : table_.store();
    }
}

bool Subgame::canStore(std::size_t secrets) const {
    return table_.index().fitsInLane() &&
           static_cast<double>(secrets) *
                   (guesses_->isGrouped() ? guesses_->multisets() : guesses_->table()).size() <=
               context_.tuning.mostStoredScores;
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
        context_.consistent ? static_cast<int>(ids.size()) : context_.game.guessesFor(live)->table().size();
    return kept <= kMostGuessesKept * table_.guesses().size();
}

}  // namespace bullcow
