#include "bullcow/kernels/partition.h"

#include <map>
#include <numeric>
#include <set>

#include "bullcow/kernels/peers.h"
#include "support/games.h"

namespace bullcow::test {
namespace {

/// Random secrets and guesses of a game, with some secrets among the guesses.
struct Case {
    Case(const Rules& game, int secretCount, int guessCount, Random& random)
        : rules(game), index(game), guesses(game.guesses()) {
        for (int tries = 0; tries < secretCount; ++tries) {
            secrets.push_back(rules.secrets().draw(random));
        }
        // Near misses reach the highest scores, which chance never does in a long code.
        for (int place = 1; place < rules.length(); ++place) {
            Code near = secrets.back();
            near.set(place, secrets.back()[place - 1]);
            near.set(place - 1, secrets.back()[place]);
            secrets.push_back(rules.secrets().contains(near) ? near : secrets.back());
        }
        std::ranges::sort(secrets);
        secrets.erase(std::unique(secrets.begin(), secrets.end()), secrets.end());
        ids.resize(secrets.size());
        std::iota(ids.begin(), ids.end(), 0);
        while (guesses.size() < guessCount) {
            guesses.add(random.below(3) == 0 ? secrets[random.below(static_cast<int>(secrets.size()))]
                                             : rules.guesses().draw(random));
        }
    }

    /// By score index, the win included.
    [[nodiscard]] std::vector<std::uint32_t> plainSizes(int guess) const {
        std::vector<std::uint32_t> sizes(index.win() + 1);
        for (const Code& secret : secrets) {
            ++sizes.at(index.of({countBulls(secret, guesses[guess]), countCows(secret, guesses[guess])}));
        }
        return sizes;
    }

