#include "bullcow/search/fingerprint.h"

#include <numeric>

#include "support/games.h"

namespace bullcow::test {
namespace {

Fingerprint relabelled(const Rules& rules, const std::vector<Code>& secrets) {
    std::vector<std::uint32_t> ids(secrets.size());
    std::iota(ids.begin(), ids.end(), 0);
    return (rules.variant().bullsOnly ? fingerprintByPlaces : relabelledFingerprint)(rules.guesses(), secrets,
                                                                                     ids);
}

/// The set under each order of three places and each naming of the symbols that the rules allow.
std::vector<std::vector<Code>> imagesOf(const Rules& rules, const std::vector<Code>& secrets) {
    std::vector<std::vector<Code>> images;
    std::array from{0, 1, 2};
    std::vector<int> first(rules.symbolCount());
    std::iota(first.begin(), first.end(), 0);
    std::vector names(rules.variant().bullsOnly ? 3 : 1, first);  // for each place, or one for all
    const auto step = [](auto& order) { return std::ranges::next_permutation(order).found; };
    const std::optional<Symbol> zero = rules.guesses().barredFirst;
    do {
        if (zero && (from[0] != 0 || names[0][*zero] != *zero)) {
            continue;
        }
        for (std::vector<Code>& image = images.emplace_back(secrets); Code & code : image) {
            const Code old = code;
            for (int place = 0; place < old.length(); ++place) {
                code.set(place, names[place % names.size()][old[from[place]]]);
            }
        }
    } while (step(from) || std::ranges::any_of(names, step));
    return images;
}

void expectStableImages(const Alphabet& alphabet, bool bullsOnly) {
    constexpr int kSets = 40;
    Random random(1);
    int stable = 0;
    for (int round = 0; round < kSets; ++round) {
        const Rules rules(3, alphabet, {.noLeadingZero = round % 2 == 0, .bullsOnly = bullsOnly});
        std::vector<Code> secrets = rules.secrets().list();
        std::erase_if(secrets, [&](const Code&) { return random.below(3) > 0; });
        const Fingerprint found = relabelled(rules, secrets);
        const std::vector<std::vector<Code>> images = imagesOf(rules, secrets);
        EXPECT_TRUE(std::ranges::any_of(images, [&](const std::vector<Code>& image) {
            Fingerprint sum;
            std::ranges::for_each(image, [&](const Code& code) { sum += fingerprintOf(code); });
            return sum == found;
        }));
        stable += static_cast<int>(std::ranges::all_of(
            images, [&](const auto& image) { return relabelled(rules, image) == found; }));
    }
    EXPECT_GT(stable, kSets * 3 / 4);
}

TEST(Fingerprint, StandsForOneImageOfTheSetAndNearlyAlwaysTheSame) {
    expectStableImages(Alphabet({"1", "2", "0", "3"}), false);
}

TEST(Fingerprint, RenamesEachPlaceSeparatelyWithBullsOnly) {
    expectStableImages(Alphabet({"1", "0", "2"}), true);
}

}  // namespace
}  // namespace bullcow::test
