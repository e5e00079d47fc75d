#include "solver/cli/dialogue/bot.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <nlohmann/json.hpp>
#include <utility>

#include "bullcow/answers/json.h"
#include "bullcow/game/errors.h"
#include "bullcow/text/clue_text.h"
#include "bullcow/text/code_text.h"
#include "bullcow/text/game_json.h"
#include "bullcow/text/quoting.h"
#include "solver/cli/dialogue/dialogue.h"
#include "solver/cli/system/child_process.h"

namespace bullcow::cli {
namespace {

std::vector<std::string> variablesFor(const Rules& rules, std::span<const Clue> clues) {
    constexpr std::size_t kLongestVariable = 130'000;  // Linux allows 128 KiB
    Json game = rulesToJson(rules);
    if (writeJson(game).size() > kLongestVariable) {
        game.erase("words");
    }
    const Json known = listOf(clues, [&](const Clue& clue) { return clueToJson(clue, rules); });
    return {"BULLCOW_RULES=" + writeJson(game), "BULLCOW_CLUES=" + writeJson(known)};
}

/// The last few lines, indented, under a heading.
std::string lastLines(std::string_view heading, const std::vector<std::string>& lines) {
    constexpr std::size_t kMostShown = 12;
    std::string text =
        lines.empty() ? "" : fmt::format("{}:\n{}", heading, lines.size() > kMostShown ? "  ...\n" : "");
    for (const std::string& line : std::span(lines).last(std::min(lines.size(), kMostShown))) {
        text += fmt::format("  {}\n", printable(line));
    }
    return text;
}

}  // namespace

/// The bot in one game.
class Bot::Seat final : public Generator {
public:
    explicit Seat(Bot& bot) : Generator(bot.rules_), bot_(bot) {}

private:
    std::optional<Code> chooseGuess() override {
        started_ = true;
        return bot_.readMove();
    }

    // The clues from before the first guess are in the bot's environment.
    void onClueAdded() override {
        if (started_) {
            bot_.tell(clues().back().score);
        }
    }

    Bot& bot_;
    bool started_ = false;
};

Bot::Bot(std::string command, Rules rules, std::span<const Clue> clues, Seconds moveTime,
         std::stop_token stop)
    : command_(std::move(command)),
      rules_(std::move(rules)),
      variables_(variablesFor(rules_, clues)),
      moveTime_(moveTime),
      stop_(std::move(stop)) {}

Bot::~Bot() = default;

GeneratorFactory Bot::factory() {
    return [this](std::uint64_t) { return std::make_unique<Seat>(*this); };
}

Code Bot::readMove() {
    if (!process_) {
        process_ = std::make_unique<ChildProcess>(command_, variables_);
    }
    const bool mayExit = std::exchange(justWon_, false);
    const std::optional<std::string> line = process_->readLine(moveTime_, stop_);
    if (line) {
        try {
            return readGuess(*line, rules_);
        } catch (const InputError& error) {
            throw Foul(
                fmt::format("it printed {}, which is not a legal guess: {}", inQuotes(*line), error.what()));
        }
    }
    const auto& ending = process_->ending();
    if (!mayExit || !ending || ending->status != 0 || ending->signal != 0 || !process_->unread().empty()) {
        throw Foul(whyNoLine());
    }
    process_.reset();
    return readMove();
}

std::string Bot::whyNoLine() const {
    const std::string& unread = process_->unread();
    const auto& ending = process_->ending();
    if (unread.size() > ChildProcess::kLongestLine) {
        return fmt::format("it printed a line that is far too long for a guess: {}", inQuotes(unread));
    }
    const std::string unfinished =
        unread.empty() ? "" : fmt::format("; it had printed {} without ending the line", inQuotes(unread));
    if (ending) {
        return ending->signal != 0
                   ? fmt::format("it was killed by signal {} ({}){}", ending->signal,
                                 strsignal(ending->signal), unfinished)
                   : fmt::format("it exited with code {} when a guess was due{}", ending->status, unfinished);
    }
    return fmt::format("it printed no guess within {:g} s{}", moveTime_.count(),
                       unread.empty()
                           ? "; it must flush its output after each guess, and if it is only slow, allow "
                             "it more with --move-time SECONDS"
                           : unfinished);
}

void Bot::tell(Score score) {
    justWon_ = score == rules_.winningScore();
    if (!process_->write(plainScore(score, rules_))) {
        throw Foul("it prints guesses, but does not read their scores");
    }
}

void Bot::dismiss() {
    if (process_) {
        process_->finish(Seconds(1), stop_);
        process_.reset();
    }
}

std::string Bot::explain(std::string_view cause, const Foul& foul) const {
    const auto turns = listOf(foul.turns, [this](const Clue& turn) { return writeClue(turn, rules_); });
    std::vector<std::string> errors = split(process_ ? process_->errors() : "", '\n');
    errors.resize(errors.size() - (errors.back().empty() ? 1 : 0));
    return fmt::format("the bot '{}' failed: {}.\nThe secret was {}{}\n{}{}", printable(command_), cause,
                       rules_.alphabet().spell(foul.secret.value()),
                       turns.empty() ? ", and no guess had been scored yet." : ".",
                       lastLines("The turns were", turns), lastLines("Its standard error says", errors));
}

}  // namespace bullcow::cli
