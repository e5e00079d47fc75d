#include "bullcow/text/clue_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "bullcow/game/notation.h"
#include "bullcow/text/clue_row.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/score_text.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

using Form = ScoreNotation::Form;

ClueReader readerFor(const Rules& rules) {
    return {rules.alphabet(), rules.variant().bullsOnly, rules.length()};
}

// For a line that is no score, this picks whether it is read, or refused, as a clue.
bool holdsGuess(const ClueRow& row, const ScoreNotation& notation, const ClueReader& reader) {
    if (!notation.meanings.empty() && reader.length() <= 2) {
        return reader.isClue(row);  // any short score starts with such a code
    }
    std::string_view rest = row.text;
    const std::string_view word = reader.codes().takeWord(rest);
    return reader.isFact(row.text) || reader.startsWithCode(row.text) ||
           (word.size() > 2 && reader.codes().resemblesCode(word) &&
            !reader.notationOf(rest).meanings.empty());
}

}  // namespace

Clue readClue(std::string_view row, const Rules& rules) {
    return readerFor(rules).read({.text = normalize(row)}).clue;
}

ClueList readClueRows(std::span<const std::string> rows, const OpenRules& rules) {
    checkLimit(rows.size(), kMaxClues, "a game", "clues");
    std::size_t number = 0;
    const auto normalized = listOf(
        rows, [&](const std::string& row) { return ClueRow{.text = normalize(row), .number = ++number}; });
    const auto nameOf = [&](std::size_t index) {
        return fmt::format("clue {} ({})", index + 1, inQuotes(rows[index]));
    };
    const ClueReader reader = ClueReader::of(normalized, rules, nameOf);
    ClueList list{.length = reader.length()};
    for (const ClueRow& row : normalized) {
        reader.addTo(list, row, nameOf(row.number - 1));
    }
    return list;
}

ScoreLine readScoreLine(std::string_view line, const Rules& rules) {
    const ClueReader reader = readerFor(rules);
    const ClueRow row{.text = normalize(line)};
    const ScoreNotation notation = parseScore(row.text, rules);
    if (notation.meaningsUnder(rules).size() == 1 || !holdsGuess(row, notation, reader)) {
        const Clue told = soleMeaning(notation, line, rules);
        return {.score = told.score, .kind = told.kind, .inWords = notation.form == Form::Hint};
    }
    const RowReading reading = reader.read(row);
    const auto& [guess, score, kind] = reading.clue;
    return {.guess = guess, .score = score, .kind = kind, .inWords = !reading.hint.empty()};
}

// As spellClue has it, unless one of its signs is a symbol of the game.
std::string writeClue(const Clue& clue, const Rules& rules) {
    if (clue.kind == Clue::Kind::Pattern) {
        return "pattern " + writeFact(clue, rules);
    }
    std::string text = spellClue(clue, rules);
    const auto hasColon = [](const std::string& name) { return isAmong(':', normalize(name)); };
    if (!clue.isFact() && std::ranges::any_of(rules.alphabet().names(), hasColon)) {
        text[text.rfind(':')] = ' ';
    }
    return text;
}

std::string clueInWords(const Clue& clue, const Rules& rules) {
    switch (clue.kind) {
        case Clue::Kind::Scored:
            return scoreInWords(clue.score, rules);
        case Clue::Kind::Bulls:
            return counted(clue.score.bulls, "bull") + " and any number of cows";
        case Clue::Kind::Cows:
            return counted(clue.score.cows, "cow") + " and any number of bulls";
        case Clue::Kind::Total:
            return counted(clue.score.cows, "right symbol") + ", bulls or cows";
        default:
            return factInWords(clue, rules);
    }
}

}  // namespace bullcow
