// Includes run one way: a folder may include itself and the folders before it in kLayers.
// The front ends include only the headers that are installed.

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <map>
#include <regex>

#include "solver/process.h"

namespace bullcow::cli {
namespace {

namespace fs = std::filesystem;

constexpr auto kLayers = std::to_array<std::string_view>(
    {"bullcow/game",       "bullcow/work",       "bullcow/kernels",     "bullcow/tree",
     "bullcow/monitors",   "bullcow/candidates", "bullcow/text",        "bullcow/listed",
     "bullcow/heuristics", "bullcow/search",     "bullcow/generators",  "bullcow/referee",
     "bullcow/analysis",   "bullcow/answers",    "solver/web",          "solver/cli/system",
     "solver/cli/output",  "solver/cli/options", "solver/cli/dialogue", "solver/cli/commands",
     "solver/cli",         "solver/cluster"});

std::size_t layerOf(const std::string& path) {
    const auto holdsIt = [&](std::string_view layer) { return path.starts_with(std::string(layer) + '/'); };
    return std::ranges::find_if(kLayers, holdsIt) - kLayers.begin();
}

bool isPublic(const std::string& header) {
    static const std::string installed = readFile(SOURCE_FOLDER "/lib/install.cmake");
    return installed.find(' ' + header.substr(header.find('/') + 1)) != std::string::npos;
}

bool mayInclude(const std::string& file, const std::string& header) {
    if (file.starts_with("solver/") && header.starts_with("bullcow/")) {
        return isPublic(header);
    }
    if (header.starts_with("oneapi/")) {
        return file == "bullcow/work/parallel.cpp";
    }
    if (header.starts_with("bullcow/") || header.starts_with("solver/")) {
        // The checker must share no code with the searches that it checks.
        const bool skipsToGame = file.starts_with("bullcow/tree/");
        return layerOf(header) <= layerOf(file) &&
               (!skipsToGame || layerOf(header) == 0 || layerOf(header) == layerOf(file));
    }
    const bool isStandard = header.find_first_of("./") == std::string::npos;
    return !header.starts_with('.') && (isStandard || layerOf(file) > 0);
}

TEST(Includes, TheRuleForbidsWhatItShould) {
    EXPECT_TRUE(mayInclude("bullcow/search/a.cpp", "bullcow/kernels/b.h"));
    EXPECT_FALSE(mayInclude("bullcow/kernels/a.cpp", "bullcow/search/b.h"));
    EXPECT_FALSE(mayInclude("bullcow/kernels/a.cpp", "../search/b.h"));
    EXPECT_FALSE(mayInclude("bullcow/analysis/a.cpp", "solver/cli/system/b.h"));
    EXPECT_FALSE(mayInclude("bullcow/tree/a.cpp", "bullcow/kernels/b.h"));
    EXPECT_FALSE(mayInclude("solver/cli/a.cpp", "bullcow/search/memo.h"));
    EXPECT_FALSE(mayInclude("bullcow/search/a.cpp", "oneapi/tbb/parallel_for.h"));
    EXPECT_FALSE(mayInclude("bullcow/game/a.cpp", "fmt/core.h"));
}

/// Returns how many includes it checked.
int checkFolder(const fs::path& base, const std::string& folder) {
    int checked = 0;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(base / folder)) {
        const fs::path& file = entry.path();
        if ((file.extension() != ".h" && file.extension() != ".cpp") ||
            std::ranges::count(file, "node_modules") > 0) {
            continue;
        }
        const std::string name = file.lexically_relative(base);
        EXPECT_LT(layerOf(name), kLayers.size()) << name << " is in no known folder";
        for (const std::string& line : linesOf(readFile(file))) {
            if (line.starts_with("#include ")) {
                const std::size_t start = line.find_first_of("<\"") + 1;
                const std::string header = line.substr(start, line.find_first_of(">\"", start) - start);
                EXPECT_TRUE(mayInclude(name, header)) << name << " includes " << header;
                ++checked;
            }
        }
    }
    return checked;
}

TEST(Includes, RunOneWay) {
    EXPECT_GT(checkFolder(SOURCE_FOLDER "/lib", "bullcow"), 0);
    EXPECT_GT(checkFolder(SOURCE_FOLDER, "solver"), 0);
}

// The linker would merge the members of two types with one name, and no compiler says so.
TEST(Includes, NoTwoHeadersDefineOneType) {
    const std::regex definition(R"((?:struct|class|enum class) (\w+) (?:final )?[:{].*)");
    for (const char* folder : {SOURCE_FOLDER "/lib", SOURCE_FOLDER "/solver/cli"}) {
        std::map<std::string, fs::path> homes;
        for (const fs::path& file : fs::recursive_directory_iterator(folder)) {
            for (const std::string& line : linesOf(file.extension() == ".h" ? readFile(file) : "")) {
                if (std::smatch type; std::regex_match(line, type, definition)) {
                    EXPECT_EQ(homes.try_emplace(type[1], file).first->second, file) << type[1];
                }
            }
        }
        EXPECT_GT(homes.size(), 20);
    }
}

}  // namespace
}  // namespace bullcow::cli
