#include "solver/cli/dialogue/resume.h"

#include <fmt/core.h>

#include <algorithm>
#include <exception>

#include "bullcow/text/quoting.h"
#include "solver/cli/options/clue_options.h"

namespace bullcow::cli {
namespace {

bool looksLikeOption(const std::string& word) { return word.starts_with('-'); }

std::string shellWords(const Arguments::Setting& setting) {
    if (!setting.value) {
        return " --" + setting.name;
    }
    return fmt::format(" --{}{}{}", setting.name, looksLikeOption(*setting.value) ? '=' : ' ',
                       shellWord(*setting.value));
}

}  // namespace

void offerToResume(const Session& session, std::string_view command,
                   std::span<const Arguments::Setting> extra, std::span<const std::string> moves) {
    std::string line = fmt::format("{} {}", shellWord(session.host.program), command);
    for (const Arguments::Setting& setting : session.arguments.settings()) {
        line += setting.name == kFile.name ? "" : shellWords(setting);
    }
    for (const Arguments::Setting& setting : extra) {
        line += session.arguments.has({.name = setting.name}) ? "" : shellWords(setting);
    }
    line += std::ranges::any_of(moves, looksLikeOption) ? " --" : "";
    for (const std::string& move : moves) {
        line += " " + shellWord(move);
    }
    session.err << "To resume this game:\n  " << line << '\n';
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
