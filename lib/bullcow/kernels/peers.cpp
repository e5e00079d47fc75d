#include "bullcow/kernels/peers.h"

#include <algorithm>
#include <array>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bullcow/kernels/peers.cpp"
#include <hwy/foreach_target.h>  // must precede every -inl.h

#include "bullcow/kernels/counting-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {
namespace {

constexpr int kLanes = LaneBlock::kLanes;

constexpr int kUnrolledLengths = 6;
constexpr std::uint8_t kNoScore = 0xFF;

/// Writes a row of score indexes.
template <int kLength>
HWY_INLINE void scoreInto(const Peers& peers, const Lookup& firstIndex, const Code& guess,
                          LaneBlock* scores) {
    const int length = kLength > 0 ? kLength : peers.length;
    std::array<std::uint8_t, kMaxLength> earlier;  // copies of each place's symbol to its left
    for (int place = 0; place < length; ++place) {
        earlier[place] =
            static_cast<std::uint8_t>(std::count(guess.begin(), guess.begin() + place, guess[place]));
    }
    const Bytes one = splatBytes(1);
    for (int block = 0; block < peers.blocks; ++block) {
        const LaneBlock* const rows = &peers.rows[static_cast<std::size_t>(block) * peers.rowsInBlock];
        for (int lane = 0; lane < kLanes; lane += lanesPerVector()) {
            Bytes bulls = splatBytes(length);
            Bytes present = splatBytes(0);
            for (int place = 0; place < length; ++place) {
                bulls = hn::Sub(bulls, differ(loadBytes(&rows[place].lanes[lane]), guess[place]));
                const Bytes copies = loadBytes(&rows[length + guess[place]].lanes[lane]);
                present =
                    hn::Add(present, hn::Min(hn::SaturatedSub(copies, splatBytes(earlier[place])), one));
            }
            storeBytes(hn::Add(firstIndex(present), bulls), &scores[block].lanes[lane]);
        }
    }
}

}  // namespace

void compareSecrets(Peers& peers, const ScoreTable& table, SecretIds ids) {
    const Lookup firstIndex(peers.firstIndex.data());
    withConstant<kUnrolledLengths>(peers.length, [&](auto length) HWY_ATTR {
        for (int secret = 0; secret < peers.size; ++secret) {
            LaneBlock* const row = &peers.amongThemselves[static_cast<std::size_t>(secret) * peers.blocks];
            scoreInto<length>(peers, firstIndex, table.secrets()[ids[secret]], row);
            row[secret / kLanes].lanes[secret % kLanes] = kNoScore;  // only losing parts are counted
        }
    });
}

void scoreColumn(const Peers& peers, const Code& guess, Peers::Column& column) {
    withConstant<kUnrolledLengths>(peers.length, [&](auto length) HWY_ATTR {
        scoreInto<length>(peers, Lookup(peers.firstIndex.data()), guess, &column.scores[0]);
    });
    static constexpr auto kLaneNumbers = [] {
        LaneBlock numbers{};
        std::iota(numbers.lanes.begin(), numbers.lanes.end(), 0);
        return numbers;
    }();
    for (int lane = 0; lane < kLanes; lane += lanesPerVector()) {
        std::uint8_t* const last = &column.scores[peers.blocks - 1].lanes[lane];
        const auto spare =
            hn::Gt(loadBytes(&kLaneNumbers.lanes[lane]), splatBytes((peers.size - 1) % kLanes));
        storeBytes(hn::IfThenElse(spare, splatBytes(kNoScore), loadBytes(last)), last);
    }
    const int win = peers.index.win();
    for (int block = 0; block < peers.blocks; ++block) {
        const LaneBlock scores = column.scores[block];
        for (int score = 0; score <= win; ++score) {
            column.sizes[score] = (block > 0 ? column.sizes[score] : 0) +
                                  static_cast<std::uint32_t>(hwy::PopCount(lanesWith(scores, score).bits()));
        }
    }
}

int widestMember(const Peers& peers, const Peers::Column& column, int score, int widest) {
    std::array<std::uint32_t, Peers::kMostCompared> members;
    std::size_t count = 0;
    for (int block = 0; block < peers.blocks; ++block) {
        for (const int lane : lanesWith(column.scores[block], score)) {
            members[count++] = (block * kLanes) + lane;
        }
    }
    Occurring occurring(peers.index.losing() - 1);
    Bytes most = splatBytes(0);
    for (int block = 0; block < peers.blocks; ++block) {
        occurring.add<true>({.first = lanesOf<const std::uint8_t>(&peers.amongThemselves[block]),
                             .stride = peers.blocks * sizeof(LaneBlock),
                             .ids = {members.data(), count}});
        for (int lane = 0; lane < kLanes; lane += lanesPerVector()) {
            const auto isMember = hn::Eq(loadBytes(&column.scores[block].lanes[lane]), splatBytes(score));
            most = hn::Max(most, hn::IfThenElseZero(isMember, occurring.parts(lane)));
        }
    }
    return largestOf(most, widest);
}

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bullcow {

HWY_EXPORT(compareSecrets);
HWY_EXPORT(scoreColumn);
HWY_EXPORT(widestMember);

Peers::Peers(const ScoreTable& table, SecretIds ids)
    : index(table.index()),
      firstIndex(index.firstIndexes()),
      length(table.guesses().length()),
      size(static_cast<int>(ids.size())),
      blocks((size + LaneBlock::kLanes - 1) / LaneBlock::kLanes),
      rowsInBlock(length + index.symbolCount()),
      rows(static_cast<std::size_t>(blocks) * rowsInBlock),
      amongThemselves(areCompared() ? size * blocks : 0) {
    for (std::size_t secret = 0; secret < ids.size(); ++secret) {
        LaneBlock* const block = &rows[secret / LaneBlock::kLanes * rowsInBlock];
        const std::size_t lane = secret % LaneBlock::kLanes;
        for (int place = 0; const Symbol symbol : table.secrets()[ids[secret]]) {
            block[place++].lanes[lane] = symbol;
            ++block[length + symbol].lanes[lane];
        }
    }
    if (areCompared()) {
        HWY_DYNAMIC_DISPATCH(compareSecrets)(*this, table, ids);
    }
}

void Peers::score(const Code& guess, Column& column) const {
    HWY_DYNAMIC_DISPATCH(scoreColumn)(*this, guess, column);
}

int Peers::widestMember(const Column& column, int score, int atLeast) const {
    return HWY_DYNAMIC_DISPATCH(widestMember)(*this, column, score, atLeast);
}

}  // namespace bullcow
#endif
