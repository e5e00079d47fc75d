#include "bullcow/text/score_notation.h"

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <utility>

#include "bullcow/text/quoting.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

using Form = ScoreNotation::Form;
using Kind = Clue::Kind;
using Tokens = std::span<const Token>;
using Meanings = std::vector<Clue>;

constexpr std::string_view kPunctuation = ",;:/|.!=>\"'`()[]{}*";
constexpr int kUntold = -1;

// A dash between two parts, spaced alike on both sides, is no sign: `1-2`, `1A - 2B`, `->`.
bool isJoiningDash(std::string_view text, std::size_t at) {
    const std::string_view before = text.substr(0, at);
    const std::string_view after = text.substr(at + 1);
    if (after.starts_with('>') || after.starts_with("->")) {
        return true;
    }
    const auto isPart = [](char byte) { return isAlphanumeric(byte) || byte == '?'; };
    return !trimmed(before).empty() && !trimmed(after).empty() && isPart(trimmed(before).back()) &&
           isPart(trimmed(after).front()) && isBlank(before.back()) == isBlank(after.front()) &&
           !isAmong('+', text);
}

std::vector<Token> withoutPadding(std::vector<Token> tokens, std::string_view text) {
    std::erase_if(tokens, [&](const Token& token) {
        return token.is(Role::Padding) || isAmong(token.text.front(), kPunctuation) ||
               (token.text == "-" && isJoiningDash(text, token.text.data() - text.data()));
    });
    // `1.0,2.0` is how a table of decimal numbers has 1,2.
    const auto isPointZero = [&](const Token& token) {
        return token.text == "0" && text.substr(0, token.text.data() - text.data()).ends_with('.');
    };
    if (tokens.size() == 4 && isPointZero(tokens[1]) && isPointZero(tokens[3])) {
        return {tokens[0], tokens[2]};
    }
    return tokens;
}

std::optional<int> countOf(const Token& token) { return token.text == "?" ? kUntold : token.number; }

Meanings meaningOf(int bulls, int cows) {
    if (bulls == kUntold) {
        return cows == kUntold ? Meanings() : Meanings{{{}, {0, cows}, Kind::Cows}};
    }
    return {cows == kUntold ? Clue{{}, {bulls, 0}, Kind::Bulls} : Clue{{}, {bulls, cows}}};
}

Meanings eitherKind(int count) {
    return count == 0 ? meaningOf(0, 0) : Meanings{{{}, {count, 0}}, {{}, {0, count}}};
}

// A lone number counts one kind, or is two numbers run together.
Meanings meaningsOfNumber(const Token& token, const Rules& rules) {
    const int value = token.number.value_or(0);
    if (rules.variant().bullsOnly) {
        return meaningOf(value, 0);
    }
    const std::string_view digits = isNumber(token.text) ? token.text : "0";
    const auto unpadded = [](std::string_view number) { return number.size() == 1 || number[0] != '0'; };
    Meanings meanings;
    for (std::size_t cut = 1; cut < digits.size() && digits.size() <= 4; ++cut) {
        if (unpadded(digits.substr(0, cut)) && unpadded(digits.substr(cut))) {
            meanings.push_back({{}, {numberOf(digits.substr(0, cut)), numberOf(digits.substr(cut))}});
        }
    }
    if (unpadded(digits) || meanings.empty()) {
        std::ranges::copy(eitherKind(value), std::back_inserter(meanings));
    }
    return meanings;
}

// The count beside each label.
using Parts = std::map<Role, int>;

Meanings meaningsOfOneLabel(Role label, int count, const Rules& rules) {
    switch (count == kUntold ? Role::Miss : label) {
        case Role::Bull:
            return meaningOf(count, 0);
        case Role::Cow:
            return meaningOf(0, count);
        case Role::B:
            return eitherKind(count);
        case Role::Likeness:
            return meaningOf(count, kUntold);
        case Role::Total:
            return {{{}, {0, count}, Kind::Total}};
        case Role::Correct:
            return count == 0 || rules.variant().bullsOnly
                       ? meaningOf(count, 0)
                       : Meanings{{{}, {count, 0}}, {{}, {0, count}, Kind::Total}};
        default:
            return {};
    }
}

Meanings meaningsOfParts(Parts parts, const Rules& rules) {
    // Misses tell nothing new, but they must add up: `1S 1B 1O`.
    const int misses = std::exchange(parts[Role::Miss], 0);
    parts.erase(Role::Miss);
    int all = misses;
    for (const auto& [label, count] : parts) {
        all += count;
    }
    if ((misses != 0 && all != rules.length()) || parts.size() > 2 || (parts.empty() && misses == 0)) {
        return {};
    }
    if (parts.size() < 2) {
        return parts.empty() ? meaningOf(0, 0)
                             : meaningsOfOneLabel(parts.begin()->first, parts.begin()->second, rules);
    }
    const auto [first, one] = *parts.begin();
    const auto [second, other] = *parts.rbegin();
    if (second == Role::Total && first <= Role::Cow && one != kUntold && one <= other) {
        return first == Role::Bull ? meaningOf(one, other - one) : meaningOf(other - one, one);
    }
    if (first == Role::Bull && second <= Role::B) {
        return meaningOf(one, other);
    }
    return first == Role::Cow && second <= Role::Likeness ? meaningOf(other, one) : Meanings();
}

