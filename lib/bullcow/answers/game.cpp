#include "bullcow/answers/game.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "bullcow/game/scoring.h"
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

GameWriter::Stencil::Stencil(std::string_view text) {
    for (auto at = text.find(kHole); at != std::string_view::npos; at = text.find(kHole)) {
        pieces_.emplace_back(text.substr(0, at));
        text.remove_prefix(at + kHole.size());
    }
    pieces_.emplace_back(text);
}

void GameWriter::Stencil::fill(std::string& text, std::initializer_list<std::string_view> values) const {
    auto piece = pieces_.begin();
    for (const std::string_view value : values) {
        text.append(*piece++).append(value);
    }
    text += *piece;
}

GameWriter::GameWriter(Rules rules, std::string_view strategy, std::vector<Clue> start)
    : rules_(std::move(rules)),
      start_(std::move(start)),
      jsonTurns_(shapeOf(rules_.winningScore(), true) + 1),
      csvTurns_(jsonTurns_.size()) {
    for (const std::string& name : rules_.alphabet().names()) {
        needsEscapes_ = needsEscapes_ || inJsonString(name) != name || csvField(name) != name;
        bytes_ += name;
    }
    Json game = gameToJson(kHole, printable(strategy));
    for (const Score score : rules_.scores()) {
        for (const bool candidate : {false, true}) {
            const Json turn = turnToJson(kHole, score, candidate);
            Json row = game;
            row["turn"] = kHole;
            row.update(turn);
            csvHeading_ = csvHeader(row);
            csvTurns_[shapeOf(score, candidate)] = Stencil(csvRow(row));
            jsonTurns_[shapeOf(score, candidate)] = Stencil(writeJson(turn));
        }
    }
    game["turns"] = Json::array({nullptr});  // a hole without quotes around it
    std::string line = writeJson(game) + '\n';
    const std::string null = writeJson(nullptr);
    jsonGame_ = Stencil(line.replace(line.rfind(null), null.size(), kHole));
}

std::size_t GameWriter::shapeOf(Score score, bool candidate) const {
    return (2 * ((score.bulls * (rules_.length() + 1UL)) + score.cows)) + (candidate ? 1 : 0);
}

std::string GameWriter::spell(const Code& code, std::string (*escape)(std::string_view)) const {
    if (needsEscapes_) {
        return escape(rules_.alphabet().spell(code));
    }
    if (std::ssize(bytes_) > rules_.symbolCount()) {
        return rules_.alphabet().spell(code);
    }
    std::string text(code.length(), ' ');
    std::ranges::transform(code, text.begin(), [&](Symbol symbol) { return bytes_[symbol]; });
    return text;
}

void GameWriter::appendJson(std::string& text, const Code& secret, std::span<const Clue> turns) {
    turnsText_.clear();
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
        if (turn > 0) {
            turnsText_ += ',';
        }
        jsonTurns_[shapeOf(turns[turn].score, wasCandidate(rules_, start_, turns, turn))].fill(
            turnsText_, {spell(turns[turn].guess, inJsonString)});
    }
    jsonGame_.fill(text, {spell(secret, inJsonString), turnsText_});
}

void GameWriter::appendCsv(std::string& text, const Code& secret, std::span<const Clue> turns) const {
    const std::string secretField = spell(secret, csvField);
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
        csvTurns_[shapeOf(turns[turn].score, wasCandidate(rules_, start_, turns, turn))].fill(
            text, {secretField, std::to_string(turn + 1), spell(turns[turn].guess, csvField)});
    }
}

}  // namespace bullcow
