#include "bullcow/heuristics/measures.h"

#include <cmath>
#include <utility>
#include <vector>

namespace bullcow {
namespace {

// In fixed point, and summed over prime factors. Then log(ab) is log a + log b exactly, and splits
// of equal entropy tie exactly.
std::vector<Cost> logarithms(std::size_t largest) {
    constexpr double kOne = 0x1p36;
    std::vector<Cost> logs(largest + 1);
    for (std::size_t number = 2; number <= largest; ++number) {
        if (logs[number] == 0) {
            logs[number] = std::llround(std::log2(static_cast<double>(number)) * kOne);
        }
        for (std::size_t factor = 2; factor <= number && factor * number <= largest; ++factor) {
            logs[factor * number] = logs[factor] + logs[number];
        }
    }
    return logs;
}

}  // namespace

// The sums are 0 for a part of one, so that it does not matter that the winning part is free.
PartCost costOf(Measure measure, std::size_t largest) {
    std::vector<Cost> costs =
        measure == Measure::Entropy ? logarithms(largest) : std::vector<Cost>(largest + 1);
    for (Cost size = 1; size < std::ssize(costs); ++size) {
        switch (measure) {
            case Measure::LargestPart:
                costs[size] = size;
                break;
            case Measure::MostParts:
                costs[size] = size - 1;
                break;
            case Measure::ExpectedSize:
                costs[size] = size * (size - 1);
                break;
            case Measure::Entropy:
                costs[size] *= size;
                break;
        }
    }
    return PartCost(std::move(costs),
                    measure == Measure::LargestPart ? PartCost::Combine::Largest : PartCost::Combine::Sum);
}

}  // namespace bullcow
