#if defined(BULLCOW_HEURISTICS_ARRANGEMENT_SCAN_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BULLCOW_HEURISTICS_ARRANGEMENT_SCAN_INL_H
#undef BULLCOW_HEURISTICS_ARRANGEMENT_SCAN_INL_H
#else
#define BULLCOW_HEURISTICS_ARRANGEMENT_SCAN_INL_H
#endif

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <stop_token>
#include <utility>
#include <vector>

#include "bullcow/game/errors.h"
#include "bullcow/heuristics/arrangements-inl.h"
#include "bullcow/kernels/screens-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bullcow::HWY_NAMESPACE {

/// Twice the cost of a guess, plus 1 unless it is a candidate.
using Rank = Cost;

/// A guess. The least is the one to play.
struct Entry {
    Rank rank = kAnyCost - 2;
    std::uint64_t number = 0;  ///< the code, with the symbols as digits

    friend auto operator<=>(const Entry&, const Entry&) = default;
};

/// Looks among the arrangements of a multiset for a guess that beats the leader. It takes the largest
/// class first, and gives up as soon as the classes so far leave no arrangement a chance.
template <int kLength>
class ArrangementScan {
public:
    ArrangementScan(const RenamedSet& set, const std::stop_token& stop)
        : set_(set),
          stop_(stop),
          words_((set.size + kLanes - 1) / kLanes),
          members_(words_ * (length() + 1)),
          rounded_(set.cost, static_cast<int>(set.size)) {}

    /// Sorts the candidates into the multiset's classes. No arrangement has a rank below the result.
    HWY_INLINE Rank classify(int multiset) {
        multiset_ = &set_.multisets[multiset];
        const std::uint16_t* const offsets = set_.multisets.copies().offsetsOf(multiset);
        std::array<std::uint32_t, kRoom<kLength> + 1> sizes{};
        for (std::size_t word = 0; word < words_; ++word) {
            std::array<std::uint64_t, kRoom<kLength> + 1> members{};
            for (int lane = 0; lane < kLanes; lane += lanesPerVector()) {
                const Bytes present =
                    presentIn(set_.copies.block(word) + lane, offsets, -set_.skippedBytes, length());
                for (int value = 1; value <= length(); ++value) {
                    members[value] |= lanesWhere(ByteTag(), hn::Eq(present, splatBytes(value))).bits()
                                      << lane;
                }
            }
            for (int value = 1; value <= length(); ++value) {
                members_[(word * (length() + 1)) + value] = SmallSet(members[value]);
                sizes[value] += SmallSet(members[value]).size();
            }
        }
        std::size_t others = set_.size;
        Cost least = 0;
        for (int present = 1; present <= length(); ++present) {
            others -= sizes[present];
            least = set_.cost.combine(least, set_.leastOf(present, sizes[present]));
            classes_[present] = (sizes[present] * kClassKey) + present;
        }
        mayWin_ = sizes[length()] > 0;
        least_ = set_.cost.combine(least, set_.leastOf(0, others));
        return bound();
    }

    /// After classify. Returns the least rank that it came upon. With `anyTie`, it also looks for a guess
    /// of the leader's rank that is not lower.
    Rank scan(Entry& leader, bool anyTie) {
        leader_ = leader;
        anyTie_ = anyTie;
        found_ = kAnyCost;
        limit_ = limitFrom(multiset_->lowest);
        const auto from = [&](int first) HWY_ATTR { return arrangementsFrom(set_, *multiset_, first); };
        for (int next = multiset_->first; next < multiset_->end && least_ < limit_;) {
            const Arrangements some =
                set_.screen ? gatherScreened<kLength>(set_, *multiset_, weightNeeded(), next, gathered_)
                            : from(std::exchange(next, next + lanesPerVector()));
            if (some.count > 0) {
                set_.isSmall() ? scanSmall(some) : scanLarge(some);
            }
            if (next < multiset_->end && limit_ > limitFrom(~std::uint64_t{0})) {
                limit_ = limitFrom(numberOf(from(next), 0));
            }
        }
        leader = leader_;
        return found_;
    }

