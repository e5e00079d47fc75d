#include "bullcow/heuristics/sample_split.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>
#include <vector>

#include "bullcow/game/errors.h"
#include "bullcow/heuristics/measures.h"
#include "bullcow/kernels/partition.h"

namespace bullcow {
namespace {

// The constants in this file trade guesses for the time of a move. The benchmark `moves` shows both.

/// The best few guesses seen so far, and the scans that feed it.
class Climb {
public:
    Climb(const Rules& rules, std::span<const Code> candidates, bool complete)
        : rules_(rules),
          index_(rules),
          candidates_(candidates),
          ids_(candidates.size()),
          cost_(costOf(Measure::Entropy, candidates.size())),
          worthOfWin_(complete ? cost_.of(2) : 0) {
        std::iota(ids_.begin(), ids_.end(), 0);
    }

    [[nodiscard]] const Code& best() const { return leaders_.begin()->second; }

    void consider(const GuessTable& guesses) {
        const auto limit = [&] {
            return leaders_.size() < kLeaders ? kAnyCost : leaders_.rbegin()->first + worthOfWin_;
        };
        scanSplits(ScoreTable(index_, candidates_, guesses), ids_, cost_, limit(), [&](const Split& split) {
            std::size_t losers = 0;
            for (int score = 0; score < index_.losing(); ++score) {
                losers += split.sizeOf(score);
            }
            leaders_.emplace(split.cost - (losers < ids_.size() ? worthOfWin_ : 0), guesses[split.guess]);
            if (leaders_.size() > kLeaders) {
                leaders_.erase(std::prev(leaders_.end()));
            }
            return limit();
        });
    }

    /// The legal neighbours of the best few leaders that have not had their turn. Empty when all have.
    GuessTable nextNeighbours() {
        constexpr int kWorthAScan = 300;
        GuessTable neighbours(rules_.guesses());
        for (const auto& [cost, leader] : leaders_) {
            if (neighbours.size() < kWorthAScan && expanded_.insert(leader).second) {
                addNeighbours(leader, neighbours);
            }
        }
        return neighbours;
    }

private:
    void addNeighbours(const Code& code, GuessTable& neighbours) const {
        const SymbolSet barred = rules_.guesses().distinct ? symbolsOf(code) : SymbolSet();
        const auto add = [&](const Code& neighbour) {
            if (neighbour != code && neighbour[0] != rules_.guesses().barredFirst) {
                neighbours.add(neighbour);
            }
        };
        for (int place = 0; place < code.length(); ++place) {
            for (const int symbol : SymbolSet::below(rules_.symbolCount()) - barred) {
                Code changed = code;
                changed.set(place, symbol);
                add(changed);
            }
            for (int other = 0; other < place; ++other) {
                Code swapped = code;
                swapped.set(place, code[other]);
                swapped.set(other, code[place]);
                add(swapped);
            }
        }
    }

    static constexpr std::size_t kLeaders = 64;

    const Rules& rules_;
    ScoreIndex index_;
    std::span<const Code> candidates_;
    std::vector<std::uint32_t> ids_;
    PartCost cost_;
    Cost worthOfWin_;  // saves a guess for one secret, as splitting a pair does
    std::set<std::pair<Cost, Code>> leaders_;
    std::set<Code> expanded_;
};

// A word has few neighbours that are words, so words from the whole list take their place.
void addWords(const CodeSpace& words, int most, Random& random, GuessTable& guesses) {
    if (words.size() <= most) {
        words.forEach([&](const Code& word) { guesses.add(word); });
        return;
    }
    for (int drawn = 0; drawn < most; ++drawn) {
        guesses.add(words.draw(random));
    }
}

}  // namespace

Code splitSample(const Rules& rules, std::span<const Code> candidates, bool complete, bool consistent,
                 Random& random, const std::stop_token& stop) {
    if (candidates.size() <= 2) {
        return candidates.front();
    }
    // The scores that a move may compute. Long codes take the slower path of the kernel.
    const double scores = 8e8 / rules.length() / (ScoreIndex(rules).fitsInLane() ? 1 : 4);
    constexpr double kSetUp = 200;  // for a guess, in scores
    int guessesLeft = static_cast<int>(scores / (static_cast<double>(candidates.size()) + kSetUp));

    Climb climb(rules, candidates, complete);
    const int count = static_cast<int>(candidates.size());
    const int starts = std::clamp(consistent ? guessesLeft : guessesLeft / 4, 1, count);
    GuessTable guesses(rules.guesses());
    for (int start = 0; start < starts; ++start) {
        guesses.add(candidates[starts == count ? start : random.below(count)]);
    }
    if (rules.hasWords() && !consistent) {
        addWords(rules.guesses(), guessesLeft - starts, random, guesses);
    }
    while (guesses.size() > 0) {
        throwIfStopped(stop);
        climb.consider(guesses);
        guessesLeft -= guesses.blocks() * LaneBlock::kLanes;
        guesses = consistent || rules.hasWords() || guessesLeft <= 0 ? GuessTable(rules.guesses())
                                                                     : climb.nextNeighbours();
    }
    return climb.best();
}

}  // namespace bullcow
