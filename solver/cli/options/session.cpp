#include "solver/cli/options/session.h"

#include <charconv>

#include "bullcow/text/quoting.h"

namespace bullcow::cli {

OptionGroup generalOptions() { return {"General", {kThreads, kTimeLimit, kHelp}}; }

std::optional<Seconds> Session::timeLimit() const {
    return arguments.read(kTimeLimit, [](std::string_view text) {
        constexpr double kLongest = 1e9;
        double seconds = 0;
        const char* end = std::from_chars(text.data(), text.data() + text.size(), seconds).ptr;
        if (end == text.data() + text.size() && seconds > 0 && seconds <= kLongest) {
            return Seconds(seconds);
        }
        throw InputError(inQuotes(text) + " is not a number of seconds above 0 and up to a billion");
    });
}

std::optional<OutputFile> Session::outputFile(const Option& option) const {
    return arguments.read(option, [](const std::string& path) {
        if (path.empty() || path == "-") {
            throw InputError(inQuotes(path) + " is not a file name; give one such as 'saved.json'");
        }
        return OutputFile(path);
    });
}

}  // namespace bullcow::cli
