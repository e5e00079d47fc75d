#include "bullcow/analysis/analysis.h"

#include <gmock/gmock.h>

#include "analysis/positions.h"
#include "bullcow/analysis/search_trace.h"
#include "bullcow/game/errors.h"
#include "bullcow/generators/monitors_generator.h"
#include "bullcow/text/alphabet_text.h"

namespace bullcow {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> answersTo(const Rules& rules, const std::vector<std::string>& rows) {
    std::vector<std::string> codes;
    for (const Code& code : analyze(rules, cluesOf(rules, rows)).census.codes) {
        codes.push_back(rules.alphabet().spell(code));
    }
    return codes;
}

TEST(Analysis, SolvesKnownPuzzles) {
    EXPECT_THAT(answersTo(Rules(3), {"682:1,0", "614:0,1", "206:0,2", "738:0,0", "780:0,1"}),
                ElementsAre("042"));
    EXPECT_THAT(answersTo(Rules(3, readAlphabet("1-9"), {.distinct = true}),
                          {"123:1,1", "356:1,0", "327:2,0", "489:0,1"}),
                ElementsAre("324", "328"));
    EXPECT_THAT(answersTo(Rules(3, Alphabet(), {.distinct = true}),
                          {"177:0,0", "295:1,0", "486:0,1", "360:0,1", "249:2,0"}),
                ElementsAre("243"));
    EXPECT_EQ(answersTo(Rules(4, readAlphabet("1-6")), {"1122:0,3"}).size(), 16);
    EXPECT_EQ(answersTo(Rules(5, readAlphabet("BYGPR")), {"BYGPR:0,5", "PRBGY:1,4"}).size(), 18);
}

TEST(Analysis, CountsTheCodesLeftAfterEachClue) {
    const Rules rules(4, readAlphabet("1-6"));
    EXPECT_THAT(analyze(rules, cluesOf(rules, {"1122:1,0", "1344:0,1", "1122:1,0", "3526:1,2", "1462:1,1"}))
                    .countAfter,
                ElementsAre(Count::exactly(256), Count::exactly(44), Count::exactly(44), Count::exactly(7),
                            Count::exactly(1)));
}

Certainties certaintiesOf(const Rules& rules, const std::vector<Code>& codes) {
    const SymbolSet all = SymbolSet::below(rules.symbolCount());
    Certainties certain{.in = all, .out = all, .fixed = {codes[0].begin(), codes[0].end()}};
    for (const Code& code : codes) {
        certain.in = certain.in & symbolsOf(code);
        certain.out = certain.out - symbolsOf(code);
        for (int place = 0; place < rules.length(); ++place) {
            certain.fixed[place] = certain.fixed[place] == code[place] ? certain.fixed[place] : std::nullopt;
        }
    }
    return certain;
}

TEST(Analysis, AgreesWithAPlainFilterUnderEveryRule) {
    Random random(4);
    for (int trial = 0; trial < 1000; ++trial) {
        SCOPED_TRACE(trial);
        const Rules rules = smallRules(random);
        const std::vector<Clue> clues =
            mixedClues(rules, rules.secrets().draw(random), random.below(6), random);
        const std::vector<Code> codes = test::plainCandidates(rules, clues);

        const Analysis analysis = analyze(rules, clues, {.listed = 3});
        ASSERT_TRUE(analysis.census.count.is(codes.size()));
        ASSERT_TRUE(std::ranges::equal(analysis.census.codes,
                                       std::span(codes).first(std::min(std::size_t{3}, codes.size()))));
        for (std::size_t row = 0; row < clues.size(); ++row) {
            ASSERT_TRUE(analysis.countAfter.at(row).is(
                test::plainCandidates(rules, std::span(clues).first(row + 1)).size()));
        }
        const Certainties expected = certaintiesOf(rules, codes);
        const Certainties searched = findCertainties(rules, clues, takeCensus(rules, clues, {.listed = 1}));
        for (const Certainties& found : {analysis.certainties, searched}) {
            ASSERT_TRUE(found.complete);
            ASSERT_EQ(found.in, expected.in);
            ASSERT_EQ(found.out, expected.out);
            ASSERT_EQ(found.fixed, expected.fixed);
        }
    }
}

TEST(Analysis, CountsAWholeGameByFormulaPastSixtyFourBits) {
    const Census census = takeCensus(Rules(32, Alphabet(36)), {}, {.listed = 1});
    EXPECT_EQ(census.count.digits(), "63340286662973277706162286946811886609896461828096");
    EXPECT_TRUE(census.count.exact());
    EXPECT_FALSE(census.count.value());
    EXPECT_THAT(census.codes, ElementsAre(Code::filled(32)));
    EXPECT_EQ(Count::of(Rules(10, Alphabet(), {.distinct = true}).secrets()).toString(), "3,628,800");
}

TEST(Analysis, SaysAtLeastInALargeGameAndStillProvesWhatIsCertain) {
    const Rules rules(12);
    const std::vector<Clue> clues =
        cluesOf(rules, {"000000000000:0,0", "111111111111:1,0", "100000000000:1,0"});
    const Analysis analysis = analyze(rules, clues, {.steps = 100'000});
    EXPECT_THAT(analysis.census.count.toString(), testing::StartsWith("at least "));
    EXPECT_EQ(analysis.census.codes.size(), 20);
    EXPECT_FALSE(analysis.countAfter[0].exact());
    EXPECT_EQ(analysis.certainties.in, SymbolSet::only(1));
    EXPECT_EQ(analysis.certainties.out, SymbolSet::only(0));
    EXPECT_EQ(analysis.certainties.fixed[0], 1);
}

TEST(Analysis, CountsTheLaterRowsOfALargeGameExactly) {
    Random random(5);
    const Rules rules(9);
    const std::vector<Clue> clues = trueClues(rules, rules.secrets().draw(random), 12, random);
    const Analysis analysis = analyze(rules, clues);
    EXPECT_FALSE(analysis.countAfter[0].exact());
    for (const std::size_t rows : {8, 10, 12}) {
        EXPECT_EQ(analysis.countAfter[rows - 1], takeCensus(rules, std::span(clues).first(rows)).count);
    }
}

TEST(Analysis, ShowsTheFirstCodeBeforeALongProofThatItIsTheOnlyOne) {
    Random random(6);
    const Rules rules(9, Alphabet(), {.bullsOnly = true});
    const Code secret = rules.secrets().draw(random);
    std::vector<Code> announced;
    const Census census = takeCensus(
        rules, trueClues(rules, secret, 30, random),
        {.listed = 1, .steps = 10, .onFirstCode = [&](const Code& code) { announced.push_back(code); }});
    EXPECT_TRUE(census.count.is(1));
    EXPECT_THAT(census.codes, ElementsAre(secret));
    EXPECT_THAT(announced, ElementsAre(secret));
}

TEST(Analysis, CountsAWordList) {
    const Rules rules({test::codeOf("12"), test::codeOf("30")}, Alphabet());
    EXPECT_TRUE(takeCensus(rules, {}).count.is(2));
}

TEST(Analysis, RefusesCluesAndSecretsOfAnotherGame) {
    const Rules rules;
    const std::vector<Clue> clues{{test::codeOf("012"), {0, 0}}};
    EXPECT_THROW((void)analyze(rules, clues), InputError);
    EXPECT_THROW((void)countAfterEachClue(rules, clues, {}), InputError);
    EXPECT_THROW((void)findCertainties(rules, clues, {}), InputError);
    EXPECT_THROW((void)diagnose(rules, clues), InputError);
    EXPECT_THROW((void)readAs(MixUp::Swapped, rules, clues), InputError);
    EXPECT_THROW((void)traceSearch(rules, clues, 1), InputError);
    EXPECT_THROW((void)findWrongRows(rules, clues, test::codeOf("0123")), InputError);
    EXPECT_THROW((void)findWrongRows(rules, {}, Code::filled(4, 40)), InputError);
}

TEST(SearchTrace, ListsTheFirstStepsAndStillGivesTheGuess) {
    const Rules rules(12);
    const std::vector<Clue> clues = cluesOf(rules, {"012345678901:0,3", "001122334455:2,1"});
    const SearchTrace trace = traceSearch(rules, clues, 5);
    MonitorsGenerator generator(rules);
    generator.setClues(clues);
    EXPECT_EQ(trace.guess, generator.nextGuess());
    EXPECT_EQ(trace.steps.size(), 5);
    EXPECT_GT(trace.stepCount, 12);
    EXPECT_EQ(trace.table.requirements.size(), 6);
}

TEST(Analysis, ClaimsNothingOnceStopped) {
    std::stop_source stop;
    stop.request_stop();
    const Rules rules;
    const Analysis analysis =
        analyze(rules, cluesOf(rules, {"0123:1,1", "4567:1,2"}), {.stop = stop.get_token()});
    EXPECT_EQ(analysis.census.count, Count::atLeast(0));
    EXPECT_THAT(analysis.census.codes, IsEmpty());
    EXPECT_FALSE(analysis.certainties.complete);
    EXPECT_FALSE(analysis.diagnosis);
}

}  // namespace
}  // namespace bullcow
