#include "bullcow/game/tally.h"

#include <cassert>
#include <cmath>
#include <numeric>

namespace bullcow {

void Tally::add(int guesses, std::uint64_t games) {
    assert(guesses >= 1);
    if (guesses > worst()) {
        histogram_.resize(guesses);
    }
    histogram_[guesses - 1] += games;
}

void Tally::add(const Tally& other) {
    for (int guesses = 1; guesses <= other.worst(); ++guesses) {
        add(guesses, other.histogram_[guesses - 1]);
    }
}

std::uint64_t Tally::games() const { return std::reduce(histogram_.begin(), histogram_.end()); }

std::uint64_t Tally::total() const {
    std::uint64_t sum = 0;
    for (int guesses = 1; guesses <= worst(); ++guesses) {
        sum += histogram_[guesses - 1] * guesses;
    }
    return sum;
}

double Tally::average() const {
    return histogram_.empty() ? 0 : static_cast<double>(total()) / static_cast<double>(games());
}

double Tally::deviation() const {
    if (games() < 2) {
        return 0;
    }
    const double mean = average();
    double squares = 0;
    for (int guesses = 1; guesses <= worst(); ++guesses) {
        squares += static_cast<double>(histogram_[guesses - 1]) * (guesses - mean) * (guesses - mean);
    }
    return std::sqrt(squares / static_cast<double>(games() - 1));
}

}  // namespace bullcow
