#include "bullcow/listed/symmetry.h"

#include <numeric>
#include <set>

#include "bullcow/listed/listed_game.h"
#include "support/games.h"
#include "support/plain_strategies.h"

namespace bullcow::test {
namespace {

using Partition = std::map<Score, std::vector<Code>>;

Code relabelled(const Code& code, const std::vector<int>& from, const std::vector<int>& name) {
    Code image;
    for (const int place : from) {
        image.append(name[code[place]]);
    }
    return image;
}

/// The partitions that these become under every relabelling that maps the candidates onto
/// themselves, found by trying all orders of the places and of the symbols.
std::set<Partition> allImages(const Rules& rules, const std::vector<Code>& candidates,
                              const std::vector<Code>& guesses) {
    std::vector<int> from(rules.length());
    std::vector<int> name(rules.symbolCount());
    std::iota(from.begin(), from.end(), 0);
    std::iota(name.begin(), name.end(), 0);
    std::set<Code> images;
    do {
        do {
            if (std::ranges::all_of(candidates, [&](const Code& code) {
                    return std::ranges::binary_search(candidates, relabelled(code, from, name));
                })) {
                for (const Code& guess : guesses) {
                    images.insert(relabelled(guess, from, name));
                }
            }
        } while (std::ranges::next_permutation(name).found);
    } while (std::ranges::next_permutation(from).found);
    std::set<Partition> partitions;
    for (const Code& image : images) {
        partitions.insert(plainParts(rules, candidates, image));
    }
    return partitions;
}

// Equal sizes are not enough: the exact search needs parts that have equal totals.
TEST(Symmetry, EveryDroppedGuessSplitsAsARelabelledKeptOne) {
    Random random(1);
    int dropped = 0;
    for (int round = 0; round < 10 * kVariants; ++round) {
        const Rules rules(2 + random.below(3), Alphabet(4 + random.below(2)),
                          variantNumber(round % kVariants));
        const Code secret = rules.secrets().draw(random);
        std::vector<Clue> clues(1 + random.below(3));
        std::ranges::generate(clues, [&] { return anyClueAbout(rules, secret, random); });
        const ListedGame game(rules);
        const std::vector<Code> candidates = plainCandidates(rules, clues);
        const Symmetry symmetry(rules.guesses(), game.secrets(), game.candidates(clues));
        std::vector<Code> kept = rules.guesses().list();
        dropped +=
            static_cast<int>(std::erase_if(kept, [&](const Code& guess) { return !symmetry.keeps(guess); }));
        const std::set<Partition> covered = allImages(rules, candidates, kept);
        rules.guesses().forEach([&](const Code& guess) {
            EXPECT_TRUE(covered.contains(plainParts(rules, candidates, guess))) << describe(rules, clues);
        });
    }
    EXPECT_GT(dropped, 1000);
}

TEST(Symmetry, KeepsTheLowestGuessOfEveryKindOfSplit) {
    Random random(2);
    for (int round = 0; round < 6 * kVariants; ++round) {
        const Rules rules = randomRules(round % kVariants, 400, random);
        const std::vector<Clue> clues =
            cluesAbout(rules, rules.secrets().draw(random), random.below(3), random);
        const ListedGame game(rules);
        const std::vector<Code> candidates = plainCandidates(rules, clues);
        const Symmetry symmetry(rules.guesses(), game.secrets(), game.candidates(clues));
        GuessTable kept(rules.guesses());
        symmetry.addKept(kept);

        std::set<std::map<Score, std::size_t>> seen;
        int next = 0;
        rules.guesses().forEach([&](const Code& guess) {
            std::map<Score, std::size_t> sizes;
            for (const auto& [score, part] : plainParts(rules, candidates, guess)) {
                sizes[score] = part.size();
            }
            EXPECT_TRUE(!seen.insert(sizes).second || symmetry.keeps(guess)) << describe(rules, clues);
            if (symmetry.keeps(guess)) {
                EXPECT_EQ(kept[next++], guess);
            }
        });
        EXPECT_EQ(next, kept.size());
    }
}

TEST(Symmetry, LeavesOneGuessOfEachClassInTheClassicGames) {
    const auto keptAfter = [](const Rules& rules, const std::vector<Clue>& clues) {
        const ListedGame game(rules);
        GuessTable kept(rules.guesses());
        Symmetry(rules.guesses(), game.secrets(), game.candidates(clues)).addKept(kept);
        return kept.size();
    };
    const Rules moo(4, Alphabet(), {.distinct = true});
    EXPECT_EQ(keptAfter(Rules(4, Alphabet(6)), {}), 5);
    EXPECT_EQ(keptAfter(Rules(5, Alphabet(8)), {}), 7);
    EXPECT_EQ(keptAfter(moo, {}), 1);
    EXPECT_EQ(keptAfter(moo, {{codeOf("0123"), {0, 1}}}), 20);
}

}  // namespace
}  // namespace bullcow::test
