#include <sstream>

#include "bullcow/text/alphabet_text.h"
#include "bullcow/text/strategy_json.h"
#include "bullcow/text/tree_drawing.h"
#include "text/refusal.h"

namespace bullcow {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr std::string_view kExample = R"({"format": "bullcow-strategy", "version": 1,
 "rules": {"length": 2, "symbols": ["0", "1"], "distinct": false,
           "no_leading_zero": false, "free_guesses": false, "bulls_only": false},
 "tree": {"guess": "01", "next": {"0,2": {"guess": "10"},
                                  "1,0": {"guess": "00", "next": {"0,0": {"guess": "11"}}}}}})";

StrategyTree exampleTree() {
    return {{0, 1}, {{{0, 2}, {{1, 0}}}, {{1, 0}, {{0, 0}, {{{0, 0}, {{1, 1}}}}}}}};
}

std::string exampleWith(std::string_view part, std::string_view replacement) {
    std::string text(kExample);
    return text.replace(text.find(part), part.size(), replacement);
}

std::string refusal(std::string_view json) {
    return refusalOf([&] { return readStrategy(json); });
}

TEST(StrategyJson, ReadsTheDocumentedExample) {
    const Strategy strategy = readStrategy(kExample);
    EXPECT_EQ(strategy.rules, Rules(2, Alphabet(2)));
    EXPECT_EQ(strategy.tree, exampleTree());
}

TEST(StrategyJson, TakesKeysInAnyOrder) {
    EXPECT_EQ(readStrategy("\ufeff"
                           R"({"tree": {"next": {"1,0": {"next": {"0,0": {"guess": "11"}}, "guess": "00"},
        "0,2": {"guess": "10", "next": {}}}, "guess": "01"}, "version": 1,
        "rules": {"symbols": ["0", "1"], "length": 2}, "format": "bullcow-strategy"})")
                  .tree,
              exampleTree());
}

TEST(StrategyJson, ReadsBackEveryRuleCluesAndAwkwardNames) {
    for (const std::string_view symbols : {"0-2", "\"\\🔴", "0,=1+1,a\"b"}) {
        for (unsigned flags = 0; flags < 16; ++flags) {
            const Variant variant{(flags & 1U) != 0, (flags & 2U) != 0, (flags & 4U) != 0, (flags & 8U) != 0};
            const Strategy written{.rules = Rules(2, readAlphabet(symbols), variant),
                                   .clues = {{{2, 2}, {1, 0}}},
                                   .tree = {{0, 0}, {{{0, 0}, {{1, 2}}}, {{1, 0}, {{2, 0}}}}}};
            const Strategy read = readStrategy(writeStrategy(written));
            EXPECT_EQ(read.rules, written.rules);
            EXPECT_EQ(read.clues, written.clues);
            EXPECT_EQ(read.tree, written.tree);
        }
    }
}

TEST(StrategyJson, IsOfVersionTwoOnlyForWordsPartialScoresAndFacts) {
    const Strategy plain{.rules = Rules(2, Alphabet(2)), .clues = {{{0, 0}, {1, 0}}}, .tree = exampleTree()};
    EXPECT_THAT(writeStrategy(plain), HasSubstr(R"("version": 1)"));
    std::vector<Strategy> others(3, plain);
    others[0].rules = Rules({{0, 1}, {1, 1}}, Alphabet(2), {.distinct = true, .freeGuesses = true});
    others[1].clues[0].kind = Clue::Kind::Bulls;
    others[2].clues.push_back(Clue::fact(Clue::Kind::Pattern, {kAnySymbol, 1}));
    for (const Strategy& written : others) {
        EXPECT_THAT(writeStrategy(written), HasSubstr(R"("version": 2)"));
        const Strategy read = readStrategy(writeStrategy(written));
        EXPECT_EQ(read.rules, written.rules);
        EXPECT_EQ(read.clues, written.clues);
    }
}

TEST(StrategyJson, ReadsCluesThatComeBeforeTheRules) {
    const Strategy strategy =
        readStrategy(exampleWith(R"("rules")", R"("clues": [{"without": ["1"]}], "rules")"));
    EXPECT_THAT(strategy.clues, testing::ElementsAre(Clue::fact(Clue::Kind::Without, {1})));
    EXPECT_EQ(strategy.tree, exampleTree());
}

