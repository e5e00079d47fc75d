#pragma once

#include <algorithm>
#include <cmath>
#include <map>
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

/// The least total by trying every guess in every position.
class PlainOptimum {
public:
    static constexpr long kNone = 1'000'000;

    PlainOptimum(const Rules& rules, bool consistent)
        : rules_(rules), guesses_(rules.guesses().list()), consistent_(consistent) {}

    long total(const std::vector<Code>& candidates, long guessesLeft) {
        guessesLeft = std::min<long>(guessesLeft, std::ssize(candidates));
        const auto [known, isNew] = totals_.try_emplace({guessesLeft, candidates}, kNone);
        if (!isNew || guessesLeft == 0) {
            return known->second;
        }
        for (const Code& guess : consistent_ ? candidates : guesses_) {
            auto parts = plainParts(rules_, candidates, guess);
            if (parts.erase(rules_.winningScore()) == 0 && parts.size() == 1) {
                continue;
            }
            long sum = std::ssize(candidates);
            for (const auto& [score, part] : parts) {
                sum += total(part, guessesLeft - 1);
            }
            known->second = std::min(known->second, sum);
        }
        return known->second;
    }

private:
    Rules rules_;
    std::vector<Code> guesses_;
    bool consistent_;
    std::map<std::pair<long, std::vector<Code>>, long> totals_;
};

}  // namespace bullcow::test
