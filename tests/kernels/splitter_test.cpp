#include "bullcow/kernels/splitter.h"

#include <map>
#include <numeric>

#include "support/games.h"

namespace bullcow::test {
namespace {

TEST(Splitter, SortsByTheScoresOfTheRulesAtAnyLength) {
    Random random(1);
    for (int length = 1; length <= kMaxLength; ++length) {
        const Rules rules(length, Alphabet(2 + random.below(kMaxSymbols - 1)),
                          {.bullsOnly = length % 5 == 0});
        Splitter splitter(rules);
        for (const int size : {200, 1, 7}) {
            std::vector<Code> secrets(size);
            std::ranges::generate(secrets, [&] { return rules.secrets().draw(random); });
            const Code guess = secrets.back();
            std::vector<int> ids(size);
            std::iota(ids.begin(), ids.end(), 0);
            std::map<Score, std::vector<int>> expected;
            for (const int id : ids) {
                expected[rules.score(secrets[id], guess)].push_back(id);
            }
            for (const bool inPlace : {false, true}) {
                splitter.count(GuessScorer(rules, guess), size,
                               [&](std::size_t index) { return secrets[index]; });
                std::vector<int> sorted = ids;
                inPlace ? splitter.sortInPlace<int>(sorted, [] {})
                        : splitter.sortInto<int>(ids, sorted.data());
                std::map<Score, std::vector<int>> found;
                for (const auto& [score, first, members] : splitter.parts()) {
                    std::vector<int>& part =
                        found[score] = {sorted.begin() + first, sorted.begin() + first + members};
                    std::sort(part.begin(), inPlace ? part.end() : part.begin());
                }
                EXPECT_EQ(found, expected);
                EXPECT_TRUE(std::ranges::is_sorted(splitter.parts(), {}, &Splitter::Part::score));
            }
        }
    }
}

}  // namespace
}  // namespace bullcow::test
