#include "solver/cli/dialogue/dialogue.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <exception>
#include <vector>

#include "bullcow/text/lists.h"
#include "bullcow/text/quoting.h"
#include "solver/cli/options/game_options.h"
#include "solver/cli/options/strategy_options.h"
#include "solver/cli/output/layout.h"
#include "solver/cli/system/line_editor.h"

namespace bullcow::cli {

Dialogue::Dialogue(const Session& session, bool aside)
    : session_(session),
      talk_(aside ? session.err : session.out),
      device_(aside ? session.host.err : session.host.out),
      prompts_(!aside || session.host.in.terminal) {
    if (session.host.in.terminal && device_.terminal) {
        editor_ = std::make_unique<LineEditor>(aside ? stderr : stdout, session.stop());
    }
}

Dialogue::~Dialogue() = default;

bool Dialogue::ask(Question question, const std::function<bool()>& answered) {
    bool left = false;
    const auto help = [&](auto&) {
        talk_ << question.help;
        printTable(talk_, "<<", listOf(question.verbs, [](const Verb& verb) {
                       return Row{fmt::format("{} {}", verb.name, verb.operands), std::string(verb.help)};
                   }));
        talk_ << "If a command is also a code in this game, put / before it.\n";
    };
    question.verbs.push_back({"help", "", "show this text", help});
    question.verbs.push_back(
        {"quit", "", "leave, and show the command that resumes the game", [&](auto&) { left = true; }});
    while (!left && !answered()) {
        const std::optional<std::string> line = nextLine(question.prompt);
        left = !line;
        try {
            if (const std::string text(trimmed(line.value_or(""))); !text.empty()) {
                dispatch(text, question);
            }
        } catch (const InputError& error) {
            complain(error);
        }
    }
    talk_.flush();
    return !left;
}

std::optional<std::string> Dialogue::nextLine(const std::string& prompt) {
    const char* const endOfPrompt = prompts_ ? "\n" : "";
    talk_ << (prompts_ && !editor_ ? prompt : "") << std::flush;
    try {
        throwIfStopped(session_.stop());
        std::optional<std::string> line = editor_ ? editor_->readLine(prompt) : readPlainLine();
        talk_ << (line ? "" : endOfPrompt) << std::flush;
        return line;
    } catch (const Stopped&) {
        talk_ << endOfPrompt << std::flush;
        throw;
    }
}

/// A stray paste costs no turn, but input that never ends a line is refused.
std::optional<std::string> Dialogue::readPlainLine() {
    constexpr std::streamsize kLongestPaste = 100 * kMaxLineBytes;
    try {
        return readLine(session_.in);
    } catch (const InputError& error) {
        if (session_.in.ignore(kLongestPaste, '\n').gcount() == kLongestPaste || session_.in.fail()) {
            throw;
        }
        complain(error);
        return "";
    }
}

void Dialogue::complain(const InputError& error) {
    talk_.flush();
    session_.err << Style(session_.host.err.colour).bad(error.what()) << '\n';
}

std::pair<std::string, std::string> splitFirstWord(const std::string& line) {
    const std::size_t end = std::min(line.find_first_of(" \t"), line.size());
    return {line.substr(0, end), std::string(trimmed(line.substr(end)))};
}

// A line that is a move is taken as one even if it starts with a verb, unless a `/` marks it.
void Dialogue::dispatch(const std::string& line, const Question& question) const {
    const bool marked = line.starts_with('/');
    const auto [word, operands] = splitFirstWord(line.substr(marked ? 1 : 0));
    const std::string name = line == "?" ? "help" : boost::to_lower_copy(word);
    const auto verb = std::ranges::find(question.verbs, name, &Verb::name);
    const bool known = verb != question.verbs.end();
    try {
        if (!marked) {
            question.move(line);
            if (known && operands.empty()) {
                talk_ << fmt::format("That was read as a guess. For the command, type /{}.\n", name);
            }
            return;
        }
    } catch (const InputError& error) {
        if (!known) {  // words alone may have been meant as a command
            const bool hasDigit = line.find_first_of("0123456789") != std::string::npos;
            throw InputError(std::string(error.what()) + (hasDigit ? "" : " (/help lists the commands)"));
        }
    }
    if (!known) {
        throw InputError(inQuotes(line) + " is not a command; /help lists the commands");
    }
    if (operands.empty() != verb->operands.empty() && !verb->operands.starts_with('[')) {
        throw InputError(std::string(trimmed(fmt::format("type it as: {} {}", name, verb->operands))));
    }
    verb->act(operands);
}

std::string plainScore(Score score, const Rules& rules) {
    return rules.variant().bullsOnly ? fmt::format("{}\n", score.bulls)
                                     : fmt::format("{} {}\n", score.bulls, score.cows);
}

void offerToResume(const Session& session, std::span<const Option> dropped, int length,
                   std::optional<std::uint64_t> seed, std::span<const std::string> moves) {
    std::vector<Arguments::Setting> settings = session.arguments.settings();
    std::erase_if(settings, [&](const auto& setting) {
        return std::ranges::count(dropped, setting.name, &Option::name) > 0;
    });
    if (!session.arguments.has(kLength)) {
        settings.push_back({std::string(kLength.name), std::to_string(length)});
    }
    if (seed && !session.arguments.has(kSeed)) {
        settings.push_back({std::string(kSeed.name), std::to_string(*seed)});
    }
    session.err << "To resume this game, type:\n";
    unwrapped(session.err) << "  " + shellWord(session.host.program) + " " + session.arguments.command() +
                                  shellWords(settings, moves) + '\n';
}

bool playOrRescue(const std::function<bool()>& game, const std::function<void()>& rescue) {
    try {
        if (game()) {
            return true;
        }
    } catch (const std::exception&) {
        rescue();
        throw;
    }
    rescue();
    return false;
}

}  // namespace bullcow::cli
