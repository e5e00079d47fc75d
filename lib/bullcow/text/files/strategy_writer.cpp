#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "bullcow/text/game_json.h"
#include "bullcow/text/score_text.h"
#include "bullcow/text/strategy_json.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

// A line for each guess, so that a message can point at it and a diff is readable.
void writeTree(std::string& out, const StrategyTree& tree, const Rules& rules, std::size_t depth) {
    const std::string guess = rules.alphabet().spell(tree.guess);
    out += R"({"guess": )";
    out +=
        std::ranges::all_of(guess, isAlphanumeric) ? '"' + guess + '"' : nlohmann::ordered_json(guess).dump();
    for (const Branch& branch : tree.next) {
        out += &branch == tree.next.data() ? ", \"next\": {\n" : ",\n";
        out.append(depth + 1, ' ');
        out += '"';
        out += writeScore(branch.score, rules);
        out += "\": ";
        writeTree(out, branch.tree, rules, depth + 1);
    }
    out += tree.next.empty() ? "}" : "}}";
}

}  // namespace

std::string writeStrategy(const Strategy& strategy) {
    const Rules& rules = strategy.rules;
    bool needsNewest = rules.hasWords();
    std::vector<std::string> clues;
    for (const Clue& clue : strategy.clues) {
        needsNewest = needsNewest || clue.kind != Clue::Kind::Scored;
        clues.push_back(clueToJson(clue, rules).dump());
    }
    std::string out =
        fmt::format("{{\"format\": \"{}\", \"version\": {},\n \"rules\": {},\n", kStrategyFormat,
                    needsNewest ? kStrategyVersion : 1, rulesToJson(rules).dump());
    if (!clues.empty()) {
        out += fmt::format(" \"clues\": [{}],\n", fmt::join(clues, ",\n           "));
    }
    out += R"( "tree": )";
    writeTree(out, strategy.tree, rules, 1);
    out += "}\n";
    return out;
}

}  // namespace bullcow
