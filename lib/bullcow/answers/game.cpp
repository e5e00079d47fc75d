#include "bullcow/answers/game.h"

#include <nlohmann/json.hpp>
#include <utility>

#include "bullcow/text/quoting.h"

namespace bullcow {
namespace {

// A control character, so no name holds it. Neither JSON nor CSV escapes it.
constexpr std::string_view kHole = "\x7f";

Json turnToJson(std::string_view guess, Score score, bool candidate) {
    return {{"guess", guess}, {"bulls", score.bulls}, {"cows", score.cows}, {"candidate", candidate}};
}

Json gameToJson(std::string_view secret, std::string_view strategy) {
    return {{"secret", secret}, {"strategy", strategy}};
}

std::string inJsonString(std::string_view text) {
    const std::string quoted = writeJson(text);
    return quoted.substr(1, quoted.size() - 2);
}

}  // namespace

Json scoreAnswer(const Rules& rules, const Code& secret, const Code& guess, bool explain) {
    rules.check({.guess = secret, .score = {}});
    rules.check({.guess = guess, .score = {}});
    const Score score = rules.score(secret, guess);
    Json answer{{"secret", rules.alphabet().spell(secret)},
                {"guess", rules.alphabet().spell(guess)},
                {"bulls", score.bulls},
                {"cows", score.cows}};
    for (const int member : explain ? symbolsOf(secret) | symbolsOf(guess) : SymbolSet()) {
        const auto symbol = static_cast<Symbol>(member);
        answer["symbols"].push_back({{"symbol", rules.alphabet().name(symbol)},
                                     {"k", countMatches(secret, guess, symbol)},
                                     {"m", countOccurrences(secret, symbol)},
                                     {"n", countOccurrences(guess, symbol)}});
    }
    return answer;
}

Json gameAnswer(const Rules& rules, std::string_view strategy, const Code& secret,
                std::span<const Clue> turns, std::span<const Clue> start) {
    rules.check({.guess = secret, .score = {}});
    Json answer = gameToJson(rules.alphabet().spell(secret), strategy);
    answer["turns"] = Json::array();
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
        rules.check(turns[turn]);
        answer["turns"].push_back(turnToJson(rules.alphabet().spell(turns[turn].guess), turns[turn].score,
                                             wasCandidate(rules, start, turns, turn)));
    }
    return answer;
}

GameWriter::GameWriter(Rules rules, std::string_view strategy, std::vector<Clue> start)
    : rules_(std::move(rules)),
      start_(std::move(start)),
      inJson_(rules_.alphabet().shownAs(listOf(rules_.alphabet().names(), inJsonString))),
      plainInCsv_(listOf(rules_.alphabet().names(), csvField) == rules_.alphabet().names()),
      jsonTurns_(shapeOf(rules_.winningScore(), true) + 1),
      csvTurns_(jsonTurns_.size()) {
    Json game = gameToJson(kHole, printable(strategy));
    for (const Score score : rules_.scores()) {
        for (const bool candidate : {false, true}) {
            const Json turn = turnToJson(kHole, score, candidate);
            Json row = game;
            row["turn"] = kHole;
            row.update(turn);
            csvHeading_ = csvHeader(row);
            csvTurns_[shapeOf(score, candidate)] = split(csvRow(row), kHole[0]);
            jsonTurns_[shapeOf(score, candidate)] = split(writeJson(turn), kHole[0]);
        }
    }
    game["turns"] = Json::array({nullptr});  // a hole without quotes around it
    std::string line = writeJson(game) + '\n';
    const std::string null = writeJson(nullptr);
    jsonGame_ = split(line.replace(line.rfind(null), null.size(), kHole), kHole[0]);
}

std::size_t GameWriter::shapeOf(Score score, bool candidate) const {
    return (2 * ((score.bulls * (rules_.length() + 1UL)) + score.cows)) + (candidate ? 1 : 0);
}

void GameWriter::appendJson(std::string& text, const Code& secret, std::span<const Clue> turns) const {
    inJson_.append(text += jsonGame_[0], secret);
    text += jsonGame_[1];
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
        const Stencil& stencil =
            jsonTurns_[shapeOf(turns[turn].score, wasCandidate(rules_, start_, turns, turn))];
        if (turn > 0) {
            text += ',';
        }
        inJson_.append(text += stencil[0], turns[turn].guess);
        text += stencil[1];
    }
    text += jsonGame_[2];
}

void GameWriter::appendCsv(std::string& text, const Code& secret, std::span<const Clue> turns) const {
    const auto field = [this](const Code& code) {
        return plainInCsv_ ? rules_.alphabet().spell(code) : csvField(rules_.alphabet().spell(code));
    };
    const std::string secretField = field(secret);
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
        const Stencil& stencil =
            csvTurns_[shapeOf(turns[turn].score, wasCandidate(rules_, start_, turns, turn))];
        text.append(stencil[0]).append(secretField).append(stencil[1]).append(std::to_string(turn + 1));
        text.append(stencil[2]).append(field(turns[turn].guess)).append(stencil[3]);
    }
}

}  // namespace bullcow
