#include "bullcow/text/strategy_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>
#include <vector>

#include "bullcow/game/errors.h"
#include "bullcow/text/alphabet_text.h"
#include "bullcow/text/code_reader.h"
#include "bullcow/text/files/strategy_outline.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/score_text.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

// Reads the codes and scores of an outline under its rules.
class StrategyBuilder {
public:
    explicit StrategyBuilder(StrategyOutline outline)
        : outline_(std::move(outline)),
          rules_(outline_.length, alphabetOfNames(outline_.symbols), outline_.variant),
          codes_(rules_.alphabet()) {}

    Strategy build() {
        try {
            std::vector<Clue> clues;
            clues.reserve(outline_.clues.size());
            for (const StrategyOutline::Row& row : outline_.clues) {
                clues.push_back(clueOf(row));
            }
            return {.rules = rules_, .clues = std::move(clues), .tree = takeTree()};
        } catch (const InputError& error) {
            throw InputError(atLine(line_, error.what()));
        }
    }

private:
    [[nodiscard]] Code codeOf(StrategyOutline::Text text) const {
        return codes_.read(normalize(outline_[text]), rules_.length());
    }

    Clue clueOf(const StrategyOutline::Row& row) {
        line_ = row.line;
        if (!row.hasCows && !rules_.variant().bullsOnly) {
            throw InputError("the clue lacks the key 'cows'");
        }
        const Clue clue{.guess = codeOf(row.guess), .score = row.score};
        rules_.check(clue);
        return clue;
    }

    [[nodiscard]] Score scoreOfKey(std::string_view key) const {
        const bool bullsOnly = rules_.variant().bullsOnly;
        const std::size_t comma = key.find(',');
        const std::string_view bulls = trimmed(key.substr(0, comma));
        const std::string_view cows = comma == std::string_view::npos ? "0" : trimmed(key.substr(comma + 1));
        if (!isNumber(bulls) || !isNumber(cows) || bullsOnly != (comma == std::string_view::npos)) {
            throw InputError(
                fmt::format("the key {} is not a score; write {}", inQuotes(key),
                            bullsOnly ? "the bulls alone, such as 1" : "bulls,cows such as 1,0"));
        }
        const Score score{.bulls = numberOf(bulls), .cows = numberOf(cows)};
        if (!rules_.isPossible(score) || score == rules_.winningScore()) {
            throw InputError(fmt::format("the score {} {}; remove its branch", inQuotes(key),
                                         rules_.isPossible(score) ? "ends the game" : "is impossible"));
        }
        return score;
    }

    StrategyTree takeTree() {
        const StrategyOutline::Node& node = outline_.nodes[next_++];
        line_ = node.line;
        StrategyTree tree{.guess = codeOf(node.guess)};
        tree.next.reserve(std::min<std::size_t>(node.branches, kMaxLength * kMaxLength));
        for (std::uint32_t branch = 0; branch < node.branches; ++branch) {
            line_ = outline_.nodes[next_].line;
            const Score score = scoreOfKey(outline_[outline_.nodes[next_].score]);
            if (tree.after(score) != nullptr) {
                throw InputError(
                    fmt::format("the score {} appears twice; keep one", writeScore(score, rules_)));
            }
            tree.next.push_back({.score = score, .tree = takeTree()});
        }
        std::ranges::sort(tree.next, {}, &Branch::score);
        return tree;
    }

    StrategyOutline outline_;
    Rules rules_;
    CodeReader codes_;
    std::size_t next_ = 0;
    std::uint32_t line_ = 0;
};

std::string jsonString(const std::string& text) {
    const auto plain = [](char byte) { return isAlphanumeric(byte) || byte == ' '; };
    return std::ranges::all_of(text, plain) ? '"' + text + '"' : nlohmann::json(text).dump();
}

// A line for each guess, so that a message can point at it and a diff is readable.
void writeTree(std::string& out, const StrategyTree& tree, const Rules& rules, std::size_t depth) {
    out += R"({"guess": )";
    out += jsonString(rules.alphabet().spell(tree.guess));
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

Strategy readStrategy(std::istream& in) { return StrategyBuilder(readOutline(in)).build(); }

Strategy readStrategy(std::string_view json) {
    std::istringstream in{std::string(json)};
    return readStrategy(in);
}

std::string writeStrategy(const Strategy& strategy) {
    const Rules& rules = strategy.rules;
    const Variant& variant = rules.variant();
    std::vector<std::string> symbols;
    std::ranges::transform(rules.alphabet().names(), std::back_inserter(symbols), jsonString);
    std::string out =
        fmt::format(R"({{"format": "{}", "version": {},
 "rules": {{"length": {}, "symbols": [{}],
           "distinct": {}, "no_leading_zero": {}, "free_guesses": {}, "bulls_only": {}}},
)",
                    kStrategyFormat, kStrategyVersion, rules.length(), fmt::join(symbols, ", "),
                    variant.distinct, variant.noLeadingZero, variant.freeGuesses, variant.bullsOnly);
    std::vector<std::string> clues;
    clues.reserve(strategy.clues.size());
    for (const auto& [guess, score, kind] : strategy.clues) {
        clues.push_back(fmt::format(R"({{"guess": {}, "bulls": {}, "cows": {}}})",
                                    jsonString(rules.alphabet().spell(guess)), score.bulls, score.cows));
    }
    if (!clues.empty()) {
        out += fmt::format(" \"clues\": [{}],\n", fmt::join(clues, ",\n           "));
    }
    out += R"( "tree": )";
    writeTree(out, strategy.tree, rules, 1);
    out += "}\n";
    return out;
}

}  // namespace bullcow
