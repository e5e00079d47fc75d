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

/// What a dialogue asks for. Besides its own verbs, it always takes `help` and `quit`.
struct Question {
    std::string prompt;
    std::string help;  ///< lines that come before the list of verbs
    std::vector<Verb> verbs;
    std::function<void(const std::string& line)> move;  ///< takes any other line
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

    /// Reads and acts on lines until `answered()`. An InputError from a line is shown, and costs
    /// nothing more. False if the person quits, or the input ends.
    bool ask(Question question, const std::function<bool()>& answered);

private:
    void dispatch(const std::string& line, const Question& question) const;
    [[nodiscard]] std::optional<std::string> nextLine(const std::string& prompt);
    [[nodiscard]] std::optional<std::string> readPlainLine();
    void complain(const InputError& error);

    const Session& session_;
    std::ostream& talk_;
    Device device_;
    bool prompts_;
    std::unique_ptr<LineEditor> editor_;
};

/// `1 2`, or `1` under bulls only, as a line for another program.
[[nodiscard]] std::string plainScore(Score score, const Rules& rules);

/// The first word, and what follows it.
[[nodiscard]] std::pair<std::string, std::string> splitFirstWord(const std::string& line);

/// Prints, on standard error, the shell command that takes a game up again: the session's options
/// but for `dropped`, then the length and the seed if it lacks them, then the moves.
void offerToResume(const Session& session, std::span<const Option> dropped, int length,
                   std::optional<std::uint64_t> seed, std::span<const std::string> moves);

/// Runs a game and returns whether it reached its end. If not, or if it throws, calls `rescue`.
bool playOrRescue(const std::function<bool()>& game, const std::function<void()>& rescue);

}  // namespace bullcow::cli
