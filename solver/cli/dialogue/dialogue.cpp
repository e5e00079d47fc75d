#include "solver/cli/dialogue/dialogue.h"

#include <fmt/format.h>
#include <strings.h>

#include <algorithm>
#include <exception>
#include <vector>

#include "bullcow/text/lists.h"
#include "bullcow/text/quoting.h"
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

bool Dialogue::ask(const std::string& prompt, const std::function<void(const std::string&)>& answer) {
    const std::optional<std::string> line = nextLine(prompt);
    try {
        if (const std::string text(trimmed(line.value_or(""))); !text.empty()) {
            answer(text);
        }
    } catch (const InputError& error) {
        complain(error);
    }
    return line.has_value();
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

void Dialogue::dispatch(const std::string& line, std::span<const Verb> verbs,
                        const std::function<void(const std::string&)>& move) const {
    const bool marked = line.starts_with('/');
    const auto [word, operands] = splitFirstWord(line.substr(marked ? 1 : 0));
    const std::string name = line == "?" ? "help" : word;
    const auto verb = std::ranges::find_if(
        verbs, [&](const Verb& one) { return strcasecmp(std::string(one.name).c_str(), name.c_str()) == 0; });
    if (verb == verbs.end()) {
        if (marked) {
            throw InputError(inQuotes(line) + " is not a command; /help lists the commands");
        }
        try {
            move(line);
        } catch (const InputError& error) {
            // Words alone may have been meant as a command.
            const bool hasDigit = line.find_first_of("0123456789") != std::string::npos;
            throw InputError(std::string(error.what()) + (hasDigit ? "" : " (/help lists the commands)"));
        }
        return;
    }
    try {
        if (!marked) {
            move(line);
            if (operands.empty()) {
                talk_ << fmt::format("That was read as a guess. For the command, type /{}.\n", verb->name);
            }
            return;
        }
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): no move, so it is the verb
    }
    if (operands.empty() != verb->operands.empty() && !verb->operands.starts_with('[')) {
        throw InputError(std::string(trimmed(fmt::format("type it as: {} {}", verb->name, verb->operands))));
    }
    verb->act(operands);
}

void printVerbs(std::ostream& out, std::span<const Verb> verbs) {
    std::vector<Row> rows;
    for (const Verb& verb : verbs) {
        rows.push_back({fmt::format("{} {}", verb.name, verb.operands), std::string(verb.help)});
    }
    printTable(out, "<<", rows);
    out << "If a command is also a code in this game, put / before it.\n";
}

void offerToResume(const Session& session, std::span<const Option> dropped,
                   std::span<const Arguments::Setting> extra, std::span<const std::string> moves) {
    std::vector<Arguments::Setting> settings = session.arguments.settings();
    std::erase_if(settings, [&](const auto& setting) {
        return std::ranges::count(dropped, setting.name, &Option::name) > 0;
    });
    std::ranges::copy_if(extra, std::back_inserter(settings),
                         [&](const auto& setting) { return !session.arguments.has({.name = setting.name}); });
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
