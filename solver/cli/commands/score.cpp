#include <algorithm>

#include "bullcow/game/scoring.h"
#include "bullcow/text/code_text.h"
#include "solver/cli/commands/command.h"
#include "solver/cli/options/rule_options.h"
#include "solver/cli/output/layout.h"

namespace bullcow::cli {
namespace {

constexpr Option kExplain{"explain", "", "show what each symbol adds to the score"};

/// One symbol's part in a score.
struct Share {
    int symbol;
    int matches;
    int inSecret;
    int inGuess;
};

std::vector<Share> sharesOf(const Code& secret, const Code& guess) {
    std::vector<Share> shares;
    for (const int member : symbolsOf(secret) | symbolsOf(guess)) {
        const auto symbol = static_cast<Symbol>(member);
        shares.push_back({.symbol = symbol,
                          .matches = countMatches(secret, guess, symbol),
                          .inSecret = countOccurrences(secret, symbol),
                          .inGuess = countOccurrences(guess, symbol)});
    }
    return shares;
}

void printExplanation(const Session& session, const Rules& rules, std::span<const Share> shares) {
    const bool cows = !rules.variant().bullsOnly;
    const Speller spell(rules.alphabet(), session.style());
    std::vector<Row> rows{{"symbol", "k", "m", "n", "bulls", cows ? "cows" : ""}};
    for (const auto& [symbol, k, m, n] : shares) {
        rows.push_back({spell.name(symbol), std::to_string(k), std::to_string(m), std::to_string(n),
                        std::to_string(k), cows ? std::to_string(std::min(m, n) - k) : ""});
    }
    printTable(session.out, "<>>>>>", rows);
    session.out << "A symbol matches in k places, and occurs m times in the secret and n in the guess.\n"
                << (cows ? "It gives k bulls and min(m, n) - k cows.\n" : "It gives k bulls.\n");
}

void writeRecords(const Session& session, const Rules& rules, const Code& secret, const Code& guess) {
    const Score score = rules.score(secret, guess);
    const Record record{{"secret", rules.alphabet().spell(secret)},
                        {"guess", rules.alphabet().spell(guess)},
                        {"bulls", score.bulls},
                        {"cows", score.cows}};
    std::vector<Record> symbols;
    for (const auto& [symbol, k, m, n] : sharesOf(secret, guess)) {
        symbols.push_back({{"symbol", rules.alphabet().name(symbol)}, {"k", k}, {"m", m}, {"n", n}});
    }
    RecordWriter writer(session.out, session.format());
    if (session.arguments.has(kExplain)) {
        writer.write(record, "symbols", symbols);
    } else {
        writer.write(record);
    }
}

Exit score(const Session& session) {
    const std::vector<std::string>& codes = session.arguments.operands();
    if (codes.size() != 2) {
        throw InputError(
            "score takes a secret and a guess, as in 'bullcow score 9113 1234'; "
            "put quotes around a code with spaces");
    }
    const OpenRules open = readRules(session.arguments);
    const Rules rules = open.withLength(readCode(codes[0], open.alphabet, open.length).length());
    const Code secret = readSecret(codes[0], rules);
    const Code guess = readGuess(codes[1], rules);

    if (session.format() != Format::Text) {
        writeRecords(session, rules, secret, guess);
        return Exit::Done;
    }
    session.out << session.style().score(rules.score(secret, guess), rules) << '\n';
    if (session.arguments.has(kExplain)) {
        printExplanation(session, rules, sharesOf(secret, guess));
    }
    return Exit::Done;
}

}  // namespace

Command scoreCommand() {
    return {.name = "score",
            .operands = "SECRET GUESS",
            .summary = "score one guess against a secret",
            .description = "Prints the bulls (symbols in their place) and the cows (in another place).",
            .options = {{"Options", {kExplain, kFormat}}, ruleOptions(), generalOptions()},
            .examples = {{"9113 1313", "Bulls: 2; Cows: 1"}, {"1215 1951 --explain", "see why"}},
            .execute = score};
}

}  // namespace bullcow::cli
