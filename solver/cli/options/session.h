#pragma once

#include <istream>
#include <optional>
#include <ostream>
#include <span>
#include <stop_token>
#include <string>

#include "solver/cli/options/arguments.h"
#include "solver/cli/output/layout.h"
#include "solver/cli/output/style.h"
#include "solver/cli/system/clock.h"
#include "solver/cli/system/files.h"
#include "solver/cli/system/host.h"

namespace bullcow::cli {

inline constexpr Option kFormat{"format", "text|json|csv",
                                "text is for people (default); json and csv are for programs"};
inline constexpr Option kThreads{"threads", "N", "use at most N threads (default: all cores)"};
inline constexpr Option kTimeLimit{"time-limit", "SECONDS",
                                   "stop after this time; in guess and play it limits each search"};
inline constexpr Option kMemory{"memory", "SIZE",
                                "memory for remembered positions, such as 500M or 4G (default: up to 2G)"};
inline constexpr Option kHelp{"help", "", "show this text", 'h'};

/// The options that every command takes.
[[nodiscard]] OptionGroup generalOptions();

/// One run of a command.
struct Session {
    Arguments arguments;
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    const Host& host;
    mutable bool inputTaken = false;

    [[nodiscard]] std::stop_token stop() const { return host.stop.get_token(); }
    [[nodiscard]] Style style() const { return Style(host.out.colour); }
    [[nodiscard]] Format format() const { return Format(arguments.choice(kFormat).value_or(0)); }

    /// Ranks usually have a core each, so their default is one thread.
    [[nodiscard]] std::optional<int> threads() const {
        constexpr int kMostThreads = 4096;
        const std::optional<int> asked = arguments.number(kThreads, 1, kMostThreads);
        return host.network != nullptr ? asked.value_or(1) : asked;
    }
    [[nodiscard]] std::optional<Seconds> timeLimit() const { return seconds(kTimeLimit); }
    [[nodiscard]] std::optional<Seconds> seconds(const Option& option) const;

    /// Says on standard error how input was read, so that nothing is skipped unseen.
    void note(std::span<const std::string> notes) const;

    /// What `reader` makes of the file, or of standard input for `-`. Its errors name the file.
    template <typename Reader>
    [[nodiscard]] auto readFile(const std::string& path, Reader reader) const {
        if (path == "-") {
            auto result = naming("standard input", [&] { return reader(takeInput()); });
            in.clear();  // on a terminal, a dialogue can go on after Ctrl-D
            return result;
        }
        const Descriptor file = openInput(path);
        DescriptorInput stream(file.number(), describePath(path), stop());
        return naming(describePath(path), [&] { return reader(stream); });
    }

private:
    [[nodiscard]] std::istream& takeInput() const;
};

/// What --memory asks for, or a safe default. Never more than half of the memory that there is: the
/// memo must leave room for its own growth, and for the rest of the search.
[[nodiscard]] std::size_t memoBytes(const Session& session);

}  // namespace bullcow::cli
