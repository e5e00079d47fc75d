#include "bullcow/text/tree_drawing.h"

#include <cstdint>
#include <limits>

#include "bullcow/text/clue_text.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/score_text.h"

namespace bullcow {
namespace {

constexpr int kAllLevels = std::numeric_limits<int>::max();

// Graphviz reads backslash escapes and HTML entities in a label.
std::string graphLabel(std::string_view text) {
    return '"' + escaped(text, {{'"', "\\\""}, {'\\', "\\\\"}, {'&', "&amp;"}}) + '"';
}

// The rules, and a second line for the clues if there are any.
std::vector<std::string> headingOf(const Strategy& strategy) {
    const auto clues =
        listOf(strategy.clues, [&](const Clue& clue) { return writeClue(clue, strategy.rules); });
    std::vector<std::string> lines{"Rules: " + rulesInWords(strategy.rules) + "."};
    if (!clues.empty()) {
        lines.push_back("The game goes on after " + inSeries(clues, "and"));
    }
    return lines;
}

void drawNodes(std::ostream& out, const StrategyTree& tree, const Rules& rules, int levels,
               std::uint64_t& nodes) {
    const std::uint64_t node = nodes++;
    const bool cutShort = levels <= 1 && !tree.next.empty();
    out << "  n" << node << " [label=" << graphLabel(rules.alphabet().spell(tree.guess))
        << (cutShort ? ", style=dashed];\n" : "];\n");
    if (cutShort) {
        return;
    }
    for (const Branch& branch : tree.next) {
        out << "  n" << node << " -> n" << nodes << " [label=" << graphLabel(writeScore(branch.score, rules))
            << "];\n";
        drawNodes(out, branch.tree, rules, levels - 1, nodes);
    }
}

void drawLines(std::ostream& out, const StrategyTree& tree, const Rules& rules, int levels,
               const std::string& indent) {
    const bool cutShort = levels <= 1 && !tree.next.empty();
    out << rules.alphabet().spell(tree.guess) << (cutShort ? " ...\n" : "\n");
    if (cutShort) {
        return;
    }
    for (const Branch& branch : tree.next) {
        out << indent << writeScore(branch.score, rules) << " -> ";
        drawLines(out, branch.tree, rules, levels - 1, indent + "    ");
    }
}

}  // namespace

void drawGraph(std::ostream& out, const Strategy& strategy, std::optional<int> depth) {
    out << "digraph strategy {\n  rankdir=LR;\n  node [shape=box, fontname=monospace];\n";
    out << "  label=" << graphLabel(joined(headingOf(strategy), " ")) << ";\n";
    std::uint64_t nodes = 0;
    drawNodes(out, strategy.tree, strategy.rules, depth.value_or(kAllLevels), nodes);
    out << "}\n";
}

void drawSheet(std::ostream& out, const Strategy& strategy, std::optional<int> depth) {
    for (const std::string& line : headingOf(strategy)) {
        out << line << '\n';
    }
    out << "Play the first guess. Then find your score ("
        << (strategy.rules.variant().bullsOnly ? "bulls" : "bulls,cows")
        << ") among the lines below it\nthat are indented one step more, and play the guess on that line.\n";
    drawLines(out, strategy.tree, strategy.rules, depth.value_or(kAllLevels), "    ");
}

}  // namespace bullcow
