#include "bullcow/candidates/words.h"

#include <algorithm>
#include <numeric>

#include "bullcow/candidates/candidates.h"

namespace bullcow {
namespace {

bool isCandidate(const Code& word, const Monitors& monitors, const Domain& domain, Budget& budget) {
    const auto agrees = [&](const Clue& clue) {
        budget.spend(stepsToScore(word.length()));
        return monitors.rules().agrees(word, clue);
    };
    return std::ranges::all_of(monitors.clues(), agrees) && domain.contains(word);
}

}  // namespace

bool forEachWord(const Monitors& monitors, const Domain& domain, Budget& budget,
                 const std::function<bool(const Code&)>& visit) {
    return std::ranges::all_of(*monitors.rules().secrets().words, [&](const Code& word) {
        return !isCandidate(word, monitors, domain, budget) || visit(word);
    });
}

// Shuffles the list only as far as it takes to meet enough candidates.
std::vector<Code> sampleWords(const Monitors& monitors, const Domain& domain, int size, Random& random,
                              Budget& budget) {
    const std::vector<Code>& words = *monitors.rules().secrets().words;
    std::vector<int> unseen(words.size());
    std::iota(unseen.begin(), unseen.end(), 0);
    std::vector<Code> sample;
    for (; !unseen.empty() && std::ssize(sample) < size; unseen.pop_back()) {
        std::swap(unseen[random.below(static_cast<int>(unseen.size()))], unseen.back());
        if (isCandidate(words[unseen.back()], monitors, domain, budget)) {
            sample.push_back(words[unseen.back()]);
        }
    }
    std::ranges::sort(sample);
    return sample;
}

}  // namespace bullcow