// `1A2B` or `B1C2`: every label on the same side of its number.
Meanings parseLabelled(Tokens tokens, const Rules& rules) {
    const std::size_t labelSide = tokens[0].label() ? 0 : 1;
    Parts parts;
    for (; tokens.size() >= 2; tokens = tokens.subspan(2)) {
        const Token& number = tokens[1 - labelSide];
        const std::optional<int> count = isOneOf(number.text, "no none") ? 0 : countOf(number);
        const std::optional<Role> label = tokens[labelSide].label();
        // `Two correct` is the start of a riddle's sentence.
        if (!count || !label || (label == Role::Correct && !isNumber(number.text)) ||
            !parts.emplace(*label, *count).second) {
            return {};
        }
    }
    return tokens.empty() ? meaningsOfParts(std::move(parts), rules) : Meanings();
}

// `BWW`, `+ - -` or `bull cow cow`. Letters and words do not mix: `a bull` is not two bulls.
Meanings parsePegs(Tokens tokens, const Rules& rules) {
    const bool words = std::ranges::all_of(tokens, [](const Token& token) {
        return token.text.size() > 1 && token.label() && !token.roleIn(Role::Correct, Role::Total) &&
               (!token.text.ends_with('s') || token.is(Role::Nothing) || token.text == "weiss");
    });
    Parts parts;
    std::map<Role, std::string_view> signs;
    for (const Token& token : tokens) {
        for (std::string_view rest = token.text; !rest.empty();) {
            const std::string_view peg = words ? rest : firstCharacter(rest).bytes;
            const std::optional<Role> label = lookUp(peg).label();
            // `o` is a miss in `1S 1B 1O`, but as a peg it could be anything.
            if (!label || peg == "o" || signs.try_emplace(*label, peg).first->second != peg) {
                return {};
            }
            ++parts[*label];
            rest.remove_prefix(peg.size());
        }
    }
    return meaningsOfParts(std::move(parts), rules);
}

ScoreNotation parseShort(Tokens tokens, const Rules& rules) {
    const Token& first = tokens.front();
    if (tokens.size() == 1 && first.number) {
        return {Form::Number, meaningsOfNumber(first, rules)};
    }
    if (tokens.size() == 1 && (first.is(Role::Nothing) || first.is(Role::Win))) {
        return {Form::Word, meaningOf(first.is(Role::Win) ? rules.length() : 0, 0)};
    }
    if (tokens.size() == 1 && first.text == "-") {
        return {Form::Pegs, {{{}, {0, 0}}, {{}, {0, 1}}}};  // also how a table shows nothing
    }
    const std::optional<int> one = countOf(first);
    const std::optional<int> other = countOf(tokens.back());
    if (tokens.size() == 2 && one && other) {
        return {Form::Pair, meaningOf(*one, *other)};
    }
    Meanings labelled = parseLabelled(tokens, rules);
    return labelled.empty() ? ScoreNotation{Form::Pegs, parsePegs(tokens, rules)}
                            : ScoreNotation{Form::Labelled, std::move(labelled)};
}

}  // namespace

std::vector<Clue> ScoreNotation::meaningsUnder(const Rules& rules) const {
    const bool bullsOnly = rules.variant().bullsOnly;
    Meanings possible;
    for (Clue meaning : meanings) {
        const bool pairWithoutCows = bullsOnly && form == Form::Pair && meaning.kind == Kind::Scored;
        meaning.kind = bullsOnly && meaning.kind == Kind::Bulls ? Kind::Scored : meaning.kind;
        const bool fits = meaning.isPartial()
                              ? !bullsOnly && meaning.score.bulls + meaning.score.cows <= rules.length()
                              : rules.isPossible(meaning.score);
        if (fits && !pairWithoutCows) {
            possible.push_back(meaning);
        }
    }
    return possible;
}

ScoreNotation parseScore(std::string_view text, const Rules& rules, bool cowsFirst) {
    const std::string folded = fold(text);
    std::vector<Token> all = tokenize(folded);
    const std::vector<Token> tokens = withoutPadding(all, folded);
    if (tokens.empty() || all.size() == kMaxTokens) {
        return {};
    }
    ScoreNotation notation = parseShort(tokens, rules);
    if (cowsFirst &&
        (notation.form == Form::Pair || (notation.form == Form::Number && !rules.variant().bullsOnly))) {
        std::ranges::transform(notation.meanings, notation.meanings.begin(), &Clue::swapped);
    }
    return notation.meanings.empty() ? parseHint(std::move(all), rules) : notation;
}

}  // namespace bullcow
