#include "solver/cli/options/session.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <cstdlib>
#include <utility>

#include "bullcow/text/quoting.h"

namespace bullcow::cli {
namespace {

constexpr std::uint64_t kMebibyte = 1U << 20U;

/// `500M`, `1.5G`, `64KiB`. A bare number counts mebibytes.
std::uint64_t readSize(const std::string& text) {
    char* end = nullptr;
    double number = std::strtod(text.c_str(), &end);
    const std::string unit = boost::to_upper_copy(std::string(end));
    double bytes = unit.empty() ? number * kMebibyte : 0;
    for (const std::string prefix : {"K", "M", "G", "T"}) {
        number *= 1024;
        bytes = unit == prefix || unit == prefix + "B" || unit == prefix + "IB" ? number : bytes;
    }
    if (bytes >= 0x1p10 && bytes <= 0x1p50) {
        return static_cast<std::uint64_t>(bytes);
    }
    throw InputError(inQuotes(text) + " is not a size from 1K to 1024T; write one such as 500M or 4G");
}

}  // namespace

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

std::size_t memoBytes(const Session& session) {
    const std::uint64_t limit = memoryLimit() / session.host.ranksHere;
    const std::uint64_t asked =
        session.arguments.read(kMemory, readSize).value_or(std::min(2048 * kMebibyte, limit / 4));
    if (asked > limit / 2) {
        session.err << fmt::format(
            "bullcow: --memory is lowered to {}M, which is half of the available memory\n",
            limit / 2 / kMebibyte);
    }
    return std::min(asked, limit / 2);
}

}  // namespace bullcow::cli
