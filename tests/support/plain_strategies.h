#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>
#include <vector>

#include "bullcow/game/rules.h"
#include "bullcow/heuristics/measures.h"

// The strategies as their definitions read, with no pruning and no vectors.

namespace bullcow::test {

inline std::map<Score, std::vector<Code>> plainParts(const Rules& rules, const std::vector<Code>& candidates,
                                                     const Code& guess) {
    std::map<Score, std::vector<Code>> parts;
    for (const Code& secret : candidates) {
        parts[rules.score(secret, guess)].push_back(secret);
    }
    return parts;
}

/// Smaller is better.
inline double plainCost(Measure measure, const Rules& rules, const std::vector<Code>& candidates,
                        const Code& guess) {
    std::vector<int> sizes(static_cast<std::size_t>(rules.length() + 1) * (rules.length() + 1));
    for (const Code& secret : candidates) {
        const auto [bulls, cows] = rules.score(secret, guess);
        ++sizes[(bulls * (rules.length() + 1)) + cows];
    }
    std::erase(sizes, 0);
    double cost = 0;
    for (const double size : sizes) {
        cost = measure == Measure::LargestPart    ? std::max(cost, size)
               : measure == Measure::MostParts    ? cost - 1
               : measure == Measure::ExpectedSize ? cost + (size * size)
                                                  : cost + (size * std::log2(size));
    }
    return cost;
}

inline Code plainOneStep(Measure measure, const Rules& rules, const std::vector<Code>& candidates,
                         bool consistent) {
    std::vector<Code> guesses = candidates;
    if (!consistent && candidates.size() > 2) {
        rules.guesses().forEach([&](const Code& guess) { guesses.push_back(guess); });
    }
    Code best;
    double least = INFINITY;
    for (const Code& guess : guesses) {
        if (const double cost = plainCost(measure, rules, candidates, guess); cost < least - 1e-7) {
            best = guess;
            least = cost;
        }
    }
    return best;
}

/// The least total by trying every guess in every position. A position is a bit for each candidate.
class PlainOptimum {
public:
    static constexpr long kNone = 1'000'000;

    PlainOptimum(const Rules& rules, const std::vector<Code>& candidates, bool consistent)
        : all_(SmallSet::below(static_cast<int>(candidates.size()))),
          consistent_(consistent),
          totals_(candidates.size() + 1) {
        EXPECT_LT(candidates.size(), 64);
        rules.guesses().forEach([&](const Code& guess) {
            std::map<Score, SmallSet> parts;
            for (int index = 0; const Code& secret : candidates) {
                parts[rules.score(secret, guess)].insert(index++);
            }
            Guess& added = guesses_.emplace_back();
            for (const auto& [score, part] : parts) {
                (score == rules.winningScore() ? added.won : added.lost.emplace_back()) = part;
            }
        });
    }

    long total(int guessesLeft) { return total(all_, guessesLeft); }

private:
    struct Guess {
        SmallSet won;
        std::vector<SmallSet> lost;
    };

    long total(SmallSet position, int guessesLeft) {
        if (position.empty()) {
            return 0;
        }
        guessesLeft = std::min(guessesLeft, position.size());
        const auto [entry, isNew] = totals_[guessesLeft].try_emplace(position.bits(), kNone);
        long& best = entry->second;
        for (auto guess = guesses_.begin(); isNew && guessesLeft > 0 && guess != guesses_.end(); ++guess) {
            long sum = consistent_ && (position & guess->won).empty() ? kNone : position.size();
            for (const SmallSet part : guess->lost) {
                sum += (position - part).empty() ? kNone : total(position & part, guessesLeft - 1);
            }
            best = std::min(best, sum);
        }
        return best;
    }

    SmallSet all_;
    bool consistent_;
    std::vector<Guess> guesses_;
    std::vector<std::unordered_map<std::uint64_t, long>> totals_;  // by the guesses left
};

}  // namespace bullcow::test
