#include "solver/cli/options/output_options.h"

#include <fmt/format.h>
#include <strings.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "bullcow/search/optimize.h"
#include "bullcow/text/quoting.h"
#include "solver/cli/options/game_options.h"
#include "solver/cli/options/strategy_options.h"

namespace bullcow::cli {
namespace {

namespace fs = std::filesystem;

/// Refuses a name that promises another kind of file than the option writes.
void checkEnding(const fs::path& path, const Option& option) {
    constexpr std::array kEndings{".svg", ".json", ".png", ".jpg", ".pdf", ".csv", ".dot", ".html"};
    const auto endsIn = [&](const char* ending) { return strcasecmp(path.extension().c_str(), ending) == 0; };
    if (std::ranges::none_of(kEndings, endsIn)) {
        return;
    }
    if (option.name == kChart.name && !endsIn(".svg")) {
        throw InputError("a chart is an SVG file; give it a name that ends in .svg");
    }
    if (option.name == kOutput.name && !endsIn(".json")) {
        throw InputError(
            fmt::format("this saves a strategy as JSON, so {} would have the wrong ending; for a chart use "
                        "'bullcow bench --chart F.svg', for a table '--format csv', and to draw a tree "
                        "'bullcow verify F --format dot'",
                        describePath(path)));
    }
}

bool isInput(const Session& session, const fs::path& path) {
    std::vector<std::string> inputs{"/dev/stdin"};
    for (const Option& option : {kFile, kWords, kStrategyFile}) {
        std::ranges::remove_copy(session.arguments.texts(option), std::back_inserter(inputs), "-");
    }
    std::error_code missing;
    return fs::is_regular_file(path, missing) && std::ranges::any_of(inputs, [&](const std::string& input) {
               return fs::equivalent(path, input, missing);
           });
}

bool holdsCheckpoint(const OutputFile& file) {
    std::array<char, 64> start{};
    if (file.hasContents()) {
        std::ifstream(file.target(), std::ios::binary).read(start.data(), start.size());
    }
    return isCheckpoint({start.data(), start.size()});
}

std::optional<OutputFile> openOutput(const Session& session, const Option& option) {
    return session.arguments.read(option, [&](const std::string& path) {
        if (path.empty() || path == "-") {
            throw InputError(inQuotes(path) + " is not a file name; for standard output, write /dev/stdout");
        }
        checkEnding(path, option);
        if (isInput(session, path)) {
            throw InputError(describePath(path) +
                             " is also an input, which would be lost; choose another name");
        }
        OutputFile file(path, session.stop());
        if (option.name != kCheckpoint.name && holdsCheckpoint(file)) {
            throw InputError(describePath(path) +
                             " is a checkpoint, which would be lost; choose another name");
        }
        return file;
    });
}

}  // namespace

Outputs openOutputs(const Session& session) {
    Outputs outputs{.tree = openOutput(session, kOutput),
                    .chart = openOutput(session, kChart),
                    .checkpoint = openOutput(session, kCheckpoint)};
    const std::optional<OutputFile>& other = outputs.chart ? outputs.chart : outputs.checkpoint;
    if (outputs.tree && other && outputs.tree->target() == other->target()) {
        throw InputError(fmt::format("--output and --{} name the same file; give each its own",
                                     (outputs.chart ? kChart : kCheckpoint).name));
    }
    if (outputs.checkpoint && !outputs.checkpoint->lock()) {
        throw InputError(
            fmt::format("another run is using the checkpoint {}; wait for it, or choose another name",
                        describePath(*session.arguments.text(kCheckpoint))));
    }
    return outputs;
}

}  // namespace bullcow::cli
