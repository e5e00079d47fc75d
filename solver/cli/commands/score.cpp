#include <algorithm>
#include <nlohmann/json.hpp>

#include "bullcow/answers/game.h"
#include "bullcow/text/code_text.h"
#include "solver/cli/commands/command.h"
#include "solver/cli/options/game_options.h"
#include "solver/cli/output/layout.h"

namespace bullcow::cli {
namespace {

constexpr Option kExplain{"explain", "", "show what each symbol adds to the score"};

void printExplanation(std::ostream& out, const Json& symbols, bool cows) {
    std::vector<Row> rows;
    for (const Json& share : symbols) {
        const int k = share["k"];
        const int m = share["m"];
        const int n = share["n"];
        rows.push_back({share["symbol"].get<std::string>(), std::to_string(k), std::to_string(m),
                        std::to_string(n), std::to_string(k),
                        cows ? std::to_string(std::min(m, n) - k) : ""});
    }
    printTable(out, "<>>>>>", {"symbol", "k", "m", "n", "bulls", cows ? "cows" : ""}, rows);
    out << "A symbol matches in k places, and occurs m times in the secret and n in the guess.\n"
        << (cows ? "It gives k bulls and min(m, n) - k cows.\n" : "It gives k bulls.\n");
}

Exit score(const Session& session) {
    const std::vector<std::string>& codes = session.arguments.operands();
    if (codes.size() != 2) {
        throw InputError(
            "score takes a secret and a guess, as in 'bullcow score 9113 1234'; "
            "put quotes around a code with spaces");
    }
    const Rules rules = rulesForCode(codes[0], readRules(session));
    const Code secret = readSecret(codes[0], rules);
    const Code guess = readGuess(codes[1], rules);
    checkSecretFits(rules, readFacts(session, rules), secret);

    const bool explain = session.arguments.has(kExplain);
    const Json answer = scoreAnswer(rules, secret, guess, explain);
    AnswerWriter writer(session.out, session.format());
    if (session.format() == Format::Text) {
        session.out << session.style().score({.guess = guess, .score = rules.score(secret, guess)}, rules)
                    << '\n';
        if (explain) {
            printExplanation(session.out, answer["symbols"], !rules.variant().bullsOnly);
        }
    } else if (session.format() == Format::Csv && explain) {
        for (const Json& share : answer["symbols"]) {
            Json row = scoreAnswer(rules, secret, guess);
            row.update(share);
            writer.write(row);
        }
    } else {
        writer.write(answer);
    }
    return Exit::Done;
}

}  // namespace

Command scoreCommand() {
    return {.name = "score",
            .operands = "SECRET GUESS",
            .summary = "score one guess against a secret",
            .description =
                "Prints the bulls and the cows. A bull is a right symbol in the right place, and a cow is a "
                "right symbol in a wrong place.",
            .options = {{"Options", {kExplain, kFormat}}, ruleOptions(), factOptions(), generalOptions()},
            .examples = {{"9113 1313", "Bulls: 2; Cows: 1"}, {"1215 1951 --explain", "see why"}},
            .execute = score};
}

}  // namespace bullcow::cli
