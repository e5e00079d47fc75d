#include "solver/cli/options/session.h"

#include <cstdlib>
#include <utility>

#include "bullcow/text/quoting.h"

namespace bullcow::cli {

OptionGroup generalOptions() { return {"General", {kThreads, kTimeLimit, kHelp}}; }

void Session::note(std::span<const std::string> notes) const {
    for (const std::string& text : notes) {
        err << "bullcow: " + text + '\n';
    }
}

std::istream& Session::takeInput() const {
    if (std::exchange(inputTaken, true) && !host.in.terminal) {
        throw InputError("it can be read only once, but - is given twice; put one of the two in a file");
    }
    return in;
}

std::optional<Seconds> Session::seconds(const Option& option) const {
    return arguments.read(option, [](const std::string& text) {
        constexpr double kLongest = 1e9;
        char* end = nullptr;
        const double seconds = std::strtod(text.c_str(), &end);
        if (end == text.data() + text.size() && seconds > 0 && seconds <= kLongest) {
            return Seconds(seconds);
        }
        throw InputError(inQuotes(text) +
                         " is not a time limit; give a number of seconds above 0, such as 2.5");
    });
}

}  // namespace bullcow::cli