    [[nodiscard]] Code codeOf(std::uint64_t number) const {
        Code code = Code::filled(length());
        const int bits = set_.multisets.digitBits();
        for (int place = length() - 1; place >= 0; --place, number >>= bits) {
            code.set(place, set_.original[static_cast<std::size_t>(number) & ((1U << bits) - 1)]);
        }
        return code;
    }

private:
    static constexpr int kLanes = LaneBlock::kLanes;
    static constexpr std::uint32_t kClassKey =
        64;  // a class is known by its size times this, plus its present
    static constexpr std::uint32_t kAboveAllKeys = (kMaxListedCodes + 1) * kClassKey;

    [[nodiscard]] HWY_INLINE int length() const { return kLength > 0 ? kLength : set_.length; }
    [[nodiscard]] Rank bound() const { return (2 * least_) + (mayWin_ ? 0 : 1); }

    /// What an arrangement from this one on must cost less than.
    [[nodiscard]] HWY_INLINE Cost limitFrom(std::uint64_t number) const {
        const bool tieWins = number < leader_.number || (anyTie_ && found_ > leader_.rank);
        return (leader_.rank + (tieWins ? 1 : 0) + (mayWin_ ? 1 : 0)) / 2;
    }

    // With all symbols present, no secret gives just one cow, and one may be the guess itself.
    [[nodiscard]] HWY_INLINE int weightNeeded() const {
        const BullsScreen& screen = *set_.screen;
        std::size_t others = set_.size;
        Cost least = 0;
        for (int present = 1; present <= length(); ++present) {
            const std::size_t members = classes_[present] / kClassKey;
            others -= members;
            least += present < length() ? screen.pricedLeastOf(present, members)
                                        : screen.pricedLeastOf(present - 2, members - (mayWin_ ? 1 : 0));
        }
        return screen.weightNeeded(least + screen.pricedLeastOf(0, others), limit_);
    }

    [[nodiscard]] HWY_INLINE std::uint64_t numberOf(const Arrangements& some, int lane) const {
        std::uint64_t number = 0;
        for (int place = 0; place < length(); ++place) {
            number = (number << set_.multisets.digitBits()) | multiset_->symbols[some.row(place)[lane]];
        }
        return number;
    }

    /// The next class by size, or 0 if the rest cost the same for all arrangements.
    [[nodiscard]] HWY_INLINE std::uint32_t classAfter(std::uint32_t last) const {
        std::uint32_t next = 0U - last;  // the lower keys wrap round to the top, which spares a branch
        for (int present = 1; present <= length(); ++present) {
            next = std::max(next, classes_[present] - last);
        }
        return next + last >= kClassKey + length() ? next + last : 0;
    }

    /// For the members of a class in some words: how many give each guess 0, 1, ... bulls.
    HWY_INLINE void countBulls(const Guesses<kLength>& guesses, int present, std::size_t firstWord,
                               std::size_t endWord, Histogram<kLength>& sizes) const {
        for (std::size_t word = firstWord; word < endWord; ++word) {
            const std::uint32_t* const secrets = &set_.symbols[word * kLanes * length()];
            for (const std::size_t member : members_[(word * (length() + 1)) + present]) {
                sizes.add(guesses.bullsFrom(secrets, member));
            }
        }
        sizes.flush();
    }

    /// Only the guesses whose rounded cost is low enough get an exact one.
    HWY_INLINE void scanSmall(const Arrangements& some) {
        const PartCost& cost = set_.cost;
        rounded_.lowerLimit((leader_.rank / 2) + 1);
        const Guesses<kLength> guesses(set_, *multiset_, some);
        std::array<LaneBlock, kRoom<kLength> * kRoom<kLength>> parts;
        int partCount = 0;
        Bytes wins = splatBytes(0);
        Bytes largest = splatBytes(0);
        RoundedCosts::Sum sum;
        Cost rest = least_;  // the least of the classes that are not counted yet
        const auto passing = [&]() HWY_ATTR {
            const int most = rounded_.largest() - (cost.of(rounded_.largest()) >= limit_ ? 1 : 0);
            const SmallSet lanes = guesses.legal - lanesWhere(ByteTag(), hn::Gt(largest, splatBytes(most)));
            return cost.sums() ? lanes & lanesWhere(ByteTag(), rounded_.mayBeBelow(sum, limit_ - rest))
                               : lanes;
        };
        for (std::uint32_t key = classAfter(kAboveAllKeys); key != 0; key = classAfter(key)) {
            const auto present = static_cast<int>(key % kClassKey);
            Histogram<kLength> sizes(length());
            countBulls(guesses, present, 0, words_, sizes);
            for (int bulls = 0; bulls < length(); ++bulls) {
                largest = hn::Max(largest, sizes[bulls]);
                storeBytes(sizes[bulls], parts[partCount++].lanes.data());
            }
            wins = hn::Or(wins, sizes[length()]);
            if (cost.sums()) {
                rest -= set_.leastOf(present, key / kClassKey);
                rounded_.add(sum, length(), static_cast<int>(key / kClassKey),
                             [&](int bulls) HWY_ATTR { return sizes[bulls]; });
            }
            if (passing().empty()) {
                return;
            }
        }
        const SmallSet probes = lanesWhere(ByteTag(), hn::Eq(wins, splatBytes(0)));
        for (SmallSet hopeful = passing(); !hopeful.empty() && least_ < limit_;) {
            const int lane = hopeful.lowest();
            Cost exact = rest;
            for (int part = 0; part < partCount; ++part) {
                exact = cost.combine(exact, cost.of(parts[part].lanes[lane]));
            }
            hopeful.erase(lane);
            if (exact < limit_) {
                offer(exact, probes.contains(lane), numberOf(some, lane));
                hopeful = least_ < limit_ ? hopeful & passing() : SmallSet();
            }
        }
    }

