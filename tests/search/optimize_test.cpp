#include "bullcow/search/optimize.h"

#include <gmock/gmock.h>

#include "bullcow/game/errors.h"
#include "bullcow/search/proof/bytes.h"
#include "bullcow/search/proof/checkpoint.h"
#include "search/checked_search.h"
#include "support/plain_strategies.h"

namespace bullcow::test {
namespace {

Rules mastermind() { return Rules(4, Alphabet(6)); }
Rules distinct(int length, int symbols) { return Rules(length, Alphabet(symbols), {.distinct = true}); }

TEST(Optimize, ProvesThePublishedOptima) {
    EXPECT_EQ(provenTotal(Rules(2, Alphabet(2))), 8);
    EXPECT_EQ(provenTotal(Rules(3, Alphabet(3))), 73);
    EXPECT_EQ(provenTotal(Rules(4, Alphabet(4))), 905);
    EXPECT_EQ(provenTotal(mastermind()), 5625);
    EXPECT_EQ(provenTotal(mastermind(), {.maxGuesses = 5}), 5626);
    EXPECT_EQ(provenTotal(mastermind(), {.objective = Objective::Worst}), 5626);
    EXPECT_EQ(provenTotal(mastermind(), {.maxGuesses = 4}), std::nullopt);
    EXPECT_EQ(provenTotal(mastermind(), {.consistent = true}), 5660);
    EXPECT_EQ(provenTotal(Rules(3)), 5242);
    EXPECT_EQ(provenTotal(distinct(3, 10)), 3575);
    EXPECT_EQ(provenTotal(distinct(4, 8)), 7817);
}

/// With no cap, with the caps around the least one, and with the worst case as the objective.
void expectThePlainOptimum(const Rules& rules, OptimizeOptions options, int round) {
    SCOPED_TRACE(describe(rules, options.clues));
    const std::vector<Code> candidates = plainCandidates(rules, options.clues);
    PlainOptimum plain(rules, candidates, options.consistent);
    const auto plainTotal = [&](int cap) {
        const long total = plain.total(cap);
        return total < PlainOptimum::kNone ? std::optional<std::uint64_t>(total) : std::nullopt;
    };
    SearchTuning lowered = kEveryPath;
    lowered.mostOpenings = round % 3 == 0 ? 0 : lowered.mostOpenings;
    const auto expectTotal = [&](int cap) {
        EXPECT_EQ(provenTotal(rules, options), plainTotal(cap)) << "cap " << cap;
        EXPECT_EQ(provenTotal(rules, options, lowered), plainTotal(cap)) << "every path, cap " << cap;
    };
    int leastCap = 1;
    while (!plainTotal(leastCap)) {
        ++leastCap;
    }
    expectTotal(100);
    for (int cap = std::max(1, leastCap - 1); cap <= leastCap + 1; ++cap) {
        options.maxGuesses = cap;
        expectTotal(cap);
    }
    options.objective = Objective::Worst;
    expectTotal(leastCap);
}

TEST(Optimize, EqualsAnUnprunedSearchUnderEveryRule) {
    Random random(1);
    onFourThreads([&] {
        for (int round = 0; round < 7 * kVariants; ++round) {
            const bool whole = round < 2 * kVariants;
            const Rules rules = randomRules(round % kVariants, whole ? 27 : 130, random);
            const Code secret = rules.secrets().draw(random);
            OptimizeOptions options{.consistent = random.below(4) == 0};
            while (!whole && (options.clues.empty() || plainCandidates(rules, options.clues).size() > 16)) {
                options.clues.push_back(anyClueAbout(rules, secret, random));
            }
            expectThePlainOptimum(rules, options, round);
        }
    });
}

TEST(Optimize, EqualsAnUnprunedSearchOnWordLists) {
    Random random(2);
    for (int round = 0; round < 6 * kVariants; ++round) {
        const Rules rules =
            withRandomWords(randomRules(round % kVariants, round % 5 == 0 ? 3000 : 60, random), 18, random);
        OptimizeOptions options{.consistent = random.below(4) == 0};
        if (random.below(2) == 0) {
            options.clues.push_back(anyClueAbout(rules, rules.secrets().draw(random), random));
        }
        expectThePlainOptimum(rules, options, round);
    }
}

TEST(Optimize, TheTreeDoesNotDependOnThreadsTargetOrMemory) {
    for (const std::optional<int> width : {std::optional(3), std::optional<int>()}) {
        const Rules rules = distinct(4, 7);
        const auto tree = tbb::task_arena(1).execute([&] { return optimize(rules, {.width = width}).tree; });
        onEveryTarget([&] { EXPECT_EQ(optimize(rules, {.width = width}).tree, tree); });
        EXPECT_EQ(optimize(rules, {.width = width, .memoBytes = 0}).tree, tree);
    }
}

TEST(Optimize, APassAtAWidthIsNotAProof) {
    const OptimizeResult result = checked(mastermind(), {.width = 2});
    EXPECT_FALSE(result.proven);
    EXPECT_GT(result.status.total, 5625);
    EXPECT_LT(result.status.lowerBound, 5625);
    EXPECT_FALSE(checked(mastermind(), {.maxGuesses = 5, .width = 1}).proven);
}

TEST(Optimize, AWidePassUnderACapDoesNotDependOnTheMemo) {
    const Rules rules(9, Alphabet(2), {.bullsOnly = true});
    EXPECT_EQ(checked(rules, {.maxGuesses = 7, .width = 4}).tree,
              checked(rules, {.maxGuesses = 7, .width = 4, .memoBytes = 20'000}).tree);
}

TEST(Optimize, ResumesFromAStopAtAnyPoint) {
    for (const Objective objective : {Objective::Total, Objective::Worst}) {
        const Rules rules(4, Alphabet(5));
        const std::optional<std::uint64_t> optimum = provenTotal(rules, {.objective = objective});
        std::optional<std::string> saved;
        int runs = 0;
        for (bool proven = false; !proven; ++runs) {
            std::stop_source source;
            int reports = 0;
            const auto stopSoon = [&](const OptimizeStatus& status) {
                EXPECT_TRUE(objective == Objective::Worst || status.lowerBound <= optimum);
                if (++reports > 3 + runs) {
                    source.request_stop();
                }
            };
            const OptimizeResult result =
                checked(rules, {.objective = objective,
                                .stop = source.get_token(),
                                .progress = stopSoon,
                                .resumeFrom = saved,
                                .checkpoint = [&](std::string_view bytes) { saved = bytes; }});
            proven = result.proven;
            EXPECT_TRUE(!proven || result.status.total == optimum);
        }
        EXPECT_GT(runs, 2);
    }
}

TEST(Optimize, RefusesADamagedOrForeignCheckpoint) {
    const Rules rules(3, Alphabet(3));
    std::string saved;
    EXPECT_EQ(provenTotal(rules, {.checkpoint = [&](std::string_view bytes) { saved = bytes; }}), 73);
    EXPECT_EQ(provenTotal(rules, {.resumeFrom = saved}), 73);
    EXPECT_THROW((void)optimize(Rules(3, Alphabet(4)), {.resumeFrom = saved}), InputError);
    EXPECT_THROW((void)optimize(rules, {.maxGuesses = 9, .resumeFrom = saved}), InputError);
    for (std::size_t byte = 0; byte < saved.size(); ++byte) {
        std::string flipped = saved;
        flipped[byte] ^= 1;
        EXPECT_THROW((void)optimize(rules, {.resumeFrom = flipped}), InputError);
        EXPECT_THROW((void)optimize(rules, {.resumeFrom = saved.substr(0, byte)}), InputError);
    }
}

TEST(Optimize, ACheckpointKeepsWordsAndEveryKindOfClue) {
    Random random(3);
    for (int variant = 0; variant < kVariants; ++variant) {
        const Rules all = randomRules(variant, 300, random);
        const Rules rules = withRandomWords(all, 30, random);
        const std::vector clues{anyClueAbout(rules, rules.secrets().draw(random), random)};
        std::string saved;
        const auto total = provenTotal(
            rules, {.clues = clues, .checkpoint = [&](std::string_view bytes) { saved = bytes; }});
        EXPECT_EQ(provenTotal(rules, {.clues = clues, .resumeFrom = saved}), total);
        EXPECT_THROW((void)optimize(all, {.clues = clues, .resumeFrom = saved}), InputError);
        EXPECT_THROW((void)optimize(rules, {.resumeFrom = saved}), InputError);
    }
}

// Any two of these words agree in just one place, so each guess rules out only itself.
TEST(Optimize, ACheckpointKeepsAVeryDeepTree) {
    constexpr int kPrime = 17;
    std::vector<Code> words;
    for (int line = 0; line < kPrime * kPrime; ++line) {
        Code& word = words.emplace_back(Code{line / kPrime});
        for (int place = 0; place < kPrime; ++place) {
            word.append((line + (place * (line / kPrime))) % kPrime);
        }
    }
    const Rules rules(words, Alphabet(kPrime), {.bullsOnly = true});
    std::string saved;
    (void)optimize(rules, {.width = 1, .checkpoint = [&](std::string_view bytes) { saved = bytes; }});
    EXPECT_EQ(optimize(rules, {.width = 1, .resumeFrom = saved}).status.total, 289 * 290 / 2);
}

TEST(Optimize, SaysWhatAForeignCheckpointIsFor) {
    std::string saved;
    (void)optimize(Rules(3, Alphabet(3)), {.clues = {{codeOf("012"), {1, 0}}},
                                           .maxGuesses = 6,
                                           .checkpoint = [&](std::string_view bytes) { saved = bytes; }});
    EXPECT_THAT([&] { (void)optimize(mastermind(), {.resumeFrom = saved}); },
                testing::ThrowsMessage<InputError>(
                    testing::ContainsRegex("3 places.*0-2.*012:1,0; at most 6 guesses")));
}

void writeGuesses(const StrategyTree& tree, ByteWriter& out) {
    out.code(tree.guess);
    for (const Branch& branch : tree.next) {
        writeGuesses(branch.tree, out);
    }
}

/// A checkpoint of version 1, which claims that the tree is optimal.
std::string falseProofOfVersionOne(const Rules& rules, const std::vector<Line>& openings) {
    ByteWriter out;
    out.problem({.rules = rules});
    out.bytes.resize(out.bytes.size() - kWordBytes);  // it ends in two zeros, for the words and the clues
    out.number(0, 2 * kWordBytes);                    // no cap
    out.number(openings.size());
    for (const Line& opening : openings) {
        out.flag(true);
        out.code(opening.guess.value());
        for (const Goal& goal : opening.goals) {
            out.number(goal.upper);
            out.number(1);
            out.flag(goal.tree.has_value());
            if (goal.tree) {
                writeGuesses(*goal.tree, out);
            }
        }
    }
    std::string bytes = sealCheckpoint(out.bytes);
    bytes[bytes.find('\n') - 1] = '1';
    return bytes;
}

TEST(Optimize, KeepsTheTreesOfVersionOneAndProvesItsBoundsAgain) {
    std::string saved;
    const auto narrow =
        checked(mastermind(), {.width = 1, .checkpoint = [&](std::string_view bytes) { saved = bytes; }});
    ASSERT_GT(narrow.status.total, 5625);
    const std::string old = falseProofOfVersionOne(
        mastermind(), readCheckpoint(ListedGame(mastermind()), {}, saved).state.openings);
    std::stop_source stopped;
    stopped.request_stop();
    const OptimizeResult opened = checked(mastermind(), {.stop = stopped.get_token(), .resumeFrom = old});
    EXPECT_EQ(opened.tree, narrow.tree);
    EXPECT_LT(opened.status.lowerBound, 5625);
    EXPECT_EQ(provenTotal(mastermind(), {.resumeFrom = old}), 5625);
}

TEST(Optimize, SaysWhenNothingFitsOrTheGameIsTooLarge) {
    EXPECT_EQ(provenTotal(mastermind(), {.clues = {{codeOf("0011"), {0, 0}}, {codeOf("0000"), {1, 0}}}}),
              std::nullopt);
    EXPECT_THROW((void)optimize(Rules(6)), InputError);
}

}  // namespace
}  // namespace bullcow::test
