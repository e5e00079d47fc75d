// Runs the examples in the ```console blocks of README.md and docs/, each page in a folder of its
// own, and compares what they print, on both streams, with what the page shows.
//
// - A line that starts with "$ " is a shell command, in which ./run stands for the program.
// - "$ cat FILE", for a file that no example has made, makes it.
// - What follows one of the program's prompts is typed.
// - Times and the widths of gaps are not compared, and a line of "..." stands for any lines.

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <regex>
#include <span>

#include "solver/process.h"

namespace bullcow::cli {
namespace {

namespace fs = std::filesystem;

struct Example {
    std::string command;
    std::string typed;
    std::string shown;
};

void addLine(Example& example, const std::string& line) {
    constexpr std::array<std::string_view, 4> kPrompts{"Guess? ", "Score? ", "Correction? ",
                                                       "Number of digits? "};
    const auto prompt = std::ranges::find_if(kPrompts, [&](auto one) { return line.starts_with(one); });
    if (prompt == kPrompts.end()) {
        example.shown += line + '\n';
    } else {
        example.shown += *prompt;
        example.typed += line.substr(prompt->size()) + '\n';
    }
}

std::vector<Example> examplesIn(const std::string& page) {
    std::vector<Example> examples;
    bool inBlock = false;
    for (const std::string& line : linesOf(page)) {
        if (line.starts_with("```")) {
            inBlock = line == "```console";
        } else if (inBlock && line.starts_with("$ ")) {
            examples.push_back(
                {.command = std::regex_replace(line.substr(2), std::regex(R"(\./run )"), "bullcow ")});
        } else if (inBlock) {
            addLine(examples.at(examples.size() - 1), line);
        }
    }
    return examples;
}

std::vector<std::string> comparableLines(const std::string& text) {
    static const std::regex status(R"(\[[0-9.]+ s\] .*\n)");
    static const std::regex time(R"([0-9.]+ s\b|"seconds":[0-9.e-]+)");
    static const std::regex gap(" +");
    std::vector<std::string> lines = linesOf(
        std::regex_replace(std::regex_replace(std::regex_replace(text, status, ""), time, "TIME"), gap, " "));
    const bool endsInSeconds = !lines.empty() && lines.front().ends_with(",seconds");
    for (std::string& line : lines) {
        line.erase(std::min(endsInSeconds ? line.rfind(',') : line.find_last_not_of(' ') + 1, line.size()));
    }
    return lines;
}

bool matches(std::span<const std::string> shown, std::span<const std::string> printed) {
    if (shown.empty()) {
        return printed.empty();
    }
    if (shown.front() == "..." || shown.front() == " ...") {
        return matches(shown.subspan(1), printed) || (!printed.empty() && matches(shown, printed.subspan(1)));
    }
    return !printed.empty() && shown.front() == printed.front() &&
           matches(shown.subspan(1), printed.subspan(1));
}

bool matches(const std::string& shown, const std::string& printed) {
    return matches(comparableLines(shown), comparableLines(printed));
}

TEST(DocsComparison, ForgivesTimesAndOmissionsOnly) {
    EXPECT_TRUE(matches("total 5 in 0.1 s\n", "[1.0 s] proving\ntotal 5 in  12.0 s\n"));
    EXPECT_TRUE(matches("a\n...\nd\n", "a\nb\nc\nd\n"));
    EXPECT_FALSE(matches("total 5 in 0.1 s\n", "total 6 in 0.1 s\n"));
    EXPECT_FALSE(matches("a\n...\nd\n", "a\nb\nc\n"));
    EXPECT_FALSE(matches("a\n", "a\nb\n"));
}

using Docs = InScratchFolder;

TEST_F(Docs, ExamplesPrintWhatTheyShow) {
    std::vector<fs::path> pages{SOURCE_FOLDER "/README.md"};
    std::ranges::copy_if(fs::directory_iterator(SOURCE_FOLDER "/docs"), std::back_inserter(pages),
                         [](const fs::path& file) { return file.extension() == ".md"; });
    const fs::path scratch = fs::current_path();
    int ran = 0;
    for (const fs::path& page : pages) {
        fs::create_directory(scratch / page.stem());
        fs::current_path(scratch / page.stem());
        for (const auto& [command, typed, shown] : examplesIn(readFile(page))) {
            if (std::regex_match(command, std::regex("cat [^ ]+")) && !fs::exists(command.substr(4))) {
                writeFile(command.substr(4), shown);
                continue;
            }
            const std::string printed = shell("exec 2>&1; " + command, typed).out;
            EXPECT_TRUE(matches(shown, printed)) << page.filename() << ": $ " << command << "\nshows:\n"
                                                 << shown << "prints:\n"
                                                 << printed;
            ++ran;
        }
    }
    EXPECT_GT(ran, 0);
}

}  // namespace
}  // namespace bullcow::cli
