#include "solver/cli/output/layout.h"

#include <sstream>

#include "solver/cli/commands/command.h"
#include "solver/cli/output/status_line.h"
#include "solver/harness.h"

namespace bullcow::cli {
namespace {

constexpr int kPhone = 45;

Host phone() {
    const Device screen{.terminal = true, .colour = true, .columns = kPhone};
    return {.out = screen, .err = screen};
}

TEST(FittedStream, BreaksBetweenWordsAndKeepsTheIndent) {
    std::ostringstream raw;
    FittedStream out(raw, 12);
    out << "  one \x1b[1mtwo\x1b[0m three four\nunbreakable-word x\n🐂🐂🐂🐂🐂 🐄\nScore? " << std::flush;
    EXPECT_EQ(raw.str(),
              "  one \x1b[1mtwo\x1b[0m\n  three four\nunbreakable-word\nx\n🐂🐂🐂🐂🐂\n🐄\nScore? ");
}

TEST(Table, StacksTheColumnsThatDoNotFitAndLosesNone) {
    const std::vector<Row> rows{{"1", "0123", "yes", "0.25"}, {"2", "4567", "no", ""}};
    const auto printed = [&](int columns) {
        std::ostringstream raw;
        FittedStream out(raw, columns);
        printTable(out, "><<<", {"#", "guess", "could win", "cost"}, rows);
        return raw.str();
    };
    EXPECT_EQ(printed(27), "  #  guess  could win  cost\n  1  0123   yes        0.25\n  2  4567   no\n");
    EXPECT_EQ(printed(26), "  #  guess  could win\n  1  0123   yes\n     cost: 0.25\n  2  4567   no\n");
}

TEST(Phone, TheStatusLineIsRedrawnInPlace) {
    std::ostringstream raw;
    FittedStream err(raw, kPhone);
    {
        StatusLine status(err, phone().err, StatusLine::Elsewhere::Silent);
        status.set(repeated("a long status ", 5));
        sleepFor(Seconds(0.25), {});
    }
    EXPECT_THAT(raw.str(), Not(HasSubstr("\n")));
}

TEST(Phone, EveryLineFits) {
    std::vector<std::pair<std::string, std::string>> calls{
        {"--help", ""},
        {"analyze --game mastermind 1122:0,3", ""},
        {"analyze --game moo 0123:1,1 4567:1,2 --secret 0456", ""},
        {R"(analyze "317 One digit is right and in its place")", ""},
        {"solve 421 --distinct --steps", ""},
        {"solve 1123 --distinct", ""},
        {"bench -n 2 -s monitors,knuth", ""},
        {"optimize -n 2 --symbols 3", ""},
        {"score 1215 1951 --explain", ""},
        {"guess --game baseball", "help\n1 1\n0 0\nlist\n123 3 0\n"},
        {"play --game baseball --secret 324", "help\n123\nhint\n324\n"}};
    for (const Command& command : allCommands()) {
        calls.emplace_back(std::string(command.name) + " --help", "");
    }
    for (const auto& [words, input] : calls) {
        const Outcome outcome = call(words, input, phone());
        EXPECT_NE(outcome.out + outcome.err, "") << words;
        for (const std::string& line : linesOf(outcome.out + outcome.err)) {
            EXPECT_LE(displayWidth(line), kPhone) << words << '\n' << line;
        }
    }
}

TEST(Phone, DataAndCommandsToCopyStayOnOneLine) {
    for (const std::string format : {"json", "csv"}) {
        const std::string words =
            R"(solve "green green green red red" --symbols red,green --format )" + format;
        EXPECT_EQ(call(words, "", phone()).out, call(words).out);
    }
    const std::string game = "guess --game super-mastermind 11223:1,1 34456:0,2";
    EXPECT_EQ(linesOf(call(game, "", phone()).err).back(), linesOf(call(game).err).back());
}

}  // namespace
}  // namespace bullcow::cli
