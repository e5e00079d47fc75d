#include "solver/cli/help.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "bullcow/generators/strategies.h"
#include "bullcow/text/quoting.h"
#include "solver/cli/options/game_options.h"
#include "solver/cli/options/strategy_options.h"
#include "solver/cli/output/layout.h"

namespace bullcow::cli {
namespace {

struct Entry {
    std::string term;
    std::string_view meaning;
};

/// Both --help and the man page are made of these.
struct Section {
    std::string title;
    std::vector<Entry> entries;
};

std::string joinWords(std::string_view first, std::string_view second) {
    return fmt::format("{}{}{}", first, second.empty() ? "" : " ", second);
}

std::string usageOf(const Command& command) {
    return joinWords(fmt::format("bullcow {} [OPTION...]", command.name), command.operands);
}

Section sectionOf(const OptionGroup& group) {
    return {std::string(group.title), listOf(group.options, [](const Option& option) {
                const std::string letter = option.letter != 0 ? fmt::format("-{}, ", option.letter) : "";
                return Entry{joinWords(fmt::format("{}--{}", letter, option.name), option.value),
                             option.help};
            })};
}

Section examplesOf(const Command& command) {
    return {"Examples", listOf(command.examples, [&](const Example& example) {
                return Entry{joinWords(fmt::format("bullcow {}", command.name), example.words),
                             example.purpose};
            })};
}

/// A list of commands or of strategies.
template <typename Items>
Section summariesOf(const std::string& title, const Items& items) {
    return {title,
            listOf(items, [](const auto& item) { return Entry{std::string(item.name), item.summary}; })};
}

Section exitCodes() {
    return {"Exit status",
            {{"0", "The command did its work."},
             {"1",
              "The answer is no: no code fits, the game was not finished, the strategy is wrong, or no such "
              "strategy exists."},
             {"2", "The command or its input is wrong or too large, or the output could not be written."},
             {"3", "The time limit came before the answer."},
             {"130", "The command was interrupted."}}};
}

void printSection(std::ostream& out, const Section& section) {
    out << '\n' << section.title << ":\n";
    printTable(out, "<<", listOf(section.entries, [](const Entry& one) {
                   return Row{one.term, std::string(one.meaning)};
               }));
}

std::string roff(std::string_view text) { return "\\&" + escaped(text, {{'-', "\\-"}, {'\n', "\n\\&"}}); }

void printRoffEntries(std::ostream& out, const Section& section) {
    for (const auto& [term, meaning] : section.entries) {
        out << fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(meaning));
    }
}

}  // namespace

std::string versionLine() { return "bullcow " BULLCOW_VERSION; }

void printOverview(std::ostream& stream, std::span<const Command> commands) {
    FittedStream out(unwrapped(stream), readingWidth(stream));

    out << "Usage: bullcow COMMAND [OPTION...]\n\n" BULLCOW_DESCRIPTION ".\n";
    printSection(out, summariesOf("Commands", commands));
    printSection(out, {"Examples",
                       {{"bullcow solve 9113", "watch it find a secret"},
                        {"bullcow guess", "let it find yours"},
                        {"bullcow analyze 682:1,0 614:0,1", "see what fits a half-played game"},
                        {"bullcow guess --help", "see the options of a command"},
                        {"bullcow --version", "see the version"}}});
    printSection(out, exitCodes());
}

void printHelp(std::ostream& stream, const Command& command) {
    FittedStream out(unwrapped(stream), readingWidth(stream));

    out << fmt::format("bullcow {}: {}\n\nUsage: {}\n\n{}\n", command.name, command.summary, usageOf(command),
                       command.description);
    for (const OptionGroup& group : command.options) {
        printSection(out, sectionOf(group));
    }
    if (std::ranges::count(command.options, strategyOptions().title, &OptionGroup::title) > 0) {
        printSection(out, summariesOf("Strategies", strategies()));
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
    for (const Section& section :
         {sectionOf(ruleOptions()), sectionOf(factOptions()), sectionOf(strategyOptions()),
          summariesOf("Strategies", strategies()), sectionOf(generalOptions())}) {
        out << ".SS " << section.title << '\n';
        printRoffEntries(out, section);
    }
    out << ".SH ENVIRONMENT\n";
    printRoffEntries(out, {"", {{"NO_COLOR", "If it is set and not empty, the output has no colours."}}});
    out << ".SH EXIT STATUS\n";
    printRoffEntries(out, exitCodes());
}

}  // namespace bullcow::cli
