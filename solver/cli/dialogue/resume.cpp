#include "solver/cli/dialogue/resume.h"

#include <algorithm>
#include <exception>

#include "bullcow/text/quoting.h"

namespace bullcow::cli {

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
