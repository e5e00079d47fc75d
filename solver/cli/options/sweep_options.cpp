#include "solver/cli/options/sweep_options.h"

#include <algorithm>
#include <set>

#include "solver/cli/options/rule_options.h"

namespace bullcow::cli {
namespace {

/// Reads `4`, `1-10` or `3,5`.
std::set<int> readRanges(std::string_view text, int least, int most) {
    std::set<int> numbers;
    for (const std::string& part : splitAtCommas(text)) {
        const std::size_t dash = part.find('-', 1);
        const auto first = readNumber(part.substr(0, dash), least, most);
        const auto last = dash == std::string::npos ? first : readNumber(part.substr(dash + 1), first, most);
        for (auto number = first; number <= last; ++number) {
            numbers.insert(static_cast<int>(number));
        }
    }
    return numbers;
}

std::vector<std::optional<int>> chooseLengths(const Arguments& arguments, const OpenRules& rules,
                                              bool survey) {
    const auto read = [](std::string_view text) { return readRanges(text, 1, kMaxLength); };
    if (!arguments.has(kLengths) && !survey) {
        return {rules.length};
    }
    const std::set<int> lengths = arguments.read(kLengths, read).value_or(read("1-10"));
    return {lengths.begin(), lengths.end()};
}

std::vector<Alphabet> chooseAlphabets(const Arguments& arguments, const OpenRules& rules) {
    const auto counts =
        arguments.read(kSymbolCounts, [](std::string_view text) { return readRanges(text, 2, kMaxSymbols); });
    if (!counts) {
        return {rules.alphabet};
    }
    for (const std::string_view name : {"symbols", "words", "strategy-file"}) {
        arguments.refuseTogether(kSymbolCounts, {.name = name});
    }
    std::vector<Alphabet> alphabets;
    for (const int count : *counts) {
        alphabets.emplace_back(count);
    }
    return alphabets;
}

}  // namespace

OptionGroup sweepOptions() {
    OptionGroup group = ruleOptions(kLengths);
    group.options.push_back(kSymbolCounts);
    return group;
}

std::vector<Position> readSweep(const Session& session, const OpenRules& rules, bool survey,
                                const std::vector<Clue>& usual) {
    const Arguments& arguments = session.arguments;
    const auto given = [&](const Option& option) { return arguments.has(option); };
    survey = survey && !rules.length && !rules.words && !given(kLengths) && !given(kSymbolCounts) &&
             std::ranges::none_of(factOptions().options, given);
    const std::vector<std::optional<int>> lengths = chooseLengths(arguments, rules, survey);
    const std::vector<Alphabet> alphabets = chooseAlphabets(arguments, rules);
    if (lengths.size() * alphabets.size() > 1 && (given(kFile) || !arguments.operands().empty())) {
        throw InputError("clues belong to one game; give one length and one number of symbols");
    }
    std::vector<Position> games;
    for (const std::optional<int> length : lengths) {
        for (const Alphabet& alphabet : alphabets) {
            // A table leaves out the games that cannot exist, unless there is no other.
            const bool tooLong =
                rules.variant.distinct && length.value_or(Rules().length()) > alphabet.size();
            const bool lastChance = games.empty() && alphabet == alphabets.back();
            if (tooLong && (survey || given(kSymbolCounts)) && !lastChance) {
                continue;
            }
            OpenRules open = rules;
            open.length = length;
            open.alphabet = alphabet;
            games.push_back(
                readPosition(session, length ? OpenRules::of(open.withLength(*length)) : open, usual));
        }
    }
    return games;
}

}  // namespace bullcow::cli
