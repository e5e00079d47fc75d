#include <cmath>
#include <map>

#include "bullcow/game/errors.h"
#include "bullcow/generators/strategies.h"
#include "bullcow/referee/secrets.h"
#include "bullcow/referee/tournament.h"
#include "bullcow/tree/checker.h"
#include "support/games.h"

namespace bullcow::test {
namespace {

using Kind = Clue::Kind;

std::vector<Code> codesOf(const SecretList& list) {
    std::vector<Code> codes(list.ids.size());
    for (std::size_t index = 0; index < codes.size(); ++index) {
        list.lookUp(list.ids[index], codes[index]);
    }
    return codes;
}

/// Clues of any kind, or facts alone. Some are about another secret, so that they may contradict.
std::vector<Clue> randomClues(const Rules& rules, bool onlyFacts, Random& random) {
    const Code secret = rules.secrets().draw(random);
    std::vector<Clue> clues;
    for (const int count = 1 + random.below(3); std::ssize(clues) < count;) {
        const Clue clue = anyClueAbout(rules, random.below(4) == 0 ? anyCode(rules, random) : secret, random);
        if (clue.isFact() || !onlyFacts) {
            clues.push_back(clue);
        }
    }
    return clues;
}

TEST(Secrets, AreThoseOfAPlainFilter) {
    Random random(1);
    for (int round = 0; round < 20 * kVariants; ++round) {
        const Rules plain = randomRules(round % kVariants, 1500, random);
        const Rules rules = round % 5 == 0 ? withRandomWords(plain, 100, random) : plain;
        const std::vector<Clue> clues = randomClues(rules, round % 3 != 0, random);
        SCOPED_TRACE(describe(rules, clues));
        const std::vector<Code> expected = plainCandidates(rules, clues);
        std::vector<Code> all = codesOf(allSecrets(rules, clues, kMaxGames, {}));
        std::ranges::sort(all);
        EXPECT_EQ(all, expected);
        EXPECT_EQ(countSecrets(rules, clues), static_cast<double>(expected.size()));
        const std::vector<Code> sample = codesOf(sampleSecrets(rules, clues, 20, round, {}));
        EXPECT_EQ(sample.size(), expected.empty() ? 0U : 20U);
        EXPECT_TRUE(std::ranges::all_of(sample, [&](const Code& code) { return rules.fits(code, clues); }));
    }
}

TEST(Secrets, AreDrawnUniformly) {
    constexpr double kDrawsOfEach = 100;
    const Rules rules(4, Alphabet(4), {.noLeadingZero = true});
    const Clue withZero = Clue::fact(Kind::With, {0, 1});
    for (const auto& clues :
         {std::vector{withZero}, {withZero, Clue::told(Kind::Bulls, codeOf("1023"), {1, 0})}}) {
        const double secrets = countSecrets(rules, clues);
        std::map<Code, int> draws;
        for (const Code& code :
             codesOf(sampleSecrets(rules, clues, static_cast<std::size_t>(secrets * kDrawsOfEach), 1, {}))) {
            ++draws[code];
        }
        double chiSquare = 0;
        for (const auto& [code, count] : draws) {
            chiSquare += (count - kDrawsOfEach) * (count - kDrawsOfEach) / kDrawsOfEach;
        }
        EXPECT_EQ(static_cast<double>(draws.size()), secrets);
        EXPECT_LT(chiSquare, secrets + (4 * std::sqrt(2 * secrets)));
    }
}

TEST(Secrets, RareOnesOfTheLargestGameAreCountedListedAndDrawn) {
    const Rules rules(kMaxLength, Alphabet(kMaxSymbols));
    Code all;
    Code pattern = Code::filled(kMaxLength, kAnySymbol);
    for (int place = 0; place < kMaxLength; ++place) {
        all.append(place);
        pattern.set(place, place < 4 ? kAnySymbol : place);
    }
    std::vector clues{Clue::fact(Kind::With, all)};
    EXPECT_NEAR(countSecrets(rules, clues) / std::tgamma(kMaxLength + 1), 1, 1e-9);
    for (const Code& code : codesOf(sampleSecrets(rules, clues, 10, 1, {}))) {
        EXPECT_TRUE(rules.fits(code, clues));
    }
    EXPECT_THROW((void)allSecrets(rules, clues, kMaxGames, {}), InputError);
    clues.push_back(Clue::fact(Kind::Pattern, pattern));
    EXPECT_EQ(playAll(rules, makeFactory("monitors", rules), {.clues = clues}).tally.games(), 24);
}

TEST(Secrets, CluesCostNoTurnAndWordsAreTheOnlyGuesses) {
    Random random(2);
    for (int variant = 0; variant < kVariants; ++variant) {
        const Rules plain = randomRules(variant, 300, random);
        const Rules rules = variant % 2 == 0 ? withRandomWords(plain, 40, random) : plain;
        const std::vector clues{anyClueAbout(rules, rules.secrets().draw(random), random)};
        for (const char* strategy : {"monitors", "entropy"}) {
            const TournamentResult result =
                playAll(rules, makeFactory(strategy, rules), {.clues = clues, .keepTree = true});
            EXPECT_EQ(checkStrategy({rules, clues, result.tree.value()}).tally, result.tally)
                << describe(rules, clues);
        }
    }
}

}  // namespace
}  // namespace bullcow::test