TEST(StrategyJson, CountsLinesAndReadsTwiceInALongFile) {
    const std::string blanks(100'000, '\n');
    EXPECT_THAT(refusal(exampleWith(R"("11")", blanks + "11")), StartsWith("line 100005: "));
    std::string text = exampleWith(R"("rules")", R"("clues": [{"with": ["1"]}], "rules")");
    EXPECT_EQ(readStrategy(text.insert(text.size() - 3, blanks)).clues.size(), 1);
}

TEST(StrategyJson, RefusesEveryTruncation) {
    EXPECT_THAT(refusal(""), HasSubstr("empty"));
    for (std::size_t size = 1; size < kExample.size(); ++size) {
        EXPECT_THAT(refusal(kExample.substr(0, size)), HasSubstr("truncated")) << size;
    }
}

TEST(StrategyJson, NamesWhatIsMistyped) {
    struct Case {
        const char* part;
        const char* replacement;
        const char* cause;
    };
    for (const auto& [part, replacement, cause] : std::initializer_list<Case>{
             {"bullcow-strategy", "other", "the format is 'other'"},
             {R"("version": 1)", R"("version": 3)", "version 3"},
             {R"("version": 1,)", "", "'version' is missing"},
             {R"("length": 2)", R"("length": -1)", "not -1"},
             {R"("length": 2)", R"("length": 2.7)", "not 2.7"},
             {R"("length": 2)", R"("length": 4294967298)", "not 4294967298"},
             {R"("length": 2)", R"("length": "2")", "not a string"},
             {R"("length": 2)", R"("length": 0)", "1 to 32"},
             {R"("length": 2)", R"("length": 2, "length": 2)", "'length' appears twice"},
             {R"("distinct": false)", R"("distinct": 0)", "true or false"},
             {R"("distinct")", R"("distnct")", "'distnct' is unknown"},
             {R"("0", "1")", "0, 1", "a symbol must be a string"},
             {R"("0", "1")", R"("0", "\u001b")", "cannot be shown"},
             {R"("10")", "10", "line 4: 'guess' must be a string"},
             {R"("11")", R"("12")", "line 5: '2' in '12' is not a symbol"},
             {R"("11")", R"("111")", "3 symbols, not 2"},
             {R"({"guess": "10"})", "{}", "'guess' is missing"},
             {R"({"guess": "10"})", "null", "not null"},
             {"0,2", "1,0", "'1,0' appears twice"},
             {"0,2", "2,0", "ends the game"},
             {"0,2", "1,1", "impossible"},
             {"0,2", "0", "not a score"},
             {R"("tree")", R"("clues": [{"guess": "01", "bulls": 1}], "tree")", "'cows'"},
             {R"("tree")", R"("clues": [{"guess": "01", "bulls": 1, "cows": 2}], "tree")", "not a score"},
             {R"("tree")", R"("clues": [5], "tree")", "a clue must be an object"},
             {R"("tree")", R"("clues": [{"with": []}], "tree")", "one or more symbols"},
             {R"("tree")", R"("clues": [{"with": [null]}], "tree")", "not null"},
             {R"("tree")", R"("clues": [{"guess": "01", "bulls": null, "cows": null}], "tree")", "not null"},
             {R"("length": 2)", R"("length": 2, "words": ["011"])", "3 symbols, not 2"},
             {R"("guess": "10")", R"("guess": "10", "nxt": {})", "'nxt' is unknown"},
             {"}}}}}}", "}}}}}}}", "not valid JSON"}}) {
        EXPECT_THAT(refusal(exampleWith(part, replacement)), HasSubstr(cause)) << replacement;
    }
    EXPECT_THAT(refusal("[]"), HasSubstr("must be an object"));
    EXPECT_THAT(refusal(std::string(kExample) + '\0'), HasSubstr("zero bytes"));
}

TEST(StrategyJson, RefusesEndlessInput) {
    struct Case {
        const char* start;
        const char* repeated;
        const char* cause;
    };
    for (const auto& [start, repeated, cause] :
         std::initializer_list<Case>{{"", "[", "must be an object"},
                                     {"", "        ", "1 MiB"},
                                     {R"({"format": ")", "aaaaaaaa", "1 MiB"},
                                     {R"({"tree": )", R"({"guess": "0", "next": {"0,0": )", "levels"},
                                     {R"({"rules": {"symbols": [)", R"("a",)", "values"},
                                     {R"({"rules": {"length": 1, "symbols": ["0", "1"]}, "clues": [)",
                                      R"({"with": ["0"]},)", "clues"}}) {
        EndlessInput input(start, repeated);
        std::istream in(&input);
        EXPECT_THAT(refusalOf([&] { return readStrategy(in); }), HasSubstr(cause));
    }
}

std::string drawn(decltype(drawSheet) draw, const Strategy& strategy, std::optional<int> depth) {
    std::ostringstream out;
    draw(out, strategy, depth);
    return out.str();
}

TEST(TreeDrawing, IndentsEachScoreUnderItsGuess) {
    const Strategy strategy = readStrategy(kExample);
    EXPECT_THAT(drawn(drawSheet, strategy, {}),
                EndsWith("\n01\n    0,2 -> 10\n    1,0 -> 00\n        0,0 -> 11\n"));
    EXPECT_THAT(drawn(drawSheet, strategy, {}), StartsWith("Rules: 2 places of 0-1, repeats allowed.\n"));
    EXPECT_THAT(drawn(drawSheet, strategy, 2), EndsWith("\n01\n    0,2 -> 10\n    1,0 -> 00 ...\n"));
}

TEST(TreeDrawing, DrawsAGraphToADepthWithNamesAsText) {
    const Strategy strategy{.rules = Rules(2, readAlphabet("\\N,\"&lt;")), .tree = exampleTree()};
    EXPECT_THAT(drawn(drawGraph, strategy, {}),
                AllOf(StartsWith("digraph"), HasSubstr(R"(n0 [label="\\N \"&amp;lt;"];)"),
                      HasSubstr(R"(n2 -> n3 [label="0,0"];)")));
    EXPECT_THAT(drawn(drawGraph, strategy, 2), AllOf(HasSubstr("n0 -> n2"), Not(HasSubstr("n3"))));
}

}  // namespace
}  // namespace bullcow
