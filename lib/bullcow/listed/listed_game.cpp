#include "bullcow/listed/listed_game.h"

#include <cassert>
#include <numeric>
#include <utility>

#include "bullcow/listed/symmetry.h"

namespace bullcow {

ListedGame::ListedGame(Rules rules) : rules_(std::move(rules)), index_(rules_) {
    assert(canList(rules_));
    secrets_ = rules_.secrets().list();
}

const GuessTable& ListedGame::guesses() const {
    std::call_once(guessesListed_, [&] {
        guesses_.emplace(rules_.guesses(), static_cast<std::size_t>(rules_.guesses().size()));
        rules_.guesses().forEach([&](const Code& guess) { guesses_->add(guess); });
    });
    return guesses_.value();
}

std::shared_ptr<const GroupedGuesses> ListedGame::guessesFor(SymbolSet live) const {
    constexpr double kMostGuessesCached = 8e6;  // bounds the cache's memory
    if (rules_.hasWords()) {
        live = SymbolSet::below(rules_.symbolCount());  // one table serves all, as no word is dropped
    }
    const std::scoped_lock lock(mutex_);
    if (const auto cached = guessesByLive_.find(live.bits()); cached != guessesByLive_.end()) {
        return cached->second;
    }
    if (static_cast<double>(guessesByLive_.size()) * rules_.guesses().size() > kMostGuessesCached) {
        guessesByLive_.clear();
    }
    GuessTable kept(rules_.guesses());
    Symmetry(rules_.guesses(), live).addKept(kept);

    // With fewer places the groups are too small, and with fewer symbols they are too few, to skip many
    // guesses. The benchmark `proof` has games on both sides.
    const int spareSymbols = rules_.symbolCount() - rules_.length();
    const bool group = index_.countsCows() && index_.fitsInLane() && !rules_.hasWords() &&
                       rules_.length() >= 3 && spareSymbols >= (rules_.guesses().distinct ? 2 : 0);
    return guessesByLive_[live.bits()] =
               std::make_shared<GroupedGuesses>(rules_.guesses(), std::move(kept), group);
}

std::map<Score, Candidates> ListedGame::losingParts(SecretIds secrets, const Code& guess) const {
    std::map<Score, Candidates> parts;
    for (const std::uint32_t id : secrets) {
        parts[rules_.score(secrets_[id], guess)].push_back(id);
    }
    parts.erase(rules_.winningScore());
    return parts;
}

const Multisets& ListedGame::multisets() const {
    assert(!rules_.hasWords());
    std::call_once(multisetsListed_, [&] { multisets_.emplace(rules_.guesses()); });
    return multisets_.value();
}

Candidates ListedGame::candidates(std::span<const Clue> clues) const {
    Candidates ids(secrets_.size());
    std::iota(ids.begin(), ids.end(), 0);
    for (const Clue& clue : clues) {
        rules_.check(clue);
        ids = agreeing(std::move(ids), clue);
    }
    return ids;
}

Candidates ListedGame::agreeing(Candidates secrets, const Clue& clue) const {
    std::erase_if(secrets, [&](std::uint32_t id) { return !rules_.agrees(secrets_[id], clue); });
    return secrets;
}

}  // namespace bullcow
