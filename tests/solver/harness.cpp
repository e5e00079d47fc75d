#include "solver/harness.h"

#include <iomanip>
#include <sstream>

#include "solver/cli/program.h"

namespace bullcow::cli {

Outcome call(const std::string& words, const std::string& input, const Host& host) {
    std::vector<std::string> args;
    std::istringstream line(words);
    for (std::string word; line >> std::quoted(word);) {
        args.push_back(word);
    }
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const int exit = run(args, in, out, err, host);
    return {.exit = exit, .out = out.str(), .err = err.str()};
}

std::vector<Json> callForAll(const std::string& words, const std::string& input, int exit) {
    const Outcome outcome = call(words + " --format json", input);
    EXPECT_EQ(outcome.exit, exit) << words << '\n' << outcome.err;
    std::vector<Json> objects;
    for (const std::string& line : linesOf(outcome.out)) {
        objects.push_back(Json::parse(line));
    }
    return objects;
}

Json callForOne(const std::string& words, int exit) {
    const std::vector<Json> objects = callForAll(words, "", exit);
    EXPECT_EQ(objects.size(), 1U) << words;
    return objects.at(0);
}

void expectOneLine(const std::string& text, std::string_view part) {
    EXPECT_THAT(linesOf(text), ElementsAre(HasSubstr(std::string(part))));
}

void expectRefusal(const std::string& words, std::string_view cause, const std::string& input) {
    SCOPED_TRACE(words);
    const Outcome outcome = call(words, input);
    EXPECT_EQ(outcome.exit, 2);
    EXPECT_EQ(outcome.out, "");
    expectOneLine(outcome.err, cause);
}

void expectInOrder(const std::string& text, const std::vector<std::string>& parts) {
    std::size_t position = 0;
    for (const std::string& part : parts) {
        position = text.find(part, position);
        ASSERT_NE(position, std::string::npos) << "no '" << part << "' in its place in:\n" << text;
        position += part.size();
    }
}

}  // namespace bullcow::cli
