#include "bullcow/candidates/candidates.h"

#include <set>

#include "support/games.h"

namespace bullcow::test {
namespace {

std::vector<Code> listAll(const Monitors& monitors, const Domain& domain) {
    std::vector<Code> codes;
    Budget budget;
    EXPECT_TRUE(forEachCandidate(monitors, domain, budget, [&](const Code& code) {
        codes.push_back(code);
        return true;
    }));
    std::ranges::sort(codes);
    return codes;
}

/// Some clues are neighbours of the one before, some are partial or facts, and now and then one is false.
std::vector<Clue> trickyClues(const Rules& rules, Random& random) {
    const Code secret = rules.secrets().draw(random);
    std::vector<Clue> clues = cluesAbout(rules, secret, random.below(8) == 0 ? 30 : random.below(5), random);
    for (std::size_t index = 1; index < clues.size(); index += 2) {
        Code guess = clues[index - 1].guess;
        const int place = random.below(rules.length());
        const int other = random.below(rules.length());
        guess.set(other, clues[index - 1].guess[place]);
        guess.set(place, place == other ? random.below(rules.symbolCount()) : clues[index - 1].guess[other]);
        clues[index] = {.guess = guess, .score = rules.score(secret, guess)};
    }
    if (!clues.empty() && random.below(3) == 0) {
        clues.back().score = rules.score(anyCode(rules, random), clues.back().guess);
    }
    if (random.below(2) == 0) {
        clues.resize(clues.size() / 3);
        for (int more = 1 + random.below(5); more > 0; --more) {
            clues.push_back(
                anyClueAbout(rules, random.below(10) == 0 ? anyCode(rules, random) : secret, random));
        }
    }
    return clues;
}

TEST(Candidates, AgreeWithAPlainFilterUnderEveryRule) {
    Random random(1);
    for (int round = 0; round < 45 * kVariants; ++round) {
        const Rules plain = randomRules(round % kVariants, 1500, random);
        const Rules rules = random.below(6) == 0 ? withRandomWords(plain, 100, random) : plain;
        const std::vector<Clue> clues = trickyClues(rules, random);
        SCOPED_TRACE(describe(rules, clues));
        const Monitors monitors(rules, clues);
        Domain domain(monitors);
        if (random.below(2) == 0) {
            domain.symbolsAt[random.below(rules.length())].erase(random.below(rules.symbolCount()));
            domain.fewestCopies[random.below(rules.symbolCount())] = 1;
            domain.mostCopies[random.below(rules.symbolCount())] = static_cast<std::int8_t>(random.below(2));
        }
        std::vector<Code> expected = plainCandidates(rules, clues);
        std::erase_if(expected, [&](const Code& code) { return !domain.contains(code); });

        std::set<std::optional<Code>> foundOnTargets;
        onEveryTarget([&] {
            EXPECT_EQ(listAll(monitors, domain), expected);
            const std::optional<Domain> narrowed = narrow(monitors, domain);
            EXPECT_EQ(narrowed ? listAll(monitors, *narrowed) : std::vector<Code>(), expected);

            Random draws(round);
            Budget budget;
            const auto [code, settled] = findCandidate(monitors, domain, draws, budget);
            EXPECT_TRUE(settled);
            EXPECT_TRUE(code ? std::ranges::binary_search(expected, *code) : expected.empty());
            foundOnTargets.insert(code);

            Budget sampling(2000);
            EXPECT_TRUE(
                std::ranges::includes(expected, sampleCandidates(monitors, domain, 10, draws, sampling)));
        });
        EXPECT_EQ(foundOnTargets.size(), 1);
    }
}

TEST(Candidates, ASearchThatRunsOutClaimsNothing) {
    Random random(2);
    const Rules rules(32, Alphabet(10));
    const Monitors monitors(rules, cluesAbout(rules, rules.secrets().draw(random), 40, random));
    Budget budget(1000);
    const auto [code, settled] = findCandidate(monitors, Domain(monitors), random, budget);
    EXPECT_FALSE(code);
    EXPECT_FALSE(settled);
    Budget another(1000);
    EXPECT_FALSE(forEachCandidate(monitors, Domain(monitors), another, [](const Code&) { return true; }));
}

TEST(Candidates, CluesThatCannotHoldAreRefutedQuicklyInTheLargestGame) {
    using enum Clue::Kind;
    Random random(6);
    const Rules rules(32, Alphabet(36));
    const Code guess = rules.guesses().draw(random);
    const std::vector<std::vector<Clue>> positions{
        {{Code::filled(32), {0, 1}, Cows}},
        {{guess, {0, 5}, Cows}, {guess, {1, 6}}},
        {{guess, {0, 5}, Total}, {guess, {0, 6}, Total}, Clue::fact(Without, guess)},
        {Clue::fact(With, Code::filled(20, 1)), Clue::fact(With, Code::filled(20, 2))},
        {Clue::fact(Pattern, guess), Clue::fact(Without, {guess[31]})}};
    for (const std::vector<Clue>& clues : positions) {
        const Monitors monitors(rules, clues);
        Budget budget(200'000);
        const auto [code, settled] = findCandidate(monitors, Domain(monitors), random, budget);
        EXPECT_TRUE(settled && !code) << describe(rules, clues);
    }
}

TEST(Candidates, AStopEndsTheSearch) {
    const std::stop_source source;
    source.request_stop();
    Budget budget(Budget::kUnlimited, source.get_token());
    Random random(3);
    const Monitors monitors{Rules()};
    EXPECT_THROW((void)findCandidate(monitors, Domain(monitors), random, budget), Stopped);
}

TEST(Sample, IsNearlyUniform) {
    Random random(4);
    using enum Clue::Kind;
    const Rules repeats(6, Alphabet(7));
    const Rules bullsOnly(7, Alphabet(5), {.bullsOnly = true});
    const std::vector<std::pair<Rules, std::vector<Clue>>> positions{
        {repeats, {{codeOf("001234"), {1, 2}}}},
        {repeats, {{codeOf("001234"), {0, 2}, Cows}, Clue::fact(Without, {6})}},
        {Rules(6, Alphabet(9), {.distinct = true}), {{codeOf("012345"), {1, 3}}}},
        {bullsOnly, {{codeOf("0012344"), {2, 0}}}},
        {bullsOnly, {Clue::fact(With, {1, 1}), Clue::fact(With, {2, 3})}},
        {withRandomWords(repeats, 20'000, random), {{codeOf("001234"), {0, 3}, Total}}}};
    for (const auto& [rules, clues] : positions) {
        const Monitors monitors(rules, clues);
        const std::vector<Code> all = plainCandidates(rules, clues);
        Budget budget;
        const std::vector<Code> sample = sampleCandidates(monitors, Domain(monitors), 2000, random, budget);
        const auto shareWith = [](const std::vector<Code>& codes, int place, int symbol) {
            return static_cast<double>(
                       std::ranges::count(codes, symbol, [&](const Code& code) { return code[place]; })) /
                   static_cast<double>(codes.size());
        };
        for (int place = 0; place < rules.length(); ++place) {
            for (int symbol = 0; symbol < rules.symbolCount(); ++symbol) {
                EXPECT_NEAR(shareWith(sample, place, symbol), shareWith(all, place, symbol), 0.05)
                    << describe(rules, clues);
            }
        }
    }
}

// With no search at all, so that this is the guarantee and not luck. The secret is planted: no
// deduction may exclude it.
TEST(Probes, AloneFindAnySecretUnderEveryRule) {
    Random random(5);
    for (int round = 0; round < 4 * kVariants; ++round) {
        const auto [length, symbols] = std::array{std::pair(9, 9), std::pair(8, 12), std::pair(3, 3),
                                                  std::pair(12, 13)}[round / kVariants];
        const Variant variant = variantNumber(round % kVariants);
        const Rules rules(length, Alphabet(!variant.distinct && length == 12 ? 2 : symbols), variant);
        const Code secret = rules.secrets().draw(random);
        Monitors monitors(rules, cluesAbout(rules, secret, random.below(3), random));
        for (int more = random.below(4); more > 0; --more) {
            monitors.add(anyClueAbout(rules, secret, random));
        }
        while (true) {
            const std::optional<Domain> domain = narrow(monitors, Domain(monitors));
            ASSERT_TRUE(domain && domain->contains(secret)) << describe(rules, monitors.clues());
            if (std::ranges::all_of(domain->symbolsAt, [](SymbolSet left) { return left.size() <= 1; })) {
                break;
            }
            const Code probe = chooseProbe(monitors, *domain, random);
            ASSERT_TRUE(rules.guesses().contains(probe));
            ASSERT_LT(std::ssize(monitors.clues()), 5 + (length * symbols))
                << describe(rules, monitors.clues());
            monitors.add({.guess = probe, .score = rules.score(secret, probe)});
        }
    }
}

}  // namespace
}  // namespace bullcow::test
