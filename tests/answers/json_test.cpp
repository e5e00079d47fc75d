#include "bullcow/answers/json.h"

#include <nlohmann/json.hpp>
#include <sstream>

#include "bullcow/answers/game.h"
#include "bullcow/generators/strategies.h"
#include "bullcow/referee/referee.h"
#include "support/games.h"

namespace bullcow::test {
namespace {

TEST(AnswerJson, WritesACountOfAnySizeAsANumber) {
    const Json huge = toJson(Count::of(Rules(32).secrets()));
    const std::string digits = "1" + std::string(32, '0');
    EXPECT_EQ(writeJson({{"a", huge}, {"b", toJson(Count::exactly(7))}, {"c", huge}}),
              R"({"a":)" + digits + R"(,"b":7,"c":)" + digits + "}");
    EXPECT_EQ(csvRow({{"count", huge}}), digits + "\n");
}

TEST(AnswerJson, TextThatLooksLikeACountStaysText) {
    for (const std::string& text : {std::string(R"(\u00001)"), std::string(R"("\u00001")"),
                                    std::string("\"\0"
                                                "1",
                                                3)}) {
        EXPECT_EQ(Json::parse(writeJson({{"name", text}}))["name"], text);
    }
}

TEST(AnswerCsv, HasOneHeaderAndKeepsFormulasOut) {
    std::ostringstream out;
    CsvWriter csv(out);
    csv.write({{"name", "=1+1"}, {"list", {1, 2}}, {"luck", -0.5}, {"known", true}});
    csv.write({{"name", "a,b"}, {"list", Json::array()}, {"luck", nullptr}, {"known", false}});
    EXPECT_EQ(out.str(), "name,list,luck,known\n'=1+1,1 2,-0.5,true\n\"a,b\",,,false\n");
}

TEST(GameWriter, WritesWhatGameAnswerHolds) {
    Random random(1);
    for (const Alphabet& alphabet :
         {Alphabet(5), Alphabet({"red", "grün", "blue"}), Alphabet({"=a", "b\\", "\"", "null"})}) {
        for (int variant = 0; variant < kVariants; ++variant) {
            const Rules rules(3, alphabet, variantNumber(variant));
            const Code secret = rules.secrets().draw(random);
            const std::vector<Clue> turns = playSecret(*makeFactory("knuth", rules)(0), secret);
            const std::vector<Clue> start{anyClueAbout(rules, secret, random)};
            Json answer = gameAnswer(rules, "a \"null\" file", secret, turns, start);

            GameWriter writer(rules, "a \"null\" file", start);
            std::string json;
            writer.appendJson(json, secret, turns);
            EXPECT_EQ(json, writeJson(answer) + '\n');

            std::ostringstream plain;
            CsvWriter rows(plain);
            for (std::size_t turn = 0; turn < turns.size(); ++turn) {
                Json row{{"secret", answer["secret"]}, {"strategy", answer["strategy"]}, {"turn", turn + 1}};
                row.update(answer["turns"][turn]);
                rows.write(row);
            }
            std::string csv = writer.csvHeading();
            writer.appendCsv(csv, secret, turns);
            EXPECT_EQ(csv, plain.str());
        }
    }
}

}  // namespace
}  // namespace bullcow::test