    /// The sizes outgrow a byte, so each guess that is still hopeful gets its exact cost.
    HWY_NOINLINE void scanLarge(const Arrangements& some) {
        throwIfStopped(stop_);
        const PartCost& cost = set_.cost;
        const Guesses<kLength> guesses(set_, *multiset_, some);
        SmallSet hopeful = guesses.legal;
        SmallSet candidates;
        std::array<Cost, lanesPerVector()> exact{};
        Cost rest = least_;
        for (std::uint32_t key = classAfter(kAboveAllKeys); key != 0 && !hopeful.empty();
             key = classAfter(key)) {
            const auto present = static_cast<int>(key % kClassKey);
            std::array<std::array<std::uint32_t, lanesPerVector()>, kRoom<kLength> + 1> totals{};
            constexpr std::size_t kWordsAtOnce = RenamedSet::kMostSmall / kLanes;
            for (std::size_t word = 0; word < words_; word += kWordsAtOnce) {
                Histogram<kLength> sizes(length());
                countBulls(guesses, present, word, std::min(word + kWordsAtOnce, words_), sizes);
                for (int bulls = 0; bulls <= length(); ++bulls) {
                    LaneBlock row;
                    storeBytes(sizes[bulls], row.lanes.data());
                    for (int lane = 0; lane < lanesPerVector(); ++lane) {
                        totals[bulls][lane] += row.lanes[lane];
                    }
                }
            }
            rest -= cost.sums() ? set_.leastOf(present, key / kClassKey) : 0;
            for (const int lane : std::exchange(hopeful, {})) {
                for (int bulls = 0; bulls < length(); ++bulls) {
                    exact[lane] = cost.combine(exact[lane], cost.of(totals[bulls][lane]));
                }
                candidates.insertIf(totals[length()][lane] > 0, lane);
                hopeful.insertIf(cost.combine(exact[lane], rest) < limit_, lane);
            }
        }
        for (const int lane : hopeful) {
            offer(cost.combine(exact[lane], rest), !candidates.contains(lane), numberOf(some, lane));
        }
    }

    HWY_INLINE void offer(Cost cost, bool isProbe, std::uint64_t number) {
        const Entry entry{.rank = (2 * cost) + (isProbe ? 1 : 0), .number = number};
        leader_ = std::min(leader_, entry);
        found_ = std::min(found_, entry.rank);
        limit_ = limitFrom(entry.number);
    }

    const RenamedSet& set_;
    const std::stop_token& stop_;
    std::size_t words_;

    // The multiset.
    const Multiset* multiset_ = nullptr;
    std::vector<SmallSet> members_;  // for each 64 candidates, those in each class
    std::array<std::uint32_t, kRoom<kLength> + 1> classes_{};
    Cost least_ = 0;
    bool mayWin_ = false;

    Entry leader_;
    bool anyTie_ = false;
    Rank found_ = kAnyCost;
    Cost limit_ = kAnyCost;
    RoundedCosts rounded_;
    std::array<LaneBlock, kRoom<kLength>> gathered_{};
};

}  // namespace bullcow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
