#include "solver/cli/options/game_options.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>
#include <utility>

#include "bullcow/answers/named_games.h"
#include "bullcow/text/alphabet_text.h"
#include "bullcow/text/code_text.h"
#include "bullcow/text/lists.h"
#include "bullcow/text/quoting.h"
#include "solver/cli/output/clue_report.h"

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

/// Reads `4`, `1-10` or `3,5`.
std::set<int> readRanges(std::string_view text, int least, int most) {
    std::set<int> numbers;
    for (const std::string& part : split(text, ',')) {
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
    return listOf(*counts, [](int count) { return Alphabet(count); });
}

}  // namespace

OptionGroup ruleOptions() {
    return {"Rules", {kLength, kSymbols, kWords, kDistinct, kNoLeadingZero, kFreeGuesses, kBullsOnly, kGame}};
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
    std::vector<Clue> facts;
    for (const Clue::Kind kind : kFactKinds) {
        for (const std::string& text : session.arguments.texts({.name = factName(kind)})) {
            facts.push_back(naming(fmt::format("--{}", factName(kind)),
                                   [&] { return readFact(kind, text, OpenRules::of(rules)); }));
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

Position readPosition(const Session& session, OpenRules open, std::vector<Clue> usual, bool showHints) {
    const Arguments& arguments = session.arguments;
    std::vector<ClueList> lists;
    const auto add = [&](ClueList list) {
        open.length = open.length ? open.length : list.length;
        lists.push_back(std::move(list));
    };
    if (const auto path = arguments.text(kFile)) {
        const Columns columns = arguments.read(kColumns, readColumns).value_or(Columns());
        add(session.readFile(*path, [&](std::istream& in) { return readClueList(in, open, columns); }));
        if (lists.back().clues.empty()) {
            throw InputError("the file has no clues; write one on each line, such as: 682 1 0");
        }
        session.note(lists.back().notes);
    } else if (arguments.has(kColumns)) {
        throw InputError("--columns names the columns of a clue file; give the file with --file");
    }
    const OpenRules before = open;
    add(readClueRows(arguments.operands(), open));
    if (open.words && open.length != before.length && lists.size() > 1) {
        // The file has only facts, and each length of words numbers its letters in its own way.
        const Rules then = before.settled();
        const Rules now = open.settled();
        for (Clue& fact : lists.front().clues) {
            fact = readClue(writeClue(fact, then), now);
        }
    }

    const bool hasRows =
        std::ranges::any_of(lists, [](const ClueList& list) { return countRows(list.clues) > 0; });
    Position position{.rules = open.settled(), .clues = hasRows ? std::vector<Clue>() : std::move(usual)};
    std::ranges::copy(readFacts(session, position.rules), std::back_inserter(position.clues));
    for (const ClueList& list : lists) {
        for (const Hint& hint : list.hints) {
            position.hints.push_back({.clue = position.clues.size() + hint.clue, .words = hint.words});
        }
        std::ranges::copy(list.clues, std::back_inserter(position.clues));
    }
    checkLimit(position.clues.size(), kMaxClues, "a game", "clues");
    if (showHints && !position.hints.empty()) {
        ClueReport(session.err, Style(session.host.err.colour), position.rules)
            .printHints(position.clues, position.hints);
    }
    return position;
}

OptionGroup sweepOptions() {
    OptionGroup group = ruleOptions();
    group.options.front() = kLengths;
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
