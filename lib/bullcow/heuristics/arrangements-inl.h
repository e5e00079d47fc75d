#if defined(BULLCOW_HEURISTICS_ARRANGEMENTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BULLCOW_HEURISTICS_ARRANGEMENTS_INL_H
#undef BULLCOW_HEURISTICS_ARRANGEMENTS_INL_H
#else
#define BULLCOW_HEURISTICS_ARRANGEMENTS_INL_H
#endif

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "bullcow/heuristics/renamed_set.h"
#include "bullcow/kernels/histogram-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {

// The arrangements of a multiset as vectors of guesses, and two quick tests that rule most of them out.

/// At most a vector of a multiset's arrangements, ascending, with a row for each place.
struct Arrangements {
    const std::uint8_t* rows;
    std::size_t stride;
    int count;

    [[nodiscard]] const std::uint8_t* row(int place) const { return rows + (place * stride); }
};

HWY_INLINE Arrangements arrangementsFrom(const RenamedSet& set, const Multiset& multiset, int first) {
    const GuessTable& all = set.multisets.arrangements();
    return {all.row(0) + first, all.rowBytes(), std::min(lanesPerVector(), multiset.end - first)};
}

template <int kLength>
struct Guesses {
    HWY_INLINE Guesses(const RenamedSet& set, const Multiset& multiset, const Arrangements& arrangements)
        : length(set.length) {
        const Lookup symbolAt(multiset.symbols.data());
        for (int place = 0; place < places(); ++place) {
            symbols[place] = symbolAt(loadBytes(arrangements.row(place)));
        }
        legal = SmallSet(~std::uint64_t{0} >> (LaneBlock::kLanes - arrangements.count)) -
                lanesWhere(ByteTag(), hn::Eq(symbols[0], splatBytes(set.barredFirst)));
    }

    [[nodiscard]] HWY_INLINE int places() const { return kLength > 0 ? kLength : length; }

    /// `secrets` points into RenamedSet::symbols.
    [[nodiscard]] HWY_INLINE Bytes bullsFrom(const std::uint32_t* secrets, std::size_t index) const {
        Bytes bulls = splatBytes(0);
        for (int place = 0; place < places(); ++place) {
            bulls = countIf(hn::Eq(symbols[place], splatWord(secrets[(index * places()) + place])), bulls);
        }
        return bulls;
    }

    Bytes symbols[kRoom<kLength>];
    SmallSet legal;
    int length;
};

/// The arrangements from `next` on that pass the set's BullsScreen, and perhaps some others. They are
/// gathered in `room` until it is nearly full, and `next` moves past them.
template <int kLength>
HWY_INLINE Arrangements gatherScreened(const RenamedSet& set, const Multiset& multiset, int weightNeeded,
                                       int& next, std::array<LaneBlock, kRoom<kLength>>& room) {
    int count = 0;
    for (; next < multiset.end; next += lanesPerVector()) {
        const Arrangements some = arrangementsFrom(set, multiset, next);
        const Guesses<kLength> guesses(set, multiset, some);
        Bytes weight = splatBytes(0);
        for (int place = 0; place < guesses.places(); ++place) {
            weight = hn::Add(weight, Lookup(set.screen->weightsAt(place))(guesses.symbols[place]));
        }
        const SmallSet passing =
            guesses.legal - lanesWhere(ByteTag(), hn::Lt(weight, splatBytes(weightNeeded)));
        if (count == 0 && passing.size() > lanesPerVector() / 2) {
            next += lanesPerVector();
            return some;
        }
        if (count + passing.size() > lanesPerVector()) {
            break;
        }
        for (const int lane : passing) {
            for (int place = 0; place < guesses.places(); ++place) {
                room[place].lanes[count] = some.row(place)[lane];
            }
            ++count;
        }
    }
    return {lanesOf<const std::uint8_t>(room.data()), sizeof(LaneBlock), count};
}

/// A clash is a candidate that gives the same score as an earlier one. False means that every arrangement
/// has more than `most`. The set must fit one block. Its loops have no branch that is hard to predict.
template <int kLength>
HWY_INLINE bool mayClashAtMost(const RenamedSet& set, int index, int most) {
    const int length = kLength > 0 ? kLength : set.length;
    LaneBlock present;
    for (std::size_t lane = 0; lane < set.size; lane += lanesPerVector()) {
        storeBytes(presentIn(set.copies.block(0) + lane, set.multisets.copies().offsetsOf(index),
                             -set.skippedBytes, length),
                   &present.lanes[lane]);
    }
    const Multiset& multiset = set.multisets[index];
    const Lookup bitOf(kFieldTables<8>[0]);  // from 8 bulls on there is no bit, and so no clash
    for (int first = multiset.first; first < multiset.end; first += lanesPerVector()) {
        const Guesses<kLength> guesses(set, multiset, arrangementsFrom(set, multiset, first));
        Bytes seen[kRoom<kLength> + 1];  // by bulls + cows
        for (int sum = 0; sum <= length; ++sum) {
            seen[sum] = splatBytes(0);
        }
        Bytes clashes = splatBytes(0);
        for (std::size_t secret = 0; secret < set.size; ++secret) {
            const Bytes bulls = guesses.bullsFrom(set.symbols.data(), secret);
            const Bytes bit = bitOf(length < kGroup ? bulls : hn::Min(bulls, splatBytes(kGroup - 1)));
            Bytes& bits = seen[present.lanes[secret]];
            clashes = countIf(hn::Ne(hn::And(bits, bit), splatBytes(0)), clashes);
            bits = hn::Or(bits, bit);
        }
        if (!hn::AllTrue(ByteTag(), hn::Gt(clashes, splatBytes(most)))) {
            return true;
        }
    }
    return false;
}

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
