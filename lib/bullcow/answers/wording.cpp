#include "bullcow/answers/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "bullcow/text/clue_text.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/score_text.h"

namespace bullcow {

std::size_t countRows(std::span<const Clue> clues) {
    return clues.size() - std::ranges::count_if(clues, &Clue::isFact);
}

std::string nameOfClues(const Rules& rules, std::span<const Clue> clues,
                        std::span<const std::size_t> indices) {
    std::vector<std::string> rows;
    std::vector<std::string> facts;
    for (const std::size_t index : indices) {
        if (clues[index].isFact()) {
            facts.push_back(fmt::format("'{}'", writeClue(clues[index], rules)));
        } else {
            rows.push_back(std::to_string(rowNumber(clues, index)));
        }
    }
    const auto named = [](std::string_view noun, std::span<const std::string> items) {
        return items.empty()
                   ? ""
                   : fmt::format("{}{} {}", noun, items.size() == 1 ? "" : "s", inSeries(items, "and"));
    };
    return named("row", rows) + (rows.empty() || facts.empty() ? "" : " and ") + named("the fact", facts);
}

std::optional<std::string> whyNotSecret(const Rules& rules, std::span<const Clue> clues, const Code& code) {
    rules.check({.guess = code, .score = {}});
    const auto against =
        std::ranges::find_if_not(clues, [&](const Clue& clue) { return rules.agrees(code, clue); });
    if (against != clues.end()) {
        const std::size_t index = against - clues.begin();
        return "it does not fit " + nameOfClues(rules, clues, {&index, 1});
    }
    return rules.secrets().contains(code) ? std::nullopt
                                          : std::optional("the rules do not allow it as a secret");
}

std::string codesThatFit(const Count& count) {
    if (count.value() == 0) {
        return count.exact() ? "No code fits" : "No code was found, but the search did not finish";
    }
    std::string text = count.toString() + (count.value() == 1 ? " code fits" : " codes fit");
    return count.exact() ? text : text.replace(0, 1, "A");  // "at least"
}

MixUpWords wordsFor(MixUp mixUp) {
    static constexpr std::array<MixUpWords, kMixUps.size()> kWords{
        {{"repeats", "The secret repeats a symbol"},
         {"leading_zero", "The secret starts with 0"},
         {"repeats_and_leading_zero", "The secret repeats a symbol and starts with 0"},
         {"swapped", "Bulls and cows are swapped in every row"},
         {"second_is_total", "The second number of each score is the total of bulls and cows"},
         {"cows_per_place",
          "Your game counts a cow for every symbol of the guess that is anywhere in the secret, "
          "even for repeats"}}};
    return kWords.at(static_cast<std::size_t>(mixUp));
}

std::string explanationInWords(const Rules& rules, std::span<const Clue> clues,
                               const Explanation& explanation) {
    if (explanation.mixUp) {
        return fmt::format("{}.", wordsFor(*explanation.mixUp).claim);
    }
    const Clue& clue = clues[explanation.row];
    if (!explanation.score) {
        return fmt::format("The fact '{}' is wrong.", writeClue(clue, rules));
    }
    return fmt::format("Row {} ({}) should be {} and not {}.", rowNumber(clues, explanation.row),
                       rules.alphabet().spell(clue.guess),
                       writeScore(withScore(clue, *explanation.score), rules), writeScore(clue, rules));
}

}  // namespace bullcow
