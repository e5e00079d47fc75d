#include "bullcow/search/subgame.h"

#include <algorithm>
#include <array>
#include <utility>

#include "bullcow/game/random.h"
#include "bullcow/listed/symmetry.h"

namespace bullcow {
namespace {

// Each thread holds a few subgames at a time. Scores past this are computed as they are needed.
constexpr double kMostStoredScores = 48e6;

using Column = boost::container::small_vector<std::uint16_t, 256>;

Column columnOf(const Position& position, int guess) {
    Column scores(position.ids.size(), boost::container::default_init);
    std::uint16_t* next = scores.data();
    position.subgame->table().forEachScore(guess, position.ids, [&](int score) {
        *next++ = static_cast<std::uint16_t>(score);
        return true;
    });
    return scores;
}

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

// Checkpoints hold sums of these, so that they may never change.
Fingerprint fingerprintOf(const Code& code) {
    std::uint64_t number = 0;
    for (const Symbol symbol : code) {
        number = scramble(number + symbol + 1);
    }
    Random random(number);
    return {.high = random.next(), .low = random.next()};
}

}  // namespace

Subgame::Subgame(const ListedGame& game, std::span<const Code> secrets, SecretIds ids, bool consistent)
    : game_(game),
      consistent_(consistent),
      secrets_(select(secrets, ids)),
      guesses_(consistent ? tableOf(game.rules().guesses(), secrets_)
                          : game.guessesFor(symbolsIn(secrets, ids))),
      table_(game.index(), secrets_, *guesses_) {
    for (const Code& secret : secrets_) {
        ids_.push_back(static_cast<std::uint32_t>(ids_.size()));
        guessOf_.push_back(guesses_->lowerBound(secret, 0, guesses_->size()));
        keys_.push_back(fingerprintOf(secret));
        symbols_.push_back(symbolsOf(secret));
    }
    if (game.index().fitsInLane() &&
        static_cast<double>(ids.size()) * guesses_->size() <= kMostStoredScores) {
        table_.store();
    }
}

bool Subgame::isWorthNarrowing(SecretIds ids) const {
    constexpr std::size_t kFewestSecrets = 32;
    constexpr double kMostGuessesKept = 0.7;
    const auto secrets = static_cast<double>(ids.size());
    if (table_.stored() == nullptr) {
        return ids.size() < ids_.size() && secrets * guesses_->size() <= kMostStoredScores &&
               game_.index().fitsInLane();
    }
    if (ids.size() < kFewestSecrets) {
        return false;
    }
    SymbolSet live;
    for (const std::uint32_t id : ids) {
        live = live | symbols_[id];
    }
    return (consistent_ ? secrets : game_.guessesFor(live)->size()) <= kMostGuessesKept * guesses_->size();
}

// A counting sort, which keeps each part ascending.
Parts::Parts(const Position& position, int guess)
    : ids_(position.ids.size(), boost::container::default_init) {
    const Column scores = columnOf(position, guess);
    const int win = position.subgame->table().index().win();
    std::array<std::uint32_t, ScoreIndex::kMostParts> cursors;
    std::fill_n(cursors.begin(), win + 1, 0);
    for (const std::uint16_t score : scores) {
        ++cursors[score];
    }
    std::uint32_t start = 0;
    for (int score = 0; score <= win; ++score) {
        const std::uint32_t size = std::exchange(cursors[score], start);
        if (size > 0 && score != win) {
            parts_.push_back({.ids = {&ids_[start], size}, .bound = {}});
        }
        start += size;
    }
    for (std::size_t index = 0; index < scores.size(); ++index) {
        ids_[cursors[scores[index]]++] = position.ids[index];
    }
    std::ranges::sort(parts_, {},
                      [](const Part& part) { return std::pair(part.ids.size(), part.ids.data()); });
}

std::uint64_t signatureOf(const Position& position, int guess) {
    const Column scores = columnOf(position, guess);
    const ScoreIndex& index = position.subgame->table().index();
    std::array<std::uint64_t, ScoreIndex::kMostParts> keys;
    std::fill_n(keys.begin(), index.win() + 1, 0);
    for (std::size_t secret = 0; secret < scores.size(); ++secret) {
        keys[scores[secret]] += position.subgame->keyOf(position.ids[secret]).low;
    }
    std::uint64_t signature = 0;
    for (int score = 0; score < index.losing(); ++score) {
        signature += scramble(keys[score]);
    }
    return signature;
}

}  // namespace bullcow
