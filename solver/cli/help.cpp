#include "solver/cli/help.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "bullcow/generators/strategies.h"
#include "solver/cli/options/rule_options.h"
#include "solver/cli/options/strategy_options.h"
#include "solver/cli/output/layout.h"

namespace bullcow::cli {
namespace {

/// A term and its meaning. Both --help and the man page are titled lists of these.
struct Section {
    std::string title;
    std::vector<Row> entries;
};

std::string joinWords(std::string_view first, std::string_view second) {
    return fmt::format("{}{}{}", first, second.empty() ? "" : " ", second);
}

std::string usageOf(const Command& command) {
    return joinWords(fmt::format("bullcow {} [OPTION...]", command.name), command.operands);
}

Section sectionOf(const OptionGroup& group) {
    Section section{.title = std::string(group.title)};
    for (const Option& option : group.options) {
        const std::string letter = option.letter != 0 ? fmt::format("-{}, ", option.letter) : "";
        section.entries.push_back(
            {joinWords(fmt::format("{}--{}", letter, option.name), option.value), std::string(option.help)});
    }
    return section;
}

Section examplesOf(const Command& command) {
    Section section{.title = "Examples"};
    for (const auto& [words, purpose] : command.examples) {
        section.entries.push_back(
            {joinWords(fmt::format("bullcow {}", command.name), words), std::string(purpose)});
    }
    return section;
}

Section strategyList() {
    Section section{.title = "Strategies"};
    for (const StrategyInfo& strategy : strategies()) {
        section.entries.push_back({std::string(strategy.name), std::string(strategy.summary)});
    }
    return section;
}

Section exitCodes() {
    return {"Exit status",
            {{"0", "done"},
             {"1", "no code fits, the game is unfinished, the strategy is wrong, or there is none"},
             {"2", "bad usage or input, a size past a limit, or output that could not be written"},
             {"3", "the time limit came before the answer"},
             {"130", "interrupted"}}};
}

/// A term too long for its column has a line to itself.
void printSection(std::ostream& out, const Section& section, std::size_t widestTerm) {
    out << '\n' << section.title << ":\n";
    for (const Row& entry : section.entries) {
        const bool apart = entry[0].size() > widestTerm;
        out << (apart ? "  " + entry[0] + "\n" : "")
            << fmt::format("  {:<{}}  {}\n", apart ? "" : entry[0], widestTerm, entry[1]);
    }
}

void printSection(std::ostream& out, const Section& section) {
    out << '\n' << section.title << ":\n";
    printTable(out, "<<", section.entries);
}

std::string roff(std::string_view text) {
    std::string escaped = "\\&";
    for (const char character : text) {
        escaped += character == '-' ? "\\-" : character == '\n' ? "\n\\&" : std::string(1, character);
    }
    return escaped;
}

void printRoffEntries(std::ostream& out, const Section& section) {
    for (const Row& entry : section.entries) {
        out << fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(entry[0]), roff(entry[1]));
    }
}

}  // namespace

std::string versionLine() { return "bullcow " BULLCOW_VERSION; }

void printOverview(std::ostream& out, std::span<const Command> commands) {
    Section list{.title = "Commands"};
    for (const Command& command : commands) {
        list.entries.push_back({std::string(command.name), std::string(command.summary)});
    }
    out << "Usage: bullcow COMMAND [OPTION...]\n\n" BULLCOW_DESCRIPTION ".\n";
    printSection(out, list);
    printSection(out, {"Examples",
                       {{"bullcow solve 9113", "watch it find a secret"},
                        {"bullcow guess", "let it find yours"},
                        {"bullcow analyze 682:1,0 614:0,1", "see what fits a half-played game"},
                        {"bullcow guess --help", "the options of a command"},
                        {"bullcow --version", ""}}});
    printSection(out, exitCodes());
}

void printHelp(std::ostream& out, const Command& command) {
    constexpr std::size_t kWidestOption = 23;
    out << fmt::format("bullcow {}: {}\n\nUsage: {}\n\n{}\n", command.name, command.summary, usageOf(command),
                       command.description);
    for (const OptionGroup& group : command.options) {
        printSection(out, sectionOf(group), kWidestOption);
    }
    if (std::ranges::count(command.options, strategyOptions().title, &OptionGroup::title) > 0) {
        printSection(out, strategyList());
    }
    printSection(out, examplesOf(command));
}

void printManual(std::ostream& out, std::span<const Command> commands) {
    out << fmt::format(".TH BULLCOW 1 \"\" \"{}\"\n", versionLine())
        << ".SH NAME\nbullcow \\- " BULLCOW_DESCRIPTION "\n.SH SYNOPSIS\n.nf\n";
    for (const Command& command : commands) {
        out << roff(usageOf(command)) << '\n';
    }
    out << ".fi\n.SH COMMANDS\n";
    for (const Command& command : commands) {
        out << fmt::format(".SS {}: {}\n{}\n", command.name, roff(command.summary),
                           roff(command.description));
        printRoffEntries(out, sectionOf(command.options.front()));
        out << ".PP\nExamples:\n";
        printRoffEntries(out, examplesOf(command));
    }
    out << ".SH OPTIONS\n";
    for (const Section& section : {sectionOf(ruleOptions()), sectionOf(strategyOptions()), strategyList(),
                                   sectionOf(generalOptions())}) {
        out << ".SS " << section.title << '\n';
        printRoffEntries(out, section);
    }
    out << ".SH ENVIRONMENT\n";
    printRoffEntries(out, {"", {{"NO_COLOR", "if it is set and not empty, nothing is coloured"}}});
    out << ".SH EXIT STATUS\n";
    printRoffEntries(out, exitCodes());
}

}  // namespace bullcow::cli
