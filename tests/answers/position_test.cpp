#include "bullcow/answers/position.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "bullcow/answers/steps.h"
#include "bullcow/answers/wording.h"
#include "bullcow/game/errors.h"
#include "bullcow/text/game_json.h"
#include "support/games.h"

namespace bullcow::test {
namespace {

using testing::HasSubstr;

TEST(PositionAnswer, AgreesWithAPlainFilterForEveryKindOfClue) {
    Random random(5);
    for (int round = 0; round < 3 * kVariants; ++round) {
        const Rules open = randomRules(round % kVariants, 200, random);
        const Rules rules = round % 3 == 0 ? withRandomWords(open, 40, random) : open;
        const Code secret = rules.secrets().draw(random);
        const std::vector<Clue> clues{anyClueAbout(rules, secret, random),
                                      anyClueAbout(rules, secret, random)};
        SCOPED_TRACE(describe(rules, clues));
        const Json answer =
            positionAnswer(rules, clues, {.census = {.listed = 200}, .costs = false, .secret = secret});

        std::vector<std::string> codes;
        for (const Code& code : plainCandidates(rules, clues)) {
            codes.push_back(rules.alphabet().spell(code));
        }
        EXPECT_EQ(answer["codes"], Json(codes));
        EXPECT_EQ(answer["count"], codes.size());
        EXPECT_EQ(answer["rows"].size(), countRows(clues));
        EXPECT_EQ(answer["rows"].size() + answer.value("facts", Json::array()).size(), clues.size());
        EXPECT_EQ(answer["wrong_rows"], Json::array());
        EXPECT_EQ(answer["next"]["candidate"],
                  std::ranges::count(codes, answer["next"]["guess"].get<std::string>()) == 1);
    }
}

TEST(PositionAnswer, EachCorrectionMakesSomeCodeFit) {
    const Rules rules(3, Alphabet(6), {.distinct = true});
    const std::vector<Clue> clues{Clue::fact(Clue::Kind::With, codeOf("2")),
                                  {codeOf("012"), {0, 0}, Clue::Kind::Total}};
    const Json answer = positionAnswer(rules, clues);
    EXPECT_EQ(answer["conflict"], Json::array({1}));
    EXPECT_EQ(answer["conflict_facts"], Json::array({"with 2"}));
    EXPECT_THAT(answer["suspects"].at(0)["scores"], testing::Contains(Json::array({nullptr, nullptr, 1})));
    ASSERT_GE(answer["explanations"].size(), 2);
    EXPECT_EQ(answer["explanations"][0]["likely"], true);
    for (const Json& explanation : answer["explanations"]) {
        if (explanation.contains("clue")) {
            std::vector<Clue> corrected{clues.at(1 - explanation["clue"].get<int>())};
            if (!explanation["correction"].is_null()) {
                corrected.push_back(clueFromJson(explanation["correction"], rules));
            }
            EXPECT_FALSE(plainCandidates(rules, corrected).empty()) << explanation;
        }
    }
}

TEST(NextGuessAnswer, SaysWhyAProbeCannotBeTheSecret) {
    const Rules rules(4, Alphabet(6));
    const std::vector<Clue> clues{Clue::fact(Clue::Kind::With, codeOf("0")), {codeOf("0011"), {0, 3}}};
    EXPECT_THAT(nextGuessAnswer(rules, clues, "knuth")["why"].get<std::string>(),
                HasSubstr("does not fit row 1"));
    EXPECT_FALSE(nextGuessAnswer(rules, clues, "monitors").contains("why"));
    EXPECT_EQ(whyNotSecret(rules, clues, codeOf("1111")), "it does not fit the fact 'with 0'");
    EXPECT_THROW(std::ignore = whyNotSecret(rules, clues, codeOf("11")), InputError);
}

TEST(StepsAnswer, EndsOnTheGuessOfMonitors) {
    const Rules rules(3, Alphabet(), {.distinct = true});
    const std::vector<Clue> clues{{codeOf("012"), {1, 1}}, {codeOf("023"), {0, 1}}};
    const Json answer = stepsAnswer(rules, clues, 1000);
    EXPECT_EQ(answer["guess"], nextGuessAnswer(rules, clues, "monitors")["guess"]);
    EXPECT_EQ(answer["steps"].size(), answer["step_count"]);
    EXPECT_EQ(answer["steps"].back()["kind"], "pick");
    EXPECT_THAT(answer["steps"].back()["left"], testing::Each(Json(0)));
    EXPECT_EQ(stepsAnswer(rules, clues, 2)["steps"].size(), 2);
}

}  // namespace
}  // namespace bullcow::test
