#include "solver/cli/output/game_writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "bullcow/text/quoting.h"
#include "solver/cli/output/layout.h"

namespace bullcow::cli {
namespace {

std::vector<std::string> namesIn(Format format, const Style& style, const Alphabet& alphabet) {
    std::vector<std::string> names = (format == Format::Text ? style : Style()).symbols(alphabet);
    if (format == Format::Json) {
        for (std::string& name : names) {
            const std::string quoted = jsonString(name);
            name = quoted.substr(1, quoted.size() - 2);
        }
    }
    return names;
}

std::string scoreIn(Format format, const Style& style, Score score, const Rules& rules) {
    switch (format) {
        case Format::Text:
            return "  " + style.score(score, rules);
        case Format::Json:
            return fmt::format(R"(","bulls":{},"cows":{},"candidate":)", score.bulls, score.cows);
        case Format::Csv:
            return fmt::format(",{},{},", score.bulls, score.cows);
    }
    return {};
}

}  // namespace

GameWriter::GameWriter(Format format, const Style& style, Rules rules, std::string_view strategy,
                       std::vector<Clue> start)
    : format_(format),
      rules_(std::move(rules)),
      start_(std::move(start)),
      spell_(rules_.alphabet(), namesIn(format, style, rules_.alphabet())),
      strategy_(format == Format::Json  ? jsonString(strategy)
                : format == Format::Csv ? csvField(strategy)
                                        : std::string(strategy)),
      probe_("  " + style.faint("probe")),
      scores_(rules_.length() + 1) {
    for (const Score score : rules_.scores()) {
        scores_[score.bulls].push_back(scoreIn(format, style, score, rules_));
    }
}

void GameWriter::write(std::ostream& out, const Code& secret, std::span<const Clue> turns,
                       const std::function<std::string(const Clue&)>& afterTurn) {
    text_.clear();
    switch (format_) {
        case Format::Text:
            addText(secret, turns, afterTurn);
            break;
        case Format::Json:
            addJson(secret, turns);
            break;
        case Format::Csv:
            addCsv(secret, turns);
            break;
    }
    out << text_;
}

bool GameWriter::isCandidate(std::span<const Clue> turns, std::size_t turn) const {
    const Code& guess = turns[turn].guess;
    return rules_.fits(guess, turns.first(turn)) && (start_.empty() || rules_.fits(guess, start_));
}

void GameWriter::addText(const Code& secret, std::span<const Clue> turns,
                         const std::function<std::string(const Clue&)>& afterTurn) {
    text_ += "Secret ";
    spell_.append(text_, secret);
    text_.append(", strategy ").append(strategy_) += '\n';
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
        const std::string number = std::to_string(turn + 1);
        text_.append(3 - std::min<std::size_t>(number.size(), 3), ' ').append(number).append("  ");
        spell_.append(text_, turns[turn].guess);
        text_ += spelled(turns[turn].score);
        text_.append(isCandidate(turns, turn) ? std::string_view() : probe_) += '\n';
        if (afterTurn) {
            text_ += afterTurn(turns[turn]);
        }
    }
    text_.append("Solved in ").append(guessCount(turns.size())).append(".\n");
}

void GameWriter::addJson(const Code& secret, std::span<const Clue> turns) {
    text_ += R"({"secret":")";
    spell_.append(text_, secret);
    text_.append(R"(","strategy":)").append(strategy_).append(R"(,"turns":[)");
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
        text_ += turn == 0 ? R"({"guess":")" : R"(,{"guess":")";
        spell_.append(text_, turns[turn].guess);
        text_.append(spelled(turns[turn].score)).append(isCandidate(turns, turn) ? "true}" : "false}");
    }
    text_ += "]}\n";
}

void GameWriter::addCsv(const Code& secret, std::span<const Clue> turns) {
    const std::string game = csvField(spell_(secret)) + ',' + strategy_ + ',';
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
        text_.append(game).append(std::to_string(turn + 1)) += ',';
        text_.append(csvField(spell_(turns[turn].guess))).append(spelled(turns[turn].score));
        text_ += isCandidate(turns, turn) ? "true\n" : "false\n";
    }
}

}  // namespace bullcow::cli
