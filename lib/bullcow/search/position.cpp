#include "bullcow/search/position.h"

#include <algorithm>
#include <array>
#include <utility>

#include "bullcow/game/random.h"

namespace bullcow {
namespace {

/// Calls `visit(score, id)` for each secret. With peers, the column must hold the scores.
template <class Visit>
void forEachScore(const Position& position, int guess, const Peers::Column& column, const Visit& visit) {
    const std::uint32_t* id = position.ids.data();
    if (position.peers != nullptr) {
        for (const std::uint8_t score :
             std::span(lanesOf<const std::uint8_t>(&column.scores[0]), position.ids.size())) {
            visit(score, *id++);
        }
    } else {
        position.subgame->table().forEachScore(guess, position.ids, [&](int score) {
            visit(score, *id++);
            return true;
        });
    }
}

}  // namespace

Parts::Parts(const Position& position, int guess, SizesOnly /*tag*/)
    : before_(position), guess_(guess), column_(position.peers), leastTotal_(position.size()) {
    const ScoreTable& table = position.subgame->table();
    if (position.peers != nullptr) {
        position.peers->score(table.guesses()[guess], column_);
    } else {
        std::fill_n(column_.sizes.begin(), table.index().win() + 1, 0);
        forEachScore(position, guess, column_, [&](int score, std::uint32_t) { ++column_.sizes[score]; });
    }
    const int losing = table.index().losing();
    parts_.resize(losing, boost::container::default_init);
    std::size_t count = 0;  // each is written and only some are kept, which spares a branch
    for (int score = 0; score < losing; ++score) {
        parts_[count] = {
            .ids = {}, .bound = {}, .score = score, .size = static_cast<int>(column_.sizes[score])};
        count += static_cast<std::size_t>(column_.sizes[score] > 0);
    }
    parts_.resize(count);
    if (!position.hasComparedPeers()) {
        list();  // widestCandidate needs the ids
    }
}

int Parts::widestCandidate(const Part& part, int floor) const {
    return before_.hasComparedPeers() ? before_.peers->widestMember(column_, part.score, floor)
                                      : bullcow::widestCandidate(after(part), floor);
}

int widestCandidate(const Position& position, int floor) {
    const int others = position.size() - 1;
    if (others > position.mostParts + 1) {
        return position.mostParts;
    }
    int clashes = others - floor;
    for (auto id = position.ids.begin(); id != position.ids.end() && clashes > 0; ++id) {
        clashes = position.subgame->table().clashes(position.subgame->guessOf(*id), position.ids, clashes);
    }
    return others - clashes;
}

// A counting sort, which keeps each part ascending.
void Parts::list() {
    if (std::exchange(listed_, true)) {
        return;
    }
    ids_.resize(before_.ids.size(), boost::container::default_init);
    std::array<std::uint32_t*, ScoreIndex::kMostParts> cursors;
    std::uint32_t* next = ids_.data();
    for (Part& part : parts_) {
        part.ids = {cursors[part.score] = next, static_cast<std::size_t>(part.size)};
        next += part.size;
    }
    cursors[before_.subgame->table().index().win()] = next;
    forEachScore(before_, guess_, column_, [&](int score, std::uint32_t id) { *cursors[score]++ = id; });
    std::ranges::sort(parts_, {}, [](const Part& part) {
        return (std::int64_t{part.size} * ScoreIndex::kMostParts) + part.score;
    });
}

std::uint64_t signatureOf(const Position& position, int guess) {
    const ScoreTable& table = position.subgame->table();
    Peers::Column column(position.peers);
    if (position.peers != nullptr) {
        position.peers->score(table.guesses()[guess], column);
    }
    std::array<std::uint64_t, ScoreIndex::kMostParts> keys;
    std::fill_n(keys.begin(), table.index().win() + 1, 0);
    forEachScore(position, guess, column,
                 [&](int score, std::uint32_t id) { keys[score] += position.subgame->keyOf(id).low; });
    std::uint64_t signature = 0;
    for (int score = 0; score < table.index().losing(); ++score) {
        signature += scramble(keys[score]);
    }
    return signature;
}

}  // namespace bullcow
