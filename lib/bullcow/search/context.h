#pragma once

#include <cstddef>
#include <stop_token>
#include <utility>

#include "bullcow/listed/listed_game.h"
#include "bullcow/search/bounds.h"
#include "bullcow/search/memo.h"
#include "bullcow/search/tuning.h"

namespace bullcow {

/// What all searches of one problem share, on any threads.
struct SearchContext {
    /// For positions of up to `largest` secrets.
    SearchContext(const ListedGame& listed, bool candidatesOnly, std::size_t largest, std::size_t memoBytes,
                  std::stop_token token, const SearchTuning& thresholds = {})
        : game(listed),
          consistent(candidatesOnly),
          tuning(thresholds),
          stop(std::move(token)),
          bounds(listed.index(), largest, candidatesOnly),
          memo(memoBytes) {}

    /// Without cows, each place's symbols may be renamed separately, unless that makes a guess illegal.
    [[nodiscard]] bool renamesByPlaces() const {
        const CodeSpace& guesses = game.rules().guesses();
        return !game.index().countsCows() && !guesses.distinct && !guesses.words;
    }

    const ListedGame& game;
    const bool consistent;  ///< guess candidates only
    const SearchTuning tuning;
    const std::stop_token stop;
    Bounds bounds;
    Memo memo;
};

}  // namespace bullcow
