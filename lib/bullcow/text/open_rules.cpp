#include "bullcow/text/open_rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/text/alphabet_text.h"
#include "bullcow/text/quoting.h"

namespace bullcow {
namespace {

const auto& commonestLength(const WordList& list) {
    if (list.byLength.empty()) {
        throw InputError("the word list has no words");
    }
    return *std::ranges::max_element(list.byLength, {},
                                     [](const auto& one) { return one.second.words.size(); });
}

int usualLength(const WordList* list) {
    const int usual = Rules().length();
    if (list == nullptr) {
        return usual;
    }
    std::size_t all = 0;
    for (const auto& [size, group] : list->byLength) {
        all += group.words.size();
    }
    const auto& [commonest, group] = commonestLength(*list);
    return 2 * group.words.size() > all || !list->byLength.contains(usual) ? commonest : usual;
}

const WordList::Group& groupOf(const WordList& list, int places) {
    if (!list.byLength.contains(places)) {
        const auto lengths = listOf(list.byLength, [](const auto& one) { return std::to_string(one.first); });
        throw InputError(fmt::format("the word list has no word of {}; its words have {}",
                                     counted(places, "letter"), inSeries(lengths, "or")));
    }
    return list.byLength.at(places);
}

}  // namespace

OpenRules OpenRules::of(const Rules& rules) {
    OpenRules open{.length = rules.length(), .alphabet = rules.alphabet(), .variant = rules.variant()};
    if (rules.hasWords()) {
        open.setWords({.byLength = {{rules.length(), {rules.alphabet(), *rules.guesses().words}}}});
    }
    return open;
}

void OpenRules::setWords(WordList list) {
    const auto& [commonest, group] = commonestLength(list);
    alphabet = group.alphabet;
    if (!length && list.byLength.size() == 1) {
        length = commonest;
    }
    words = std::make_shared<const WordList>(std::move(list));
}

Rules OpenRules::withLength(int places) const {
    return words ? Rules(groupOf(*words, places).words, alphabetFor(places), variant)
                 : Rules(places, alphabet, variant);
}

Rules OpenRules::settled() const { return withLength(length ? *length : usualLength(words.get())); }

Alphabet OpenRules::alphabetFor(std::optional<int> places) const {
    return words ? groupOf(*words, places ? *places : usualLength(words.get())).alphabet : alphabet;
}

std::string variantInWords(const Variant& variant) {
    return fmt::format("{}{}{}{}", variant.distinct ? "no repeats" : "repeats allowed",
                       variant.noLeadingZero ? ", no leading zero" : "",
                       variant.freeGuesses ? ", free guesses" : "", variant.bullsOnly ? ", bulls only" : "");
}

std::string rulesInWords(const Rules& rules) {
    const std::string codes =
        rules.hasWords()
            ? fmt::format("a list of {} of {}", counted(std::ssize(*rules.secrets().words), "word"),
                          counted(rules.length(), "letter"))
            : fmt::format("{} of {}", counted(rules.length(), "place"), writeAlphabet(rules.alphabet()));
    return fmt::format("{}, {}", codes, variantInWords(rules.variant()));
}

}  // namespace bullcow
