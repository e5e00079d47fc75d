#include "bullcow/text/clue_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "bullcow/game/errors.h"
#include "bullcow/text/clue_row.h"
#include "bullcow/text/files/list_files.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/score_text.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

// For a line that is neither a score nor a clue, this picks whose message it gets.
bool holdsGuess(const ClueRow& row, const ClueReader& reader, const Rules& rules) {
    const std::optional<ScoreNotation> notation = parseScore(row.text);
    if (notation && notation->meaningsUnder(rules).size() == 1) {
        return false;
    }
    const bool startsWithGuess = reader.startsWithCode(row.text, rules.length());
    if (notation && rules.length() <= 2) {
        return startsWithGuess && reader.isClue(row);  // any short score starts with such a code
    }
    std::string_view rest = row.text;
    const std::string_view word = reader.codes().takeWord(rest);
    return startsWithGuess || (word.size() > 2 && reader.codes().resemblesCode(word) && parseScore(rest));
}

}  // namespace

Clue readClue(std::string_view row, const Rules& rules) {
    return ClueReader(OpenRules::of(rules)).read({.text = normalize(row)}, rules.length());
}

std::vector<Clue> readClues(std::span<const std::string> rows, const OpenRules& rules) {
    if (rows.size() > kMaxClues) {
        throw InputError(fmt::format("there are {} clues, and the limit is {}", rows.size(), kMaxClues));
    }
    std::vector<ClueRow> normalized;
    normalized.reserve(rows.size());
    for (const std::string& row : rows) {
        normalized.push_back({.text = normalize(row), .number = normalized.size() + 1});
    }
    return ClueReader(rules).readAll(normalized, [&](std::size_t index) {
        return fmt::format("clue {} ({})", index + 1, inQuotes(rows[index]));
    });
}

ScoreLine readScoreLine(std::string_view line, const Rules& rules) {
    const ClueReader reader(OpenRules::of(rules));
    const ClueRow row{.text = normalize(line)};
    if (!holdsGuess(row, reader, rules)) {
        return {.score = readScore(line, rules)};
    }
    const Clue clue = reader.read(row, rules.length());
    return {.guess = clue.guess, .score = clue.score};
}

std::string writeClue(const Clue& clue, const Rules& rules) {
    const bool colonIsTaken = std::ranges::any_of(rules.alphabet().names(), [](const std::string& name) {
        return normalize(name).find(':') != std::string::npos;
    });
    return fmt::format("{}{}{}", rules.alphabet().spell(clue.guess), colonIsTaken ? ' ' : ':',
                       writeScore(clue.score, rules));
}

}  // namespace bullcow
