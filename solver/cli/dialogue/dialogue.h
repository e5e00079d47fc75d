#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "solver/cli/options/session.h"
#include "solver/cli/output/style.h"

namespace bullcow::cli {

class LineEditor;

/// A word that a dialogue takes in place of a move.
struct Verb {
    std::string_view name;
    std::string_view operands;  ///< as help shows them; in brackets if they may be left out
    std::string_view help;
    std::function<void(const std::string& operands)> act;
};

/// Questions to a person, or to a program in a person's place.
class Dialogue {
public:
    /// With `aside`, it talks on standard error, and leaves standard output to the caller.
    explicit Dialogue(const Session& session, bool aside = false);
    Dialogue(const Dialogue&) = delete;
    Dialogue& operator=(const Dialogue&) = delete;
    ~Dialogue();

    [[nodiscard]] std::ostream& talk() const { return talk_; }
    [[nodiscard]] Style style() const { return Style(device_.colour); }

    /// Reads a line and gives it to `answer`, trimmed, unless it is blank. An InputError from
    /// `answer` is shown, and costs nothing more. False at the end of the input.
    bool ask(const std::string& prompt, const std::function<void(const std::string&)>& answer);

    /// Acts on a line that starts with a verb, or else gives it to `move`. A line that `move` accepts
    /// is a move even so, unless it starts with `/`. Throws InputError if the line is neither.
    void dispatch(const std::string& line, std::span<const Verb> verbs,
                  const std::function<void(const std::string&)>& move) const;

private:
    [[nodiscard]] std::optional<std::string> nextLine(const std::string& prompt);
    [[nodiscard]] std::optional<std::string> readPlainLine();
    void complain(const InputError& error);

    const Session& session_;
    std::ostream& talk_;
    Device device_;
    bool prompts_;
    std::unique_ptr<LineEditor> editor_;
};

void printVerbs(std::ostream& out, std::span<const Verb> verbs);

/// The first word, and what follows it.
[[nodiscard]] std::pair<std::string, std::string> splitFirstWord(const std::string& line);

/// Prints, on standard error, the shell command that takes a game up again: the session's options
/// but for `dropped`, then those of `extra` that it lacks, then the moves.
void offerToResume(const Session& session, std::span<const Option> dropped,
                   std::span<const Arguments::Setting> extra, std::span<const std::string> moves);

/// Runs a game and returns whether it reached its end. If not, or if it throws, calls `rescue`.
bool playOrRescue(const std::function<bool()>& game, const std::function<void()>& rescue);

}  // namespace bullcow::cli
