#include "bullcow/generators/sampling_generator.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "bullcow/candidates/candidates.h"
#include "bullcow/heuristics/sample_split.h"

namespace bullcow {
namespace {

// Larger values save guesses and make each move slower. They are set to keep a move well below a
// second; the benchmarks moves/best show both.
constexpr int kSampleSize = 8000;
constexpr std::int64_t kListSteps = 1'000'000;
constexpr std::int64_t kSampleSteps = 2'000'000;
constexpr std::int64_t kFindSteps = 10'000'000;

struct Listing {
    std::vector<Code> codes;
    bool complete = false;
};

Listing listIfFew(const Monitors& monitors, const Domain& domain, const std::stop_token& stop) {
    Listing listing;
    Budget budget(kListSteps, stop);
    listing.complete = forEachCandidate(monitors, domain, budget, [&](const Code& code) {
        listing.codes.push_back(code);
        return std::ssize(listing.codes) <= kSampleSize;
    });
    std::ranges::sort(listing.codes);
    return listing;
}

}  // namespace

SamplingGenerator::SamplingGenerator(const Rules& rules, GeneratorOptions options)
    : MonitoredGenerator(rules), options_(std::move(options)) {}

std::optional<Code> SamplingGenerator::chooseGuess() {
    const std::stop_token& stop = options_.stop;
    const std::optional<Domain> domain = narrow(monitors(), Domain(monitors()), stop);
    if (!domain) {
        return std::nullopt;
    }
    Random random(options_.seed, clues().size());
    const auto split = [&](const std::vector<Code>& candidates, bool complete) {
        return splitSample(rules(), candidates, complete, options_.consistent, random, stop);
    };

    const Listing listing = listIfFew(monitors(), *domain, stop);
    if (listing.complete) {
        return listing.codes.empty() ? std::nullopt : std::optional(split(listing.codes, true));
    }

    // Only a sample that is not tiny tells more than a candidate does by itself.
    constexpr std::size_t kTelling = 30;
    Budget sampling(kSampleSteps, stop);
    const std::vector<Code> sample = sampleCandidates(monitors(), *domain, kSampleSize, random, sampling);
    if (sample.size() >= kTelling) {
        return split(sample, false);
    }
    if (const auto& found = sample.empty() ? listing.codes : sample; !found.empty()) {
        return found[random.below(static_cast<int>(found.size()))];
    }

    Budget finding(options_.consistent ? Budget::kUnlimited : kFindSteps, stop);
    const auto [candidate, settled] = findCandidate(monitors(), *domain, random, finding);
    return settled ? candidate : chooseProbe(monitors(), *domain, random);
}

}  // namespace bullcow
