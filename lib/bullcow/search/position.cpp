#include "bullcow/search/position.h"

#include <algorithm>
#include <array>
#include <utility>

#include "bullcow/game/random.h"

namespace bullcow {
namespace {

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

}  // namespace

// A counting sort, which keeps each part ascending.
Parts::Parts(const Position& position, int guess)
    : before_(position),
      leastTotal_(position.size()),
      ids_(position.ids.size(), boost::container::default_init) {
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