    Rules rules;
    ScoreIndex index;
    std::vector<Code> secrets;
    std::vector<std::uint32_t> ids;
    GuessTable guesses;
};

PartCost cubes(std::size_t largest, PartCost::Combine combine) {
    std::vector<Cost> costs(largest + 1);
    for (Cost size = 0; size < std::ssize(costs); ++size) {
        costs[size] = size * size * size;
    }
    return PartCost(costs, combine);
}

void expectKernelsAgree(const Case& given, PartCost::Combine combine,
                        const GroupedGuesses* groups = nullptr) {
    SCOPED_TRACE(describe(given.rules));
    const PartCost cost = cubes(given.secrets.size(), combine);
    std::vector<std::vector<std::uint32_t>> sizes;
    std::vector<Cost> costs;
    std::array<int, 2> widest{};  // without and with the worth of a win
    for (int guess = 0; guess < given.guesses.size(); ++guess) {
        const auto& all = sizes.emplace_back(given.plainSizes(guess));
        const auto losing = std::span(all).first(given.index.losing());
        ASSERT_EQ(std::reduce(losing.begin(), losing.end()) + all.back(), given.secrets.size());
        costs.push_back(std::accumulate(losing.begin(), losing.end(), Cost{0}, [&](Cost sum, auto size) {
            return cost.combine(sum, cost.of(size));
        }));
        const int parts = static_cast<int>(std::ssize(losing) - std::ranges::count(losing, 0));
        widest = {std::max(widest[0], parts),
                  std::max(widest[1], parts + (2 * static_cast<int>(all.back())))};
    }
    std::vector<Cost> ascending = costs;
    std::ranges::sort(ascending);

    const auto check = [&](const ScoreTable& table) {
        for (const Cost limit : {kAnyCost, ascending[ascending.size() / 2], ascending[0] + 1, ascending[0]}) {
            long visited = 0;
            scanSplits(table, given.ids, cost, limit, [&](const Split& split) {
                ++visited;
                EXPECT_EQ(split.cost, costs.at(split.guess));
                for (int score = 0; score < given.index.losing(); ++score) {
                    EXPECT_EQ(split.sizeOf(score), sizes[split.guess][score]);
                }
                return limit;
            });
            EXPECT_EQ(visited, std::ranges::count_if(costs, [&](Cost one) { return one < limit; }));
        }
        EXPECT_EQ(widestSplit(table, given.ids, 0, given.index.losing()), widest[0]);
        EXPECT_EQ(widestSplit(table, given.ids, 2, given.index.losing() + 2), widest[1]);
    };
    onEveryTarget([&] {
        ScoreTable table(given.index, given.secrets, given.guesses);
        check(table);
        if (given.index.fitsInLane()) {
            groups != nullptr ? table.storePresent(*groups) : table.store();
            check(table);
        }
    });
}

TEST(Partition, AgreesWithTheDefinitionUnderEveryRule) {
    Random random(1);
    for (int round = 0; round < 3 * kVariants; ++round) {
        const int secrets = std::array{6, 70, 600}[round / kVariants];
        expectKernelsAgree(
            Case(randomRules(round % kVariants, 20'000, random), secrets, 1 + random.below(140), random),
            round % 3 == 0 ? PartCost::Combine::Largest : PartCost::Combine::Sum);
    }
}

TEST(Partition, SkipsNoGuessByItsMultiset) {
    Random random(4);
    for (const Rules& rules :
         {Rules(3, Alphabet(9)), Rules(4, Alphabet(6), {.noLeadingZero = true}), Rules(5, Alphabet(4)),
          Rules(6, Alphabet(3)), Rules(7, Alphabet(2)), Rules(4, Alphabet(7), {.distinct = true})}) {
        GuessTable ascending(rules.guesses());
        rules.guesses().forEach([&](const Code& guess) { ascending.add(guess); });
        const GroupedGuesses groups(rules.guesses(), ascending, true);
        ASSERT_TRUE(groups.isGrouped());
        for (int index = 0; index < ascending.size(); ++index) {
            EXPECT_EQ(groups.table()[index], ascending[groups.rankOf(index)]);
            EXPECT_EQ(groups.indexOf(groups.table()[index]), index);
        }
        for (const int secrets : {1, 8, 40, 400}) {
            Case given(rules, secrets, 0, random);
            given.guesses = groups.table();
            expectKernelsAgree(given, PartCost::Combine::Sum, &groups);
        }
    }
}

void expectPeersAgree(const Case& given) {
    SCOPED_TRACE(describe(given.rules));
    const Peers peers(ScoreTable(given.index, given.secrets, given.guesses), given.ids);
    for (int guess = 0; guess < given.guesses.size(); ++guess) {
        Peers::Column column(&peers);
        peers.score(given.guesses[guess], column);
        const std::vector<std::uint32_t> sizes = given.plainSizes(guess);
        EXPECT_TRUE(std::equal(sizes.begin(), sizes.end(), column.sizes.begin()));
        std::map<int, std::vector<Code>> parts;
        for (std::size_t id = 0; id < given.secrets.size(); ++id) {
            const int score = given.index.of(given.rules.score(given.secrets[id], given.guesses[guess]));
            EXPECT_EQ(column.scores[id / LaneBlock::kLanes].lanes[id % LaneBlock::kLanes], score);
            parts[score].push_back(given.secrets[id]);
        }
        for (const auto& [score, part] : peers.areCompared() ? parts : decltype(parts)()) {
            std::size_t mostScores = 0;
            for (const Code& member : part) {
                std::set<Score> scores;
                for (const Code& secret : part) {
                    scores.insert(given.rules.score(secret, member));
                }
                mostScores = std::max(mostScores, scores.size());
            }
            EXPECT_EQ(peers.widestMember(column, score, 0), mostScores - 1);
        }
    }
}

TEST(Peers, AgreeWithTheDefinitionUnderEveryRuleAndLength) {
    Random random(5);
    std::vector<Case> cases;
    for (int round = 0; round < kVariants; ++round) {
        cases.emplace_back(randomRules(round, 20'000, random), std::array{5, 100, 400}[round % 3], 2, random);
    }
    for (int length = 1; length < 16; ++length) {
        cases.emplace_back(Rules(length, Alphabet(4)), 70, 2, random);
    }
    cases.emplace_back(Rules(32, Alphabet(2), {.bullsOnly = true}), 40, 2, random);
    onEveryTarget([&] { std::ranges::for_each(cases, expectPeersAgree); });
}

TEST(Partition, AgreesWhereScoresOutgrowAByte) {
    Random random(2);
    for (const int length : {8, 15, 16, 22, 32}) {
        for (const Rules& rules : {Rules(length, Alphabet(3)), Rules(length, Alphabet(36)),
                                   Rules(length, Alphabet(length + 2), {.distinct = true}),
                                   Rules(length, Alphabet(length), {.distinct = true}),
                                   Rules(length, Alphabet(2), {.bullsOnly = true})}) {
            expectKernelsAgree(Case(rules, length == 16 ? 270 : 10, 70, random), PartCost::Combine::Sum);
        }
    }
}

}  // namespace
}  // namespace bullcow::test
