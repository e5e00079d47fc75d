#include "bullcow/search/fingerprint.h"

#include <numeric>

#include "support/games.h"

namespace bullcow::test {
namespace {

Fingerprint relabelled(const Rules& rules, const std::vector<Code>& secrets) {
    std::vector<std::uint32_t> ids(secrets.size());
    std::iota(ids.begin(), ids.end(), 0);
    return relabelledFingerprint(rules.guesses(), secrets, ids);
}

/// The set under each order of three places and each naming of four symbols that the rules allow.
std::vector<std::vector<Code>> imagesOf(const Rules& rules, const std::vector<Code>& secrets) {
    std::vector<std::vector<Code>> images;
    std::array from{0, 1, 2};
    std::array name{0, 1, 2, 3};
    const std::optional<Symbol> zero = rules.guesses().barredFirst;
    do {
        if (zero && (from[0] != 0 || name[*zero] != *zero)) {
            continue;
        }
        for (std::vector<Code>& image = images.emplace_back(secrets); Code & code : image) {
            const Code old = code;
            for (int place = 0; place < old.length(); ++place) {
                code.set(place, name[old[from[place]]]);
            }
        }
    } while (std::ranges::next_permutation(from).found || std::ranges::next_permutation(name).found);
    return images;
}

TEST(Fingerprint, StandsForOneImageOfTheSetAndNearlyAlwaysTheSame) {
    constexpr int kSets = 40;
    Random random(1);
    int stable = 0;
    for (int round = 0; round < kSets; ++round) {
        const Rules rules(3, Alphabet({"1", "2", "0", "3"}), {.noLeadingZero = round % 2 == 0});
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

}  // namespace
}  // namespace bullcow::test
