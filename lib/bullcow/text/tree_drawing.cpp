#include "bullcow/text/tree_drawing.h"

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

#include "bullcow/text/clue_text.h"
#include "bullcow/text/score_text.h"

namespace bullcow {
namespace {

constexpr int kAllLevels = std::numeric_limits<int>::max();

// Graphviz reads backslash escapes and HTML entities in a label.
std::string graphLabel(std::string_view text) {
    std::string label = "\"";
    for (const char byte : text) {
        if (byte == '"' || byte == '\\') {
            label += '\\';
        }
        label += byte;
        if (byte == '&') {
            label += "amp;";
        }
    }
    return label + '"';
}

std::string cluesOf(const Strategy& strategy) {
    std::string text = "After";
    for (const Clue& clue : strategy.clues) {
        text += ' ';
        text += writeClue(clue, strategy.rules);
    }
    return text;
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
    if (!strategy.clues.empty()) {
        out << "  label=" << graphLabel(cluesOf(strategy)) << ";\n";
    }
    std::uint64_t nodes = 0;
    drawNodes(out, strategy.tree, strategy.rules, depth.value_or(kAllLevels), nodes);
    out << "}\n";
}

void drawSheet(std::ostream& out, const Strategy& strategy, std::optional<int> depth) {
    if (!strategy.clues.empty()) {
        out << cluesOf(strategy) << '\n';
    }
    out << "Play the first guess. Find its score ("
        << (strategy.rules.variant().bullsOnly ? "bulls" : "bulls,cows")
        << ") one step further in, and play the guess beside it.\n";
    drawLines(out, strategy.tree, strategy.rules, depth.value_or(kAllLevels), "    ");
}

}  // namespace bullcow
