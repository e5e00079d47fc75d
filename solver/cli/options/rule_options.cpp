#include "solver/cli/options/rule_options.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "bullcow/answers/named_games.h"
#include "bullcow/text/alphabet_text.h"
#include "bullcow/text/clue_text.h"
#include "bullcow/text/code_text.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/word_list.h"

namespace bullcow::cli {
namespace {

constexpr Option kSymbols{"symbols", "S", "0-9 (default), 1-6, RGBYOP, red,green,blue or a count"};
constexpr Option kDistinct{"distinct", "", "no code has a symbol twice"};
constexpr Option kNoLeadingZero{"no-leading-zero", "", "no code starts with 0"};
constexpr Option kFreeGuesses{"free-guesses", "", "guesses may still repeat symbols and start with 0"};
constexpr Option kBullsOnly{"bulls-only", "", "cows are not told, so a score is one number"};
constexpr Option kGame{"game", "NAME",
                       "moo, mastermind, super-mastermind or baseball; the other rule options can change it"};

constexpr Option kWithout{"without", "SYMBOLS", "the secret has none of these symbols, such as 7,9", 0, true};
constexpr Option kWith{"with", "SYMBOLS", "it has these symbols; 11 means that it has 1 at least twice", 0,
                       true};
constexpr Option kPattern{"pattern", "CODE", "it has these symbols in these places, such as '3?\?\?'", 0,
                          true};

bool isCodeOf(const std::string& symbols, const std::string& word) {
    try {
        return readCode(word, readAlphabet(symbols)).length() > 0;
    } catch (const InputError&) {
        return false;
    }
}

/// `--symbols red green blue` would be the letters r, e and d, and two operands that make no sense.
void refuseNamesWithoutCommas(const Arguments& arguments) {
    std::vector<Arguments::Setting> settings = arguments.settings();
    const auto symbols = std::ranges::find(settings, kSymbols.name, &Arguments::Setting::name);
    const std::string given = symbols->value.value_or("");
    const auto isName = [&](const std::string& word) {
        const auto isLetter = [](unsigned char byte) {
            return std::isalpha(byte) != 0 || byte >= 0x80 || byte == ',';
        };
        return word != "-" && (word.size() == 1 || (given.size() > 1 && std::ranges::all_of(word, isLetter)));
    };
    std::vector<std::string> operands = arguments.operands();
    const auto first = operands.begin() + static_cast<std::ptrdiff_t>(symbols->operandsBefore);
    const auto last = std::find_if(first, operands.end(), [&](const std::string& word) {
        return !isName(word) || isCodeOf(given, word);
    });
    const bool isList = given.substr(0, given.size() - 1).find(',') != std::string::npos;
    if (isList || !isName(given) || last - first < (isColourName(given) || given.ends_with(',') ? 1 : 2)) {
        return;
    }
    std::string names = given;
    for (auto name = first; name != last; ++name) {
        names += (names.ends_with(',') ? "" : ",") + *name;
    }
    symbols->value = names;
    operands.erase(first, last);
    throw InputError(
        fmt::format("names of symbols need commas between them, and no spaces; type: bullcow {}{}",
                    arguments.command(), printable(shellWords(settings, operands))));
}

}  // namespace

OptionGroup ruleOptions(const Option& length) {
    return {"Rules", {length, kSymbols, kWords, kDistinct, kNoLeadingZero, kFreeGuesses, kBullsOnly, kGame}};
}

OpenRules readRulesButLength(const Session& session, OpenRules base) {
    const Arguments& arguments = session.arguments;
    OpenRules rules = std::move(base);
    if (const auto game = arguments.read(kGame, findGame)) {
        rules.length = game->length;
        rules.alphabet = readAlphabet(game->symbols);
        rules.variant.distinct = game->distinct;
    }
    if (arguments.has(kSymbols)) {
        refuseNamesWithoutCommas(arguments);
    }
    const std::optional<Alphabet> symbols = arguments.read(kSymbols, readAlphabet);
    rules.alphabet = symbols.value_or(rules.alphabet);
    rules.variant.distinct |= arguments.has(kDistinct);
    rules.variant.noLeadingZero |= arguments.has(kNoLeadingZero);
    rules.variant.freeGuesses |= arguments.has(kFreeGuesses);
    rules.variant.bullsOnly |= arguments.has(kBullsOnly);
    if (const auto path = arguments.text(kWords)) {
        WordList words = session.readFile(*path, [&](std::istream& in) { return readWordList(in, symbols); });
        session.note(words.notes());
        rules.setWords(std::move(words));
    }
    if (!rules.length && !arguments.has(kLength)) {
        rules.length = arguments.read(kPattern, [&](std::string_view text) {
            return readFact(Clue::Kind::Pattern, text, rules).guess.length();
        });
    }
    return rules;
}

OpenRules readRules(const Session& session, OpenRules base) {
    OpenRules rules = readRulesButLength(session, std::move(base));
    if (session.arguments.has(kLength)) {
        rules.length = session.arguments.number(kLength, 1, kMaxLength);
    }
    // Impossible rules are refused as such, before any code is checked against them.
    return rules.length ? OpenRules::of(rules.withLength(*rules.length)) : rules;
}

void checkAgainstFile(const OpenRules& asked, const Rules& stored) {
    const Rules rules = asked.withLength(asked.length.value_or(stored.length()));
    if (rules != stored) {
        const bool soundAlike = rulesInWords(stored) == rulesInWords(rules);
        throw InputError(
            fmt::format("the strategy file is for {}, but the options ask for {}; leave the rule options out",
                        rulesInWords(stored), soundAlike ? "other words" : rulesInWords(rules)));
    }
}

OptionGroup factOptions() { return {"Facts", {kWithout, kWith, kPattern}}; }

std::vector<Clue> readFacts(const Session& session, const Rules& rules) {
    constexpr std::array kKinds{std::pair(kWithout, Clue::Kind::Without), std::pair(kWith, Clue::Kind::With),
                                std::pair(kPattern, Clue::Kind::Pattern)};
    std::vector<Clue> facts;
    for (const auto& optionAndKind : kKinds) {
        for (const std::string& text : session.arguments.texts(optionAndKind.first)) {
            facts.push_back(naming(fmt::format("--{}", optionAndKind.first.name), [&] {
                return readFact(optionAndKind.second, text, OpenRules::of(rules));
            }));
        }
    }
    return facts;
}

void checkSecretFits(const Rules& rules, std::span<const Clue> clues, const Code& secret) {
    for (const Clue& clue : clues) {
        if (!rules.agrees(secret, clue)) {
            throw InputError(fmt::format("the secret {} does not fit {}",
                                         inQuotes(rules.alphabet().spell(secret)),
                                         inQuotes(writeClue(clue, rules))));
        }
    }
}

}  // namespace bullcow::cli
